"""A view that is carried on from event to event is the one that would be built anew."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from kingclub.king.rulebook import load_rules
from kingclub.play.events import Moved, Readied
from kingclub.play.state import Stage
from kingclub.refusal import Refusal
from kingclub.runtime import dump_json
from kingclub.tables.public_views import PublicViews
from tests.support.games import NEWER
from tests.support.house_rules import random_house_rules

PEOPLE = ("ann", "bob")
RULES = {name: load_rules(name) for name in ("dos", "international", *NEWER)}
RULES |= {f"house {seed}": random_house_rules(seed) for seed in range(8)}
COMMANDS = (
    ("undo", {"forfeit": True}),
    ("vote", {"agree": True}),
    ("vote", {"agree": False}),
    ("read", {}),
    ("hand_over", {}),
    ("fast_forward", {}),
    ("lock", {}),
    ("unlock", {}),
)


def act_at_random(harness, chance):
    harness.now += chance.choice((0.1, 0.1, 0.1, 70))
    who, roll = chance.choice(PEOPLE), chance.random()
    if roll < 0.02:
        harness.drop(who) if harness.present == set(PEOPLE) else harness.arrive(who)
    elif roll < 0.15:
        kind, fields = chance.choice(COMMANDS)
        with suppress(Refusal):
            harness.do(who, kind, **fields)
    elif harness.state.undo:
        harness.wait()
    elif legal := harness.state.game.legal_moves():
        harness.commit(harness.game.bot_moved(chance.choice(legal), harness.context))
    else:
        harness.step()


@pytest.mark.parametrize("case", RULES)
def test_through_undos_absences_and_events_that_nobody_was_shown(table, case):
    chance = Random(case)
    harness = table("bob", rules=RULES[case], opponents=[], clock=chance.choice((None, 30)))
    game, views, carried_on = harness.game, PublicViews(harness.game), Counter()
    commit, view_changes = harness.commit, game.view_changes

    def counted_changes(earlier, event, state, context):
        changes = view_changes(earlier, event, state, context)
        carried_on[type(event)] += bool(changes)
        return changes

    def commit_and_compare(event):
        before = harness.state
        commit(event)
        state, context = harness.state, harness.context
        views.note(before, event, state)
        if chance.random() < 0.97:
            anew = dump_json(game.public_view(state, context))
            assert json.loads(views.json_of(state, context)) == json.loads(anew), event

    harness.commit, game.view_changes = commit_and_compare, counted_changes
    harness.step()
    for _ in range(700):
        if harness.state.stage is not Stage.FINISHED:
            act_at_random(harness, chance)
    assert carried_on[Moved]
    assert carried_on[Readied]
