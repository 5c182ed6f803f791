"""The score pad as a table hosts it."""

from kingclub.checked import checked
from kingclub.hosting import DAY, Context, HostedGame, Json, Listing, Person
from kingclub.king.rules import Rules
from kingclub.pad.commands import COMMAND, PadSetup
from kingclub.pad.decisions import event_for
from kingclub.pad.events import LOG_FORMAT, PadEvent, PadOpened
from kingclub.pad.season_game import SeasonGame, season_game
from kingclub.pad.sheet import Sheet, clean_names
from kingclub.pad.state import Pad
from kingclub.pad.view import pad_view, summary
from kingclub.pad.wire import OwnView, PublicView
from kingclub.refusal import Refusal

KEPT_YEARS = 2


class ScorePad(HostedGame[PadSetup, Pad, PadOpened, PadEvent]):
    kind = "pad"
    log_format = LOG_FORMAT
    idle_seconds = KEPT_YEARS * 366 * DAY
    finishing_commands = frozenset({"write", "shelve"})

    def open(self, setup: PadSetup, host: Person, context: Context) -> PadOpened:
        rules, first = setup.rules, setup.first_dealer
        if first is None:
            first = context.chance.choice(rules.seats)
        rules.check_seat(first)
        names = clean_names(setup.names, rules)
        return PadOpened(
            keeper=host.id, at=context.now, rules=rules.in_full(), names=names, first_dealer=first
        )

    def begin(self, opening: PadOpened, table_id: str) -> Pad:
        sheet = Sheet(Rules.from_full(opening.rules), opening.names, opening.first_dealer)
        return Pad(table_id, opening.keeper, opening.at, sheet)

    def decide(self, state: Pad, command: Json, by: Person, context: Context) -> PadEvent | None:
        if by.id != state.keeper:
            raise Refusal("pad.refusal.read_only")
        return event_for(state, checked(COMMAND, command))

    def apply(self, state: Pad, event: PadEvent) -> Pad:
        return state.after(event)

    def public_view(self, state: Pad, context: Context) -> PublicView:
        return pad_view(state)

    def own_view(self, state: Pad, viewer_id: str, context: Context) -> OwnView:
        return {"keeper": viewer_id == state.keeper}

    def listing(self, state: Pad) -> Listing:
        sheet = state.sheet
        return Listing(
            members=frozenset(() if sheet.finished or state.shelved else [state.keeper]),
            summary=dict(summary(sheet)),
        )

    def outcomes(self, before: Pad, after: Pad, at: float) -> list[SeasonGame]:
        return [] if after.revision == before.revision else [season_game(after)]

    def is_unordered(self, command: Json) -> bool:
        """Commands that say exactly what they change may queue up on a poor connection."""
        return command.get("type") != "undo" or command.get("revision") is not None
