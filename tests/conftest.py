import gc
import secrets
import shutil
import time
from contextlib import ExitStack
from random import Random

import pytest
from hypothesis import settings

from kingclub.hosting import DAY
from kingclub.storage.connect import open_database
from kingclub.tables import presence
from tests.support.postgres import find_programs, running_postgres
from tests.support.programs import missing
from tests.support.server import PATIENCE, Visitor, running_club

_LONGEST_FILES = ("tests/pocket/browser", "tests/release/test_wheel", "tests/browser")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="keep every test club in PostgreSQL")
    parser.addoption(
        "--both-homes", action="store_true", help="run every page test that applies in the pocket"
    )
    parser.addoption("--every-case", action="store_true", help="run sampled tests in every case")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--every-case"):
        config.hook.pytest_deselected(items=[item for item in items if not _is_in_sample(item)])
        items[:] = filter(_is_in_sample, items)
    # Or one worker would still be at a long file when the others have finished.
    items.sort(key=lambda item: not item.nodeid.startswith(_LONGEST_FILES))


def pytest_collection_finish():
    """As the server does. Or every full collection would walk all the modules and tests again."""
    gc.freeze()
    gc.set_threshold(30_000)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """The daily game, the puzzle and the paper change at midnight, which no test expects."""
    if (until_midnight := -time.time() % DAY) < PATIENCE:
        time.sleep(until_midnight)


def _is_in_sample(item):
    case = item.callspec.params if hasattr(item, "callspec") else {}
    return not item.get_closest_marker("on_request") and all(
        case[name] in values
        for marker in item.iter_markers("sampled")
        for name, values in marker.kwargs.items()
        if name in case
    )


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def seeded_chance(monkeypatch):
    """The same deals at every run, and the same answers from the bots that do not search."""
    monkeypatch.setattr(presence, "_CHANCE", Random(1993))
    monkeypatch.setattr(secrets, "randbits", lambda _: 1993)


@pytest.fixture(scope="session")
def postgres():
    with running_postgres(find_programs() or missing("PostgreSQL")) as server:
        yield server


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """Runs a test on each database. The URL of an empty one, or None for SQLite."""
    if request.param == "sqlite":
        return None
    return request.getfixturevalue("postgres").empty_database()


@pytest.fixture(scope="session")
def empty_club(tmp_path_factory):
    """A folder to copy, which saves running every migration for every test."""
    folder = tmp_path_factory.mktemp("empty-club")
    open_database(folder).close()
    return folder


@pytest.fixture
def club(request, tmp_path, empty_club):
    """A running server with an empty club."""
    url = None
    if request.config.getoption("--postgres"):
        url = request.getfixturevalue("postgres").empty_database()
    else:
        shutil.copytree(empty_club, tmp_path / "club")
    with running_club(tmp_path / "club", database_url=url) as running:
        yield running


@pytest.fixture
def visit(club):
    """Makes a new visitor, with no cookies yet, at each call."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(Visitor(club.url, **options))
