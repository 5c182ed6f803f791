"""The score pad as a table hosts it."""

from kingclub.checked import checked
from kingclub.hosting import DAY, HostedGame, Json, Listing, Moment, Person
from kingclub.king.cards import SEATS
from kingclub.king.rulebook import load_rules
from kingclub.king.rules import Rules
from kingclub.pad.commands import COMMAND, SETUP, Name, Players, Undo, Write
from kingclub.pad.sheet import Sheet, clean_names
from kingclub.pad.state import Pad
from kingclub.pad.view import pad_view
from kingclub.refusal import Refusal

KEPT_YEARS = 2


class ScorePad(HostedGame[Pad]):
    kind = "pad"
    idle_seconds = KEPT_YEARS * 366 * DAY

    def open(self, setup: Json, host: Person, moment: Moment) -> Json:
        asked = checked(SETUP, setup)
        first = asked.first_dealer
        return {
            "keeper": host.id,
            "at": moment.now,
            "rules": load_rules(asked.rules, asked.options).in_full(),
            "names": clean_names(asked.names),
            "first_dealer": moment.chance.choice(SEATS) if first is None else first,
        }

    def begin(self, opening: Json, table_id: str) -> Pad:
        rules = Rules.from_full(opening["rules"])
        sheet = Sheet(rules, tuple(opening["names"]), opening["first_dealer"])
        return Pad(opening["keeper"], opening["at"], sheet)

    def decide(self, state: Pad, command: Json, by: Person, moment: Moment) -> Json:
        if by.id != state.keeper:
            raise Refusal("pad.refusal.read_only")
        asked, sheet = checked(COMMAND, command), state.sheet
        match asked:
            case Write():
                _check_deal(sheet, asked)
                sheet.check(asked.deal, asked.entry)
            case Name():
                _check_deal(sheet, asked)
                if asked.contract is not None:
                    sheet.check_contract(asked.deal, asked.contract)
            case Players():
                asked = asked.model_copy(update={"names": clean_names(asked.names)})
                _check_buyers(state.after(asked).sheet)
            case Undo() if not state.steps:
                raise Refusal("pad.refusal.nothing_to_undo")
        return asked.model_dump()

    def apply(self, state: Pad, event: Json) -> Pad:
        return state.after(COMMAND.validate_python(event))

    def public_view(self, state: Pad, moment: Moment) -> Json:
        return pad_view(state)

    def own_view(self, state: Pad, viewer_id: str, moment: Moment) -> Json:
        return {"keeper": viewer_id == state.keeper}

    def listing(self, state: Pad) -> Listing:
        sheet = state.sheet
        return Listing(
            members=frozenset(() if sheet.finished or state.shelved else [state.keeper]),
            card={"rules": sheet.rules.name, "names": list(sheet.names)},
        )

    def is_unordered(self, command: Json) -> bool:
        """All but undo say exactly what they change, so they may queue up on a poor connection."""
        return command.get("type") != "undo"


def _check_deal(sheet: Sheet, command: Write | Name) -> None:
    written = len(sheet.entries)
    if command.type == "correct":
        if not 0 <= command.deal < written:
            raise Refusal("pad.refusal.not_written")
    elif sheet.finished:
        raise Refusal("pad.refusal.finished")
    elif command.deal != written:
        raise Refusal("pad.refusal.not_next", deal=written + 1)


def _check_buyers(sheet: Sheet) -> None:
    """Another first dealer means other sellers in the auctions already written."""
    for deal, entry in enumerate(sheet.entries):
        if entry.buyer == sheet.dealer(deal):
            name = sheet.names[sheet.dealer(deal)]
            raise Refusal("pad.refusal.dealer_bought", deal=deal + 1, name=name)
