"""What can be imitated of Windows."""

import asyncio
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from pathlib import Path
from types import SimpleNamespace

import pytest

from kingclub.bots import arena
from kingclub.storage import folder
from kingclub.storage.sqlite_files import FILE_NAME
from kingclub.web.windows_loop import retrying

STORE_PYTHON = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_x64"
OTHER_PYTHON = r"C:\Users\Anna\AppData\Local\Programs\Python\Python312"


@pytest.mark.parametrize(
    ("python", "clubs", "chosen"),
    [
        (OTHER_PYTHON, [], "AppData"),
        (STORE_PYTHON, [], ".kingclub"),
        (STORE_PYTHON, ["AppData"], "AppData"),
        (STORE_PYTHON, ["AppData", ".kingclub"], ".kingclub"),
        (OTHER_PYTHON, [".kingclub"], ".kingclub"),
    ],
)
def test_a_new_club_is_kept_where_uninstalling_python_leaves_it(
    tmp_path, monkeypatch, python, clubs, chosen
):
    monkeypatch.setattr(folder, "sys", SimpleNamespace(platform="win32", base_prefix=python))
    monkeypatch.setattr(folder, "user_data_path", lambda *_, **__: tmp_path / "AppData")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    for name in clubs:
        (tmp_path / name).mkdir()
        (tmp_path / name / FILE_NAME).touch()
    assert folder.default_folder() == tmp_path / chosen


@pytest.mark.skipif(sys.platform == "win32", reason="Windows restricts links")
def test_a_redirected_club_is_noticed(tmp_path):
    private = tmp_path / "PythonSoftwareFoundation.Python.3.12" / "LocalCache" / "Local"
    private.mkdir(parents=True)
    (tmp_path / "AppData").symlink_to(private)
    assert folder.belongs_to_store_python(tmp_path / "AppData" / "kingclub")
    assert not folder.belongs_to_store_python(tmp_path / ".kingclub")


@pytest.mark.anyio
@pytest.mark.parametrize(("wrap", "survives"), [(lambda accept: accept, False), (retrying, True)])
async def test_a_failed_accept_does_not_close_the_port(wrap, survives):
    """Python's own accept loop, over a proactor whose first caller hangs up."""
    loop = asyncio.get_running_loop()
    outcome, calls = loop.create_future(), []

    def accept(_):
        calls.append(future := loop.create_future())
        if len(calls) == 1:
            future.set_exception(OSError(22, "The specified network name is no longer available"))
        elif len(calls) == 2:
            future.set_result(("the next phone", None))
        return future

    proactor_loop = SimpleNamespace(
        _proactor=SimpleNamespace(accept=wrap(accept)),
        _accept_futures={},
        _debug=False,
        call_soon=loop.call_soon,
        is_closed=lambda: False,
        call_exception_handler=lambda context: outcome.set_result(context["message"]),
        _make_socket_transport=lambda connection, *_, **__: outcome.set_result(connection),
    )
    with socket.create_server(("127.0.0.1", 0)) as listener:
        BaseProactorEventLoop._start_serving(proactor_loop, asyncio.Protocol, listener)
        assert await outcome == ("the next phone" if survives else "Accept failed on a socket")
        assert (listener.fileno() != -1) == survives
        for waiting in proactor_loop._accept_futures.values():
            waiting.cancel()


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 128)])
def test_the_arena_asks_for_no_more_workers_than_the_system_allows(monkeypatch, platform, workers):
    monkeypatch.setattr(arena, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(arena, "core_count", lambda: 128)
    assert (arena.worker_count(1000), arena.worker_count(5)) == (workers, 5)
