"""Writes `tests/data/bot-decisions.json`: games, and what each bot decides at points in them.

Run `python -m tests.bots.pinning` only after a change that is meant to alter how bots play.
"""

import json
from collections import defaultdict
from random import Random

from kingclub.bots.arena import Bot
from kingclub.bots.levels import CHEAT, LEVELS, can_play
from kingclub.king.game import Game
from kingclub.king.rulebook import load_rules
from kingclub.records.record import Record
from tests.support.games import RELEASED, ROOT

PINNED = ROOT / "tests" / "data" / "bot-decisions.json"

_WITH_OPTIONS = [
    ("dos", {"boys": "jacks", "lead_hearts": True, "hold_king": False, "play_out": True}),
    ("international", {"lead_hearts": False, "hold_king": False, "play_out": False}),
]
_LONGEST_GAME = 20
_CALLS_OF_EACH_KIND = 3


def _game_and_choices(rules, chance):
    """A game between mixed players, and its unforced positions by deal or by kind of call."""
    game, choices = Game(rules), defaultdict(list)
    while not game.finished and len(game.scores) < _LONGEST_GAME:
        game = game.with_shuffled_deal(chance)
        while game.turn is not None:
            board = game.deal.board
            if game.legal_moves()[1:]:
                choices[len(game.deals) if board.phase == "play" else board.phase].append(game)
            move = Bot(chance.choice(("novice", "regular", "expert"))).move(game, seed=0)
            game = game.play("auction" if board.phase == "opening" and board.dealer else move)
    return game, choices


def _pinned(rules):
    chance = Random(f"{rules.name} {rules.options}")
    game, choices = _game_and_choices(rules, chance)
    levels = [level for level in (*LEVELS, CHEAT) if can_play(level, rules)]
    decisions = []
    for kind, positions in choices.items():
        wanted = 1 if isinstance(kind, int) else _CALLS_OF_EACH_KIND
        for at in chance.sample(positions, min(wanted, len(positions))):
            seed = chance.randrange(1000)
            moves = {level: Bot(level).move(at, seed) for level in levels}
            where = {"deal": len(at.deals) - 1, "played": at.deal.board.move_count}
            decisions.append(where | {"seed": seed, "moves": moves})
    return Record(game).as_data() | {"decisions": decisions}


if __name__ == "__main__":
    variants = [*((name, {}) for name in RELEASED), *_WITH_OPTIONS]
    text = json.dumps([_pinned(load_rules(*variant)) for variant in variants])
    for start in ('{"format"', '{"dealer"', '{"deal"'):
        text = text.replace(f" {start}", f"\n{start}")
    PINNED.write_text(text + "\n", encoding="utf-8")
