"""Installs the King Club into this checkout and runs it. Arguments go to `king`."""

import signal
import subprocess
import sys

from environment import LOCK, prepare, program

if __name__ == "__main__":
    prepare("play", "--constraint", str(LOCK))
    with subprocess.Popen([str(program("python")), "-m", "kingclub", *sys.argv[1:]]) as king:
        # Ctrl+C reaches the club too, which needs a moment to close properly.
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: king.terminate())
        if sys.platform != "win32":
            signal.signal(signal.SIGHUP, lambda number, _: king.send_signal(number))
    sys.exit(king.returncode)
