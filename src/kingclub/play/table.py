"""King, as a game that tables can host."""

from collections.abc import Sequence
from dataclasses import dataclass

from kingclub.admission.attendance import Attendance
from kingclub.admission.state import Admission
from kingclub.bots.levels import CHEAT
from kingclub.checked import checked
from kingclub.club.cast import CAST
from kingclub.hosting import DAY, BotTurn, Context, HostedGame, Json, Listing, Person, Setup
from kingclub.king.cards import Hand
from kingclub.king.dealing import first_dealer, shuffled_hands
from kingclub.king.view import View
from kingclub.play import commands, decisions, order, replay, views, wire
from kingclub.play.events import LOG_FORMAT, Dealt, Event, Left, Moved, Opened, UndoRefused
from kingclub.play.outcomes import outcomes
from kingclub.play.own_views import own_views
from kingclub.play.setup import STAND_IN, KingSetup, opening_from
from kingclub.play.state import OVER, UNDER_WAY, Stage, TableState
from kingclub.play.timing import Timing
from kingclub.play.waits import Waits

REACTIONS = ("hello", "bravo", "ouch", "thanks", "hurry", "good_game")


@dataclass(frozen=True, slots=True)
class KingBotTurn(BotTurn):
    level: str
    view: View
    seed: int | None
    hands: tuple[Hand, ...] | None
    """Only for the cheat."""


class BaseKingTable(HostedGame[Setup, TableState, Opened, Event]):
    """All but how a table is opened, in which the lesson, practice and the daily game differ."""

    log_format = LOG_FORMAT
    reactions = frozenset(REACTIONS)
    new_game_commands = frozenset({"rematch"})
    finishing_commands = commands.FINISHING

    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self._last_waits: Waits | None = None

    def begin(self, opening: Opened, table_id: str) -> TableState:
        return replay.begin(opening, table_id)

    def decide(
        self, state: TableState, command: Json, by: Person, context: Context
    ) -> Event | None:
        asked = checked(commands.COMMAND, command)
        if isinstance(asked, commands.MakeMove):
            return decisions.decide_move(state, asked.move, by, context)
        return decisions.decide(self._waits(state, context), asked, by)

    def apply(self, state: TableState, event: Event) -> TableState:
        return replay.apply(state, event)

    def public_view(self, state: TableState, context: Context) -> wire.PublicView:
        next_steps = self.next_steps(state) if state.stage in OVER else ()
        return views.public_view(self._waits(state, context), next_steps)

    def view_changes(
        self, earlier: wire.ChangingView, event: Event, state: TableState, context: Context
    ) -> wire.ChangingView | None:
        return views.changes_after(earlier, event, self._waits(state, context))

    def own_view(self, state: TableState, viewer_id: str, context: Context) -> wire.OwnView:
        return self.own_views(state, [viewer_id], context)[0]

    def own_views(
        self, state: TableState, viewer_ids: Sequence[str], context: Context
    ) -> Sequence[wire.OwnView]:
        return own_views(self._waits(state, context), viewer_ids)

    def view_expires(self, state: TableState, context: Context) -> float | None:
        return views.expires_at(self._waits(state, context))

    def listing(self, state: TableState) -> Listing:
        people = [occupant for occupant in state.occupants if occupant.person]
        summary = {
            "rules": state.game.rules.name,
            "own_title": state.game.rules.own_title,
            "seat_count": state.game.rules.seat_count,
            "friends": state.config.friends,
            "title": state.config.title,
            "started": state.stage is not Stage.GATHERING,
            "names": [occupant.name for occupant in people],
        }
        # A rematch that nobody wants any longer is nobody's unfinished game.
        is_over = state.stage in OVER or all(occupant.invited for occupant in people)
        members = frozenset(() if is_over else state.people.values())
        is_public = state.config.public and bool(members) and not state.admission.is_locked
        return Listing(members, summary, public=is_public)

    def admission(self, state: TableState) -> Admission:
        return state.admission

    def attendance(self, state: TableState, context: Context) -> Attendance | None:
        return order.attendance(state, context)

    def is_listed_alike(self, before: TableState, after: TableState) -> bool:
        goes_on = before.stage in UNDER_WAY and after.stage in UNDER_WAY
        is_seated_alike = before.occupants is after.occupants
        return goes_on and is_seated_alike and before.admission is after.admission

    def is_unordered(self, command: Json) -> bool:
        return commands.is_unordered(command)

    def reacting_seat(self, state: TableState, person_id: str) -> int | None:
        return state.seat_of(person_id)

    def due(self, state: TableState, context: Context) -> float | None:
        return self._waits(state, context).deadline()

    def act(self, state: TableState, context: Context) -> Event | KingBotTurn:
        if state.undo:
            return UndoRefused(at=context.now)
        if (seat := state.game.turn) is None:
            return _next_deal(state, context)
        occupant = state.occupants[seat]
        level = CAST[STAND_IN if occupant.person else occupant.character].level
        return KingBotTurn(
            seat=seat,
            not_before=context.now + self._timing.bot_pause,
            level=level,
            view=state.game.view(seat),
            seed=state.config.bot_seed,
            hands=state.game.deal.hands if level == CHEAT else None,
        )

    def bot_moved(self, move: str, context: Context) -> Event:
        return Moved(moves=(move,), at=context.now)

    def expire(self, state: TableState, context: Context) -> Event | None:
        return Left(seats=tuple(state.people), at=context.now) if state.stage in UNDER_WAY else None

    def outcomes(self, before: TableState, after: TableState, at: float) -> Sequence[object]:
        return list(outcomes(before, after, at))

    def next_steps(self, state: TableState) -> Sequence[wire.Link]:
        """Where a player may go once the game is over; the last is the one to recommend."""
        paper = wire.Link(label="table.summary.paper", path=f"/games/{state.game_id}")
        return [paper] if state.game.scores else []

    def _waits(self, state: TableState, context: Context) -> Waits:
        """All the views of one move ask with the same state and context."""
        waits = self._last_waits
        if waits is None or waits.state is not state or waits.context is not context:
            waits = self._last_waits = Waits(state, context, self._timing)
        return waits


class KingTable(BaseKingTable[KingSetup]):
    kind = "king"
    idle_seconds = 30 * DAY

    def open(self, setup: KingSetup, host: Person, context: Context) -> Opened:
        return opening_from(setup, host, context)


def _next_deal(state: TableState, context: Context) -> Dealt:
    game, stacked = state.game, state.config.stacked_hands
    hands = stacked[len(game.deals)] if stacked else shuffled_hands(game.rules, context.chance)
    dealer = game.next_dealer if game.deals else first_dealer(game.rules, hands)
    return Dealt(
        dealer=state.draw[-1][0] if dealer is None else dealer, hands=hands, at=context.now
    )
