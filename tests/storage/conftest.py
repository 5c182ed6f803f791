from contextlib import closing

import pytest

from kingclub.storage.connect import open_database


@pytest.fixture
def database(tmp_path, database_url):
    with closing(open_database(tmp_path, database_url)) as opened:
        yield opened
