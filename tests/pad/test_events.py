"""What a pad stores. A released key is never renamed or dropped."""

from kingclub.pad.events import LOG_FORMAT
from tests.support.stored_keys import stored_keys

DEAL = "(contract taken trump buyer bid down unplayed?)"


def test_the_stored_keys_and_the_names_among_them():
    assert stored_keys(LOG_FORMAT) == {
        "opening": "keeper at rules names* first_dealer",
        "write": f"deal entry{DEAL}",
        "correct": f"deal entry{DEAL}",
        "exchange": f"deal entry{DEAL} other_deal other_entry{DEAL}",
        "players": "names* first_dealer",
        "reseat": "names* first_dealer from_seats",
        "name": "deal contract",
        "undo": "",
        "shelve": "",
    }
