from random import Random

import orjson
import pytest

from kingclub.hosting import Moment, Person
from kingclub.pad.game import ScorePad
from tests.support.pad import NAMES
from tests.support.views import whole_view

KEEPER = Person("keeper", None)


class PadDriver:
    """A pad without a server. Events go through JSON, as they do on their way to storage."""

    def __init__(self, rules, options=None, first_dealer=0, names=NAMES):
        self.game = ScorePad()
        self.moment = Moment(0, Random(1))
        setup = {"rules": rules, "options": options or {}, "names": names}
        opening = self.game.open(setup | {"first_dealer": first_dealer}, KEEPER, self.moment)
        self.state = self.game.begin(orjson.loads(orjson.dumps(opening)), "pad")

    @property
    def sheet(self):
        return self.state.sheet

    @property
    def view(self):
        return orjson.loads(orjson.dumps(whole_view(self.game, self.state, KEEPER.id, self.moment)))

    def do(self, kind, by=KEEPER, **fields):
        event = self.game.decide(self.state, {"type": kind, **fields}, by, self.moment)
        self.state = self.game.apply(self.state, orjson.loads(orjson.dumps(event)))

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
            self.write(name, {item.value: [rules.supply[item], 0, 0, 0] for item in items})

    def sweep_until(self, written):
        while len(self.sheet.deals) < written:
            self.sweep()
        return self


@pytest.fixture(scope="session")
def make_pad():
    return PadDriver
