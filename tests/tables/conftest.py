import pytest

from tests.support.counting import ANNA, counting_registry


@pytest.fixture
async def registry(tmp_path, database_url):
    async with counting_registry(tmp_path, database_url) as running:
        yield running


@pytest.fixture
async def table_id(registry):
    return await registry.open("counting", {}, ANNA)
