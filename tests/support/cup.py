"""A party of King's Cup to play in tests, with a clock and phones that the test controls."""

from dataclasses import replace
from random import Random

from pydantic import TypeAdapter

from kingclub.checked import checked
from kingclub.cup.commands import CupSetup
from kingclub.cup.game import KingsCup
from kingclub.hosting import Context, Person
from kingclub.runtime import dump_json, load_json
from tests.support.views import whole_view

GAME = KingsCup()
_SETUP = TypeAdapter(CupSetup)
FORMAT = GAME.log_format
HOST = "person-host"
CALM = {"ring_breaks": False, "can_pops": False}


def as_sent(value):
    return load_json(dump_json(value))


def phone(player):
    return f"person-{player}"


class Party:
    """Players are numbered from 0, clockwise. The host holds no seat."""

    def __init__(self, players=5, room=False, settings=CALM, seed=1, start=True):
        self.now, self.chance, self.present, self.events = 100.0, Random(seed), {HOST}, []
        setup = checked(_SETUP, {"room": room, "settings": settings})
        self.opening = GAME.open(setup, Person(HOST, None), self.context)
        self.state = GAME.begin(self.opening, "table")
        for player in range(players):
            if room:
                self.present.add(phone(player))
                self.send("join", by=phone(player), name=f"P{player}")
            else:
                self.send("add", name=f"P{player}")
        if start:
            self.commit(replace(self.decide("start"), first=0))

    @property
    def context(self):
        return Context(self.now, self.chance, frozenset(self.present))

    def decide(self, kind, by=HOST, **fields):
        return GAME.decide(self.state, {"type": kind, **fields}, Person(by, None), self.context)

    def commit(self, event):
        """Through the stored form, as after a restart."""
        self.events.append(FORMAT.read_event(as_sent(FORMAT.for_json(event))))
        self.state = GAME.apply(self.state, self.events[-1])

    def send(self, kind, by=HOST, **fields):
        if event := self.decide(kind, by, **fields):
            self.commit(event)

    def view(self, by=HOST):
        return as_sent(whole_view(GAME, self.state, by, self.context))

    def wait(self, seconds=0):
        self.now += seconds
        while (due := GAME.due(self.state, self.context)) is not None and due <= self.now:
            self.commit(GAME.act(self.state, self.context))

    def pull(self, rank):
        """Pulls until chance offers the rank."""
        slot = min(self.state.game.ring)
        while (event := self.decide("pull", slot=slot)).card[0] != rank:
            pass
        self.commit(event)

    def show_races(self, *players):
        """These players' phones confirm that they show the races."""
        for race in self.view()["races"]:
            for player in set(players).intersection(race["racers"]):
                self.send("see_race", by=phone(player), race=race["id"])

    def turn(self, rank, name=None):
        self.pull(rank)
        if name is not None:
            self.send("name", player=name)
        self.send("wedge")

    @property
    def seating(self):
        return [player["id"] for player in self.view()["players"]]

    @property
    def task(self):
        return self.view()["turn"]["task"]

    @property
    def paid(self):
        """Who pays the latest bill: those hit, and their dates."""
        bill = self.view()["bills"][-1]
        return bill["payers"], bill["dates"]


def twos_do(action, **fields):
    """Twos do the action."""
    return {**CALM, "actions": {"2": {"name": action, **fields}}}
