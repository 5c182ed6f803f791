"""Gets the search ready. Run as a program, it leaves the compiled kernel in the cache."""

from random import Random

from kingclub.bots.kernel_cache import mark_filled
from kingclub.bots.search.analysis import evaluate
from kingclub.king.game import Game
from kingclub.king.rulebook import load_rules, rule_set_names


def warm_up() -> None:
    """Judging a reply to a lead calls every entry point of the kernel."""
    game = Game(load_rules(rule_set_names()[0])).with_shuffled_deal(Random(0))
    while not game.deal.board.played:
        game = game.play(game.legal_moves()[0])
    assert game.turn is not None
    evaluate(game.view(game.turn), seed=0, simulations=1)
    mark_filled()


if __name__ == "__main__":
    warm_up()
