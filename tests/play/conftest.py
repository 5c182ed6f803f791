"""A King table with no server around it, where the test sets the time and who is present."""

import json
from random import Random

import pytest

from kingclub.bots.choice import choose
from kingclub.checked import checked
from kingclub.club.results import Booking
from kingclub.hosting import BotTurn, Context, Person
from kingclub.king.rulebook import load_rules
from kingclub.play.events import LOG_FORMAT
from kingclub.play.setup import SETUP
from kingclub.play.state import Stage
from kingclub.play.table import KingTable
from kingclub.play.timing import Timing
from kingclub.runtime import dump_json
from tests.support.server import QUICK_OPPONENTS
from tests.support.views import whole_view


class Harness:
    def __init__(self, game, guests=(), setup=None, **fields):
        self.game = game
        self.now = 1000.0
        self.chance = Random(5)
        self.present = {"ann", *guests}
        self.left_at = {}
        self.arrived_at = {}
        self.outcomes = []
        if isinstance(game, KingTable):
            setup = _king_setup({"friends": bool(guests)} | fields)
        opening = LOG_FORMAT.write_opening(game.open(setup, person("ann"), self.context))
        self.opening = LOG_FORMAT.read_opening(_through_json(opening))
        self.state = game.begin(self.opening, "t")
        for guest in guests:
            self.do(guest, "sit")

    @property
    def context(self):
        present = frozenset(self.present)
        return Context(self.now, self.chance, present, self.left_at, 0.0, self.arrived_at)

    @property
    def due(self):
        return self.game.due(self.state, self.context)

    @property
    def view_expires(self):
        return self.game.view_expires(self.state, self.context)

    @property
    def bookings(self):
        return {each.member_id: each for each in self.outcomes if isinstance(each, Booking)}

    def view(self, who):
        return whole_view(self.game, self.state, who, self.context)

    def do(self, who, kind, **fields):
        command = {"type": kind, **fields}
        if event := self.game.decide(self.state, command, person(who), self.context):
            self.commit(event)

    def commit(self, event):
        before, stored = self.state, json.loads(dump_json(LOG_FORMAT.for_json(event)))
        self.state = self.game.apply(before, LOG_FORMAT.read_event(stored))
        self.outcomes += self.game.outcomes(before, self.state, self.now)

    def drop(self, who):
        self.present.remove(who)
        self.left_at[who] = self.now

    def arrive(self, who):
        self.present.add(who)
        self.arrived_at[who] = self.now

    def wait(self):
        """Lets time pass until the table acts by itself."""
        self.now = max(self.now, self.due)
        event = self.game.act(self.state, self.context)
        if isinstance(event, BotTurn):
            move = choose(event.level, event.view, event.seed or 0)
            event = self.game.bot_moved(move, self.context)
        self.commit(event)

    def step(self):
        """The next thing that would happen with everybody present playing the first legal move."""
        if self.state.stage is Stage.GATHERING:
            return self.do("ann", "start")
        for who in sorted(self.present):
            view = self.view(who)
            if view["legal"]:
                return self.do(who, "move", move=view.get("tip", {}).get("card", view["legal"][0]))
            is_reading = view["stage"] in ("draw", "summary") and view["you"] is not None
            if is_reading and view["you"] not in self.state.ready:
                return self.do(who, "ready", deals_done=len(view["sheet"]))
        return self.wait()

    def until(self, condition):
        while not condition(self.state):
            self.step()

    def finish(self):
        self.until(lambda state: state.stage is Stage.FINISHED)

    def until_turn_of(self, who):
        self.until(lambda _: len(self.view(who)["legal"]) > 1)


def _king_setup(fields):
    if isinstance(rules := fields.get("rules", "dos"), str):
        fields["rules"] = load_rules(rules, fields.pop("options", None))
    return checked(SETUP, {"opponents": QUICK_OPPONENTS} | fields)


def _through_json(data):
    return json.loads(json.dumps(data))


def person(who):
    return Person(who, None if who == "nameless" else who.title())


@pytest.fixture(autouse=True)
def always_seeded(seeded_chance):
    pass


@pytest.fixture
def table():
    """Opens a table with Ann as its host, and any guests seated."""

    def open_table(*guests, kind=KingTable, **setup):
        return Harness(kind(Timing()), guests, **setup)

    return open_table
