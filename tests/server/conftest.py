from contextlib import ExitStack
from dataclasses import replace

import pytest

from tests.support.server import QUICK, running_club


@pytest.fixture
def club_with(tmp_path):
    """Starts a server whose settings differ from the quick ones."""
    with ExitStack() as stack:
        yield lambda database_url=None, **changes: stack.enter_context(
            running_club(tmp_path / "club", replace(QUICK, **changes), database_url)
        )
