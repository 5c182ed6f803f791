"""The score pad as a table hosts it."""

from kingclub.checked import checked
from kingclub.hosting import DAY, HostedGame, Json, Listing, Moment, Person
from kingclub.king.cards import SEATS
from kingclub.king.rulebook import load_rules
from kingclub.king.rules import Rules
from kingclub.pad.commands import COMMAND, SETUP
from kingclub.pad.decisions import event_for
from kingclub.pad.events import EVENT
from kingclub.pad.sheet import Sheet, clean_names
from kingclub.pad.state import Pad
from kingclub.pad.view import pad_view, summary
from kingclub.refusal import Refusal

KEPT_YEARS = 2


class ScorePad(HostedGame[Pad]):
    kind = "pad"
    idle_seconds = KEPT_YEARS * 366 * DAY
    finishing_commands = frozenset({"write", "shelve"})

    def open(self, setup: Json, host: Person, moment: Moment) -> Json:
        asked = checked(SETUP, setup)
        rules, first = load_rules(asked.rules, asked.options), asked.first_dealer
        return {
            "keeper": host.id,
            "at": moment.now,
            "rules": rules.in_full(),
            "names": clean_names(asked.names, rules),
            "first_dealer": moment.chance.choice(SEATS) if first is None else first,
        }

    def begin(self, opening: Json, table_id: str) -> Pad:
        rules = Rules.from_full(opening["rules"])
        sheet = Sheet(rules, tuple(opening["names"]), opening["first_dealer"])
        return Pad(opening["keeper"], opening["at"], sheet)

    def decide(self, state: Pad, command: Json, by: Person, moment: Moment) -> Json:
        if by.id != state.keeper:
            raise Refusal("pad.refusal.read_only")
        return event_for(state, checked(COMMAND, command)).model_dump()

    def apply(self, state: Pad, event: Json) -> Pad:
        return state.after(EVENT.validate_python(event))

    def public_view(self, state: Pad, moment: Moment) -> Json:
        return pad_view(state)

    def own_view(self, state: Pad, viewer_id: str, moment: Moment) -> Json:
        return {"keeper": viewer_id == state.keeper}

    def listing(self, state: Pad) -> Listing:
        sheet = state.sheet
        return Listing(
            members=frozenset(() if sheet.finished or state.shelved else [state.keeper]),
            summary=summary(sheet),
        )

    def is_unordered(self, command: Json) -> bool:
        """Commands that say exactly what they change may queue up on a poor connection."""
        return command.get("type") != "undo" or command.get("revision") is not None
