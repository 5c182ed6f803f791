"""The stored form of a review, which later releases must go on reading."""

import json
import time
import zlib

from kingclub.coach import review_store
from kingclub.coach.advice import Advice
from kingclub.coach.evaluation import MoveValue, Verdict
from kingclub.coach.review import DealReview, choices_in
from tests.support.club import some_game

STORED = ["AD", -29, 6.17, 1.08, 6, "mistake"]


def test_a_move_s_figures_are_stored_in_the_order_of_release_1(club):
    game = some_game()
    choices = choices_in(game, 1, 0)
    value = MoveValue(move="AD", score=-29, loss=6.17, error=1.08, cost=6, verdict=Verdict.MISTAKE)
    decisions = tuple(
        Advice(view, (value._replace(move=played), value), played) for view, played in choices
    )
    review = DealReview(1, game.deals[0].board, 0, decisions)
    club.database.write_now(review_store.save_review, "game", review, time.time())
    packed = club.database.read_now(review_store.load_packed, "game", game, 0)
    expected = [[[played, *STORED[1:]], STORED] for _, played in choices]
    assert json.loads(zlib.decompress(packed[1])) == expected
    assert review_store.unpack(game, 0, [1], packed) == [review]
