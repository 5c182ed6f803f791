"""What a change at a table means for the club's books, and for the rating."""

from collections.abc import Iterator

from kingclub.club.results import Booking, EndedGame, SeatHolder
from kingclub.king.game import Game
from kingclub.king.scoring import Scores, totals_of
from kingclub.play.state import UNDER_WAY, Stage, TableState
from kingclub.rating.own_moves import OwnPlay


def outcomes(
    before: TableState, after: TableState, at: float
) -> Iterator[Booking | EndedGame | OwnPlay]:
    if before.stage not in UNDER_WAY or not before.config.booked:
        return
    if after.stage in UNDER_WAY and after.occupants is before.occupants:
        return
    assert before.game_id is not None
    finished = after.stage is Stage.FINISHED
    for seat, occupant in enumerate(before.occupants):
        if occupant.person and occupant.booked and (finished or not after.occupants[seat].booked):
            yield Booking(
                game_id=before.game_id,
                member_id=occupant.person,
                seat=seat,
                # An undo must not wipe out the loss that prompted it.
                standing=_standing(after.game if finished else before.game),
                dollars_per_point=before.game.rules.dollars_per_point,
                forfeit=not finished,
                at=at,
            )
    yield from _records(before, after, at)


def outcomes_of_closing(state: TableState, at: float) -> Iterator[EndedGame | OwnPlay]:
    """When the club's host closes the table. No player chose that, so nobody wins or loses."""
    if state.stage in UNDER_WAY and state.config.booked:
        yield from _records(state, state._replace(stage=Stage.ABANDONED), at)


def _records(before: TableState, after: TableState, at: float) -> Iterator[EndedGame | OwnPlay]:
    assert before.game_id is not None
    if after.stage not in UNDER_WAY and after.game.scores:
        players = tuple(
            SeatHolder(one.person, None if one.person else one.character) for one in after.occupants
        )
        yield EndedGame(before.game_id, after.table_id, after.game.finished_deals(), players, at)
    if play := own_play(before, after, at):
        yield play


def own_play(before: TableState, after: TableState, at: float) -> OwnPlay | None:
    """Only as the game ends, so that the rating tells nothing of one that is still in play."""
    if before.stage not in UNDER_WAY or after.stage in UNDER_WAY or not after.own_moves:
        return None
    assert after.game_id is not None
    return OwnPlay(after.game_id, after.game, after.own_moves, at)


def _standing(game: Game) -> Scores:
    in_progress = [] if game.turn is None else [game.deal.board.scores]
    return totals_of([*game.scores, *in_progress], game.rules.seat_count)
