"""What the two homes do differently at the lowest level: JSON, and work that blocks.

The server has threads and orjson. The pocket app, which is Python in a browser, has neither.
"""

import os
import sys

IN_POCKET = sys.platform == "emscripten" or bool(os.environ.get("KING_POCKET"))
"""The variable makes an ordinary Python behave as the browser's does."""

if IN_POCKET:
    from kingclub.runtime.pocket import dump_json, load_json, run_blocking
else:
    from kingclub.runtime.server import dump_json, load_json, run_blocking

__all__ = ["IN_POCKET", "dump_json", "load_json", "run_blocking"]
