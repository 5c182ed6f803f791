"""Writes `tests/data/bot-decisions*.json`: games, and what each bot decides at points in them.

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
from tests.support.games import NEWER, RELEASED, ROOT

PINNED = ROOT / "tests" / "data" / "bot-decisions.json"
MORE_PINNED = PINNED.with_name("bot-decisions-more.json")
"""Fewer decisions, in the rule sets that came after release 1.0."""

_WITH_OPTIONS = [
    ("dos", {"boys": "jacks", "lead_hearts": True, "hold_king": False, "play_out": True}),
    ("international", {"lead_hearts": False, "hold_king": False, "play_out": False}),
]
_LONGEST_GAME, _LONGEST_NEWER_GAME = 20, 10
_CALLS_OF_EACH_KIND = 3


def pinned_games():
    files = (PINNED, MORE_PINNED)
    return [game for file in files for game in json.loads(file.read_text(encoding="utf-8"))]


def _game_and_choices(rules, chance, longest):
    """A game between mixed players, and its unforced positions by deal or by kind of call."""
    game, choices = Game(rules), defaultdict(list)
    while not game.finished and len(game.scores) < longest:
        game = game.with_shuffled_deal(chance)
        while game.turn is not None:
            board = game.deal.board
            if game.legal_moves()[1:]:
                choices[len(game.deals) if board.phase == "play" else board.phase].append(game)
            move = Bot(chance.choice(("novice", "regular", "expert"))).move(game, seed=0)
            game = game.play("auction" if board.phase == "opening" and board.dealer else move)
    return game, choices


def _pinned(rules, longest):
    chance = Random(f"{rules.name} {rules.options}")
    game, choices = _game_and_choices(rules, chance, longest)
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


def _write(file, variants, longest):
    text = json.dumps([_pinned(load_rules(*variant), longest) for variant in variants])
    for start in ('{"format"', '{"dealer"', '{"deal"'):
        text = text.replace(f" {start}", f"\n{start}")
    file.write_text(text + "\n", encoding="utf-8")


def write_newer():
    _write(MORE_PINNED, [(name, {}) for name in NEWER], _LONGEST_NEWER_GAME)


if __name__ == "__main__":
    _write(PINNED, [*((name, {}) for name in RELEASED), *_WITH_OPTIONS], _LONGEST_GAME)
    write_newer()
