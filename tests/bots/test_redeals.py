"""What the bots know of deals that are void."""

import numpy as np
import pytest

from kingclub.bots.arena import Bot, play_set
from kingclub.bots.search.analysis import evaluate
from kingclub.bots.search.conversion import cards_in, shuffled_worlds
from kingclub.bots.search.redeals import void_worlds
from kingclub.coach.advice import advise
from kingclub.king.board import new_board
from kingclub.king.redeals import voided_if_due
from kingclub.king.rulebook import load_rules
from tests.support.positions import holding

RIFKI = load_rules("rifki")
BARE_KING = "KH 8C 9C JC QC 7D 9D TD QD 6S 8S TS JS"
"""Good for nothing."""


def choosing(rules):
    return new_board(rules, 3, tuple(rules.contracts.values()))


@pytest.mark.parametrize("move", ["no-king", "trump:S"])
def test_the_search_and_the_engine_void_the_same_hands(move):
    board = choosing(RIFKI).after(move)
    worlds = shuffled_worlds(board, 600, np.random.default_rng(0))
    voided = [
        voided_if_due(board, tuple(map(cards_in, world))).is_void for world in worlds.tolist()
    ]
    assert any(voided)
    assert void_worlds(board, worlds).tolist() == voided


def test_a_hopeless_hand_with_a_bare_king_asks_for_new_cards_and_says_why():
    advice = advise(holding(choosing(RIFKI), 0, BARE_KING).view(0))
    assert advice.best.move == "no-king"
    assert advice.reason().kind == "redeal"


def test_without_redeals_a_bare_king_is_no_hand_for_his_contract():
    view = holding(choosing(load_rules("rifki", {"redeals": "none"})), 0, BARE_KING).view(0)
    assert evaluate(view, seed=1, simulations=100)[0].move != "no-king"


def test_in_the_arena_a_redeal_leaves_the_later_deals_the_same_for_every_seat():
    seen = []

    class Watcher(Bot):
        def move(self, game, seed):
            board = game.deal.board
            if board.contract is None:
                is_redeal = len(game.deals) > 1 and game.deals[-2].board.is_void
                seen.append((is_redeal, game.deal_number, game.deal.dealt))
            return super().move(game, seed)

    play_set(RIFKI, Watcher("random"), Watcher("random"), "0")
    assert any(is_redeal for is_redeal, *_ in seen)
    firsts = {(number, hands) for is_redeal, number, hands in seen if not is_redeal}
    assert len(firsts) == len(dict(firsts))
