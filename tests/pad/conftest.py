from random import Random

import pytest

from kingclub.checked import checked
from kingclub.hosting import Context, Person
from kingclub.king.rulebook import load_rules
from kingclub.pad.commands import SETUP
from kingclub.pad.events import LOG_FORMAT
from kingclub.pad.game import ScorePad
from kingclub.runtime import dump_json, load_json
from tests.support.pad import NAMES
from tests.support.views import whole_view

KEEPER = Person("keeper", None)


def through_json(value):
    return load_json(dump_json(value))


class PadDriver:
    """A pad without a server. Events go through JSON, as they do on their way to storage."""

    def __init__(self, rules, options=None, first_dealer=0, names=NAMES, seed=1):
        self.game = ScorePad()
        self.context = Context(0, Random(seed))
        rules = load_rules(rules, options) if isinstance(rules, str) else rules
        setup = checked(SETUP, {"rules": rules, "names": names, "first_dealer": first_dealer})
        opening = LOG_FORMAT.write_opening(self.game.open(setup, KEEPER, self.context))
        self.state = self.game.begin(LOG_FORMAT.read_opening(through_json(opening)), "pad")

    @property
    def sheet(self):
        return self.state.sheet

    @property
    def view(self):
        return through_json(whole_view(self.game, self.state, KEEPER.id, self.context))

    def do(self, kind, by=KEEPER, **fields):
        event = self.game.decide(self.state, {"type": kind, **fields}, by, self.context)
        stored = through_json(LOG_FORMAT.for_json(event))
        self.state = self.game.apply(self.state, LOG_FORMAT.read_event(stored))

    def write(self, contract, taken, **calls):
        entry = {"contract": contract, "taken": taken, **calls}
        self.do("write", deal=len(self.sheet.deals), entry=entry)

    def correct(self, deal, contract, taken, **calls):
        self.do("correct", deal=deal, entry={"contract": contract, "taken": taken, **calls})

    def sweep(self, *contracts):
        """The first player takes everything: in these contracts, or in the first one open."""
        for name in contracts or self.sheet.open_contracts(len(self.sheet.deals))[:1]:
            rules = self.sheet.rules
            items = rules.contracts[name].prices
            others = [0] * (rules.seat_count - 1)
            self.write(name, {item.value: [rules.supply[item], *others] for item in items})

    def sweep_until(self, written):
        while len(self.sheet.deals) < written:
            self.sweep()
        return self


@pytest.fixture(scope="session")
def make_pad():
    return PadDriver
