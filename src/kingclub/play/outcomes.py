"""What a change at a table means for the club's books."""

from collections.abc import Iterator

from kingclub.club.results import Booking, EndedGame, SeatHolder
from kingclub.king.game import Game
from kingclub.king.scoring import Scores, totals_of
from kingclub.play.sitting import UNDER_WAY, Sitting, Stage


def outcomes(before: Sitting, after: Sitting, at: float) -> Iterator[Booking | EndedGame]:
    if before.stage not in UNDER_WAY or not before.terms.booked:
        return
    assert before.game_id is not None
    finished = after.stage is Stage.FINISHED
    for place, seat in enumerate(before.seats):
        if seat.person and seat.booked and (finished or not after.seats[place].booked):
            yield Booking(
                game_id=before.game_id,
                member_id=seat.person,
                seat=place,
                # An undo must not wipe out the loss that prompted it.
                standing=_standing(after.game if finished else before.game),
                dollars_per_point=before.game.rules.dollars_per_point,
                forfeit=not finished,
                at=at,
            )
    if after.stage not in UNDER_WAY and after.game.scores:
        players = tuple(
            SeatHolder(seat.person, None if seat.person else seat.character) for seat in after.seats
        )
        yield EndedGame(before.game_id, after.table_id, after.game.finished_deals(), players, at)


def _standing(game: Game) -> Scores:
    in_progress = [] if game.turn is None else [game.deal.board.scores]
    return totals_of([*game.scores, *in_progress])
