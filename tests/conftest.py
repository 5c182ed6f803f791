from contextlib import ExitStack

import pytest
from hypothesis import settings

from tests.support.server import Visitor, running_club

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def club(tmp_path):
    """A running server with an empty club."""
    with running_club(tmp_path / "club") as running:
        yield running


@pytest.fixture
def visit(club):
    """Makes a new visitor, with no cookies yet, at each call."""
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(Visitor(club.url, **options))
