"""The server as a process: one to a folder, behind a proxy, and in a terminal that closes."""

import os
import re
import signal
import subprocess
import sys

import pytest

from kingclub.storage.sqlite_files import FILE_NAME
from kingclub.web.server import build_server
from tests.support.nodes import KING, environment, king, node
from tests.support.server import PATIENCE, Visitor

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no hangups")


def test_a_folder_has_one_server_at_a_time_and_other_commands_work_beside_it(tmp_path):
    folder, backup = tmp_path / "club", tmp_path / "backup"
    with node("serve", "--data", folder) as first, Visitor(first.url) as player:
        table_id = player.new_table()
        assert king("backup", backup, "--data", folder).returncode == 0
        assert king("club", "export", tmp_path / "floppy", "--data", folder).returncode == 0
        for command in (("serve",), ("restore", backup)):
            refused = king(*command, "--data", folder / ".." / "club")
            assert refused.returncode == 1
            assert "a server is already running" in refused.stderr
    assert first.returncode != 0
    with (
        node("serve", "--data", folder) as after_the_kill,
        Visitor(after_the_kill.url, cookies=player.cookies) as player,
    ):
        assert player.get(f"/table/{table_id}").status_code == 200


@posix_only
def test_closing_the_terminal_closes_the_club_cleanly(tmp_path):
    terminal, its_end = os.openpty()
    # Tests that run under nohup would otherwise hand down its deafness to a hangup.
    in_terminal = (
        "import os, signal, sys; signal.signal(signal.SIGHUP, signal.SIG_DFL);"
        " os.login_tty(0); os.execv(sys.argv[1], sys.argv[1:])"
    )
    command = [sys.executable, "-c", in_terminal, *KING, "serve", "--data", str(tmp_path)]
    with subprocess.Popen(command, stdin=its_end, env=environment()) as server:
        try:
            os.close(its_end)
            with os.fdopen(terminal, encoding="utf-8") as screen:
                url = re.search(r"http://\S+", screen.readline())[0]
                with Visitor(url) as player:
                    player.new_table()
            assert server.wait(PATIENCE) == 0
        finally:
            server.kill()
    assert [file.name for file in tmp_path.iterdir()] == [FILE_NAME]


@posix_only
def test_under_nohup_a_hangup_is_ignored(tmp_path):
    ignoring = ("sh", "-c", 'trap "" HUP; exec "$@"', "sh", *KING)
    with (
        node("serve", "--data", tmp_path, command=ignoring) as server,
        Visitor(server.url) as player,
    ):
        server.send_signal(signal.SIGHUP)
        with player.at_table(player.new_table()) as line:
            line.play_until(lambda view: view["legal"])
        assert server.poll() is None


def test_naming_a_proxy_keeps_this_machine_trusted(tmp_path):
    with (
        node("serve", "--data", tmp_path, "--proxy", "10.0.0.0/8") as server,
        Visitor(server.url, follow_redirects=False) as proxy,
    ):
        forwarded = {"x-forwarded-proto": "https"}
        response = proxy.post("/language", data={"language": "ru"}, headers=forwarded)
    assert "secure" in response.headers["set-cookie"].lower()


def test_an_idle_connection_outlives_the_two_minutes_that_caddy_keeps_it(club):
    assert build_server(club.services).config.timeout_keep_alive > 120
