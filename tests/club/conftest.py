from contextlib import closing

import pytest

from kingclub.storage.connect import open_database


@pytest.fixture
def database(database_url, tmp_path):
    """An empty club with no server, on each kind of database in turn."""
    with closing(open_database(tmp_path, database_url)) as opened:
        yield opened
