"""The event that each command leads to."""

from kingclub.admission.decisions import Bar, Lock, decide_admission
from kingclub.hosting import Context, Person
from kingclub.king.legality import why_not
from kingclub.play import events, order, seating, undo
from kingclub.play.commands import OtherCommand, Plain, Ready, Sit, Undo, Vote
from kingclub.play.setup import start_event
from kingclub.play.state import OVER, Stage, TableState
from kingclub.play.waits import Waits, running_since
from kingclub.refusal import Refusal


def decide(waits: Waits, command: OtherCommand, by: Person) -> events.Event | None:
    state, context = waits.state, waits.context
    if isinstance(command, Sit):
        return seating.sit(waits, by, command.seat, command.on_time)
    if type(command) is Lock or type(command) is Bar:
        if not (attendance := order.attendance(state, context)):
            raise Refusal("play.not_now")
        return decide_admission(attendance, command, by.id, context.left_at or ())
    seat = state.seat_of(by.id)
    if seat is None:
        raise Refusal("play.not_seated")
    stage, occupant = state.stage, state.occupants[seat]
    match command:
        case Plain(type="leave") if stage not in OVER:
            return events.Left(seats=(seat,), at=context.now)
        case Ready() if _is_between_deals(state, command.deals_done) and seat not in state.ready:
            return events.Readied(seat=seat, at=context.now)
        case _ if waits.is_paused:
            raise Refusal("play.paused")
        case Undo():
            return undo.ask(waits, seat, command.forfeit)
        case Vote():
            return undo.vote(waits, seat, command.agree, command.request)
        case Plain(type="start") if stage is Stage.GATHERING:
            return seating.start(waits, seat)
        case Plain(type="forfeit") if occupant.booked and state.may_have_hint(seat):
            return events.Forfeited(seat=seat, at=context.now)
        case Plain(type="fast_forward") if may_fast_forward(state):
            return _fast_forward(state, context)
        case Plain(type="hand_over") if may_hand_over(waits, seat):
            assert state.game.turn is not None
            return events.HandedOver(seat=state.game.turn, at=context.now)
        case Plain(type="read") if may_stop_clock(waits, seat):
            return events.ClockStopped(seat=seat, at=context.now)
        # Of two who call a rematch at once, the second accepts.
        case Plain(type="accept" | "rematch") if occupant.invited:
            return events.RematchAccepted(seat=seat, at=context.now)
        case Plain(type="decline") if occupant.invited:
            return events.Left(seats=(seat,), at=context.now)
        case Plain(type="rematch") if may_rematch(state):
            if state.config.friends:
                return events.RematchCalled(seat=seat, at=context.now)
            return start_event(state.game.rules, context)
    raise Refusal("play.not_now")


def decide_move(state: TableState, move: str, by: Person, context: Context) -> events.Moved:
    """Most commands are moves, and they need none of the table's waits."""
    seat = state.seat_of(by.id)
    if seat is None:
        raise Refusal("play.not_seated")
    if running_since(state, context) is None:
        raise Refusal("play.paused")
    if state.stage is not Stage.PLAYING:
        raise Refusal("play.not_now")
    deal = state.game.deal
    if deal.board.turn != seat:
        raise Refusal("play.not_your_turn")
    if reason := why_not(deal.board, deal.seen_by(seat), move):
        raise Refusal(reason)
    return events.Moved(moves=(move,), own=True, at=context.now)


def _is_between_deals(state: TableState, deals_done: int) -> bool:
    return state.stage in (Stage.DRAW, Stage.SUMMARY) and deals_done == len(state.game.scores)


def may_fast_forward(state: TableState) -> bool:
    return state.stage is Stage.PLAYING and state.game.deal.board.is_settled


def may_rematch(state: TableState) -> bool:
    return state.config.booked and state.stage in OVER


def may_hand_over(waits: Waits, seat: int) -> bool:
    return waits.has_come(waits.hand_over_at) and seat != waits.state.game.turn


def may_stop_clock(waits: Waits, seat: int) -> bool:
    state = waits.state
    is_on_the_clock = waits.clock_starts_at() is not None and seat == state.game.turn
    return is_on_the_clock and seat not in state.have_read


def _fast_forward(state: TableState, context: Context) -> events.Moved:
    deal, moves = state.game.deal, []
    while legal := deal.legal_moves():
        moves.append(legal[0])
        deal = deal.play(legal[0])
    return events.Moved(moves=tuple(moves), at=context.now)
