"""The form for a new game, opened by a link."""

import pytest

from kingclub.club.archive import pack_game
from kingclub.club.books import close_game
from kingclub.club.results import EndedGame, SeatHolder
from kingclub.king.game import Game
from kingclub.king.rulebook import load_rules
from kingclub.king.rules import Rules

GAME_ID = "abc123"


@pytest.fixture
def old_rules(club):
    """Those of an archived game, under a name whose file says something else today."""
    stored = load_rules("dos", {"everything": False}).in_full()
    stored["contracts"]["no-tricks"]["prices"]["tricks"] = -7
    rules = Rules.from_full(stored)
    ended = EndedGame(GAME_ID, "t", Game(rules), (SeatHolder(None, "owl"),) * 4, 0)
    club.database.write_now(close_game, pack_game(ended))
    return rules


def price_of_a_trick(visitor, table_id):
    with visitor.at_table(table_id) as line:
        return line.play_until(lambda view: view["board"])["board"]["contract"]["prices"]["tricks"]


def is_ticked(page, option):
    return f'name="options.dos" value="{option}" checked' in page.text


def test_a_link_carries_the_options(visit):
    assert is_ticked(visit().get("/new?rules=dos"), "everything")
    assert not is_ticked(visit().get("/new?rules=dos&everything=false"), "everything")


def test_playing_again_keeps_the_games_own_rules_unless_others_are_picked(visit, old_rules):
    player = visit()
    form = player.get(f"/new?game={GAME_ID}")
    assert f'name="game" value="{GAME_ID}"' in form.text
    assert is_ticked(form, "hold_king") and not is_ticked(form, "everything")
    again = player.new_table(game=GAME_ID, **{"options.dos": ["hold_king"]})
    assert price_of_a_trick(player, again) == -7
    assert price_of_a_trick(player, player.new_table(game=GAME_ID)) == -20
