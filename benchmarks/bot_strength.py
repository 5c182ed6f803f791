"""How strong the bots are: level against level, the worth of calls, and under house rules.

python -m benchmarks.bot_strength ladder|calls [--rules NAME ...]
python -m benchmarks.bot_strength house
"""

import argparse
from dataclasses import dataclass, replace

from kingclub.bots.arena import Bot, Figure, figure_of, play_sets
from kingclub.king.cards import FULL_DECK
from kingclub.king.game import Game
from kingclub.king.moves import AUCTION, PASS, Move, Phase
from kingclub.king.rulebook import load_rules, rule_set_names
from kingclub.king.rules import Rules
from tests.support.house_rules import random_house_rules

SEED = 2000
# About how many deals each rung takes to show its gap.
LADDER = (
    ("novice", "random", 560),
    ("regular", "novice", 560),
    ("expert", "regular", 560),
    ("master", "expert", 560),
)
# With 52 cards, `master` is further ahead, and slower.
FULL_DECK_DEALS = 200
# With fewer, the standard error would itself be a guess.
FEWEST_SETS = 8
DEALS_FOR_CONTRACTS = 224
DEALS_FOR_BIDS = 240
# Both sides of a comparison of calls play their cards in a hurry, and alike.
CARD_SIMULATIONS = 32
# These come from another generator than the house rules of training, with far wilder prices.
HOUSE_SEEDS = range(SEED, SEED + 10)
HOUSE_SETS = 8


@dataclass(frozen=True)
class Caller(Bot):
    """Makes its level's calls, except in the one phase in which it does not try."""

    careless_in: Phase | None = None

    def move(self, game: Game, seed: int) -> Move:
        phase = game.deal.board.phase
        if phase is self.careless_in:
            return PASS if phase is Phase.BIDDING else Bot("random").move(game, seed)
        return Bot(self.level, CARD_SIMULATIONS if phase is Phase.PLAY else None).move(game, seed)


@dataclass(frozen=True)
class Auctioneer(Bot):
    """Puts every deal up for auction, so that there is always something to bid for."""

    def move(self, game: Game, seed: int) -> Move:
        return AUCTION if game.deal.board.phase is Phase.OPENING else super().move(game, seed)


def totals(rules: Rules, candidate: Bot, opponent: Bot, deals: int) -> list[float]:
    sets = max(FEWEST_SETS, -(-deals // rules.deal_count))
    return [result.total for result in play_sets(rules, candidate, opponent, sets, SEED)]


def report(rules: Rules, what: str, samples: list[float]) -> None:
    figure: Figure = figure_of(samples)
    errors = figure.mean / figure.stderr if figure.stderr else float("nan")
    line = f"{rules.name:16}{what:34}{figure!s:>18}{errors:6.1f} errors{len(samples):4} sets"
    print(line, flush=True)


def ladder(rules: Rules) -> None:
    for better, worse, deals in LADDER:
        is_long = better == "master" and rules.deck_size == len(FULL_DECK)
        samples = totals(rules, Bot(better), Bot(worse), FULL_DECK_DEALS if is_long else deals)
        report(rules, f"{better} against {worse}", samples)


def calls(rules: Rules) -> None:
    """What `master` gains by trying, on the same cards and against the same three opponents."""
    if auctioned := tuple(name for name in rules.schedule if rules.contracts[name].down):
        contracts = {name: rules.contracts[name] for name in auctioned}
        rules = replace(rules, schedule=auctioned, contracts=contracts)
        _compare(
            rules, "bidding over passing", Phase.BIDDING, Auctioneer("regular"), DEALS_FOR_BIDS
        )
    if not rules.schedule:
        _compare(
            rules, "contracts over chance", Phase.CONTRACT, Bot("regular"), DEALS_FOR_CONTRACTS
        )


def _compare(rules: Rules, what: str, phase: Phase, opponent: Bot, deals: int) -> None:
    trying = totals(rules, Caller("master"), opponent, deals)
    careless = totals(rules, Caller("master", careless_in=phase), opponent, deals)
    report(rules, what, [one - other for one, other in zip(trying, careless, strict=True)])


def house() -> None:
    for seed in HOUSE_SEEDS:
        rules = random_house_rules(seed)
        results = play_sets(rules, Bot("master"), Bot("regular"), HOUSE_SETS, SEED)
        what = f"{rules.seat_count} seats, {rules.deck_size} cards, {rules.deal_count} deals"
        report(rules, what, [result.total for result in results])


def main() -> None:
    parts = {"ladder": ladder, "calls": calls}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("part", choices=[*parts, "house"])
    parser.add_argument("--rules", nargs="+", choices=rule_set_names(), default=rule_set_names())
    arguments = parser.parse_args()
    if arguments.part == "house":
        house()
        return
    for name in arguments.rules:
        parts[arguments.part](load_rules(name))


if __name__ == "__main__":
    main()
