import pytest

from tests.support.club import account_of, end_game, first_deals, joined, some_game


@pytest.fixture
def player(visit, seeded_chance):
    return joined(visit(), "Аня")


@pytest.fixture
def ended(club, player):
    """The id of an archived game of two deals, in which the player sat in seat 1."""
    return end_game(club.database, first_deals(some_game(), 2), {1: account_of(club, player)})
