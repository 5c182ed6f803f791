import pytest

from tests.support.counting import ANNA, counting_hall


@pytest.fixture
async def hall(tmp_path, database_url):
    async with counting_hall(tmp_path, database_url) as running:
        yield running


@pytest.fixture
async def table_id(hall):
    return await hall.open("counting", {}, ANNA)
