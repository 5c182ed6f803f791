from kingclub.play.lesson import LessonTable
from kingclub.play.state import Stage
from kingclub.words import entry


def test_following_the_tips_meets_every_kind_of_turn_and_wins_the_deal(table):
    game, seen = table(kind=LessonTable), []
    while game.state.stage is not Stage.FINISHED:
        tip = game.view("ann").get("tip")
        game.step()
        if tip:
            seen.append(tip["advice"])
            board = game.state.game.deal.board
            trick = board.trick if board.trick.cards else board.tricks[-1]
            if tip["advice"] in ("duck", "discard", "take"):
                assert (trick.winner(None) == 0) == (tip["advice"] == "take")
    assert set(seen) == set(entry("en", "table.tip"))
    assert game.view("ann")["places"][0] == 1
    assert game.outcomes == []
