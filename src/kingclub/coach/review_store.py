"""Finished reviews in the database, a row for each deal and seat."""

import zlib
from collections.abc import Collection, Mapping

from sqlalchemy import Connection, delete, select

from kingclub.coach.advice import Advice
from kingclub.coach.evaluation import MoveValue, Verdict
from kingclub.coach.review import DealReview, choices_in
from kingclub.king.game import Game
from kingclub.runtime import dump_json, load_json
from kingclub.storage.schema import deal_reviews, games
from kingclub.storage.upsert import upsert

_StoredValue = tuple[str, float, float, float, float, str]
"""Move, score, loss, error, cost and verdict. This order is the stored format."""


def save_review(db: Connection, game_id: str, review: DealReview, now: float) -> None:
    board = review.board
    options = [list(map(_to_stored, advice.options)) for advice in review.decisions]
    key = {"game_id": game_id, "seat": review.seat, "number": review.number}
    values = {
        "moves": " ".join(board.moves),
        "contract": board.contract and board.contract.name,
        "dollars": review.cost * board.rules.dollars_per_point,
        "options": zlib.compress(dump_json(options)),
        "made_at": now,
    }
    statement = upsert(db, deal_reviews).values(key | values)
    db.execute(statement.on_conflict_do_update(index_elements=list(key), set_=values))


def load_packed(db: Connection, game_id: str, game: Game, seat: int) -> dict[int, bytes]:
    """By deal. A deal that was taken back and played differently since has no review."""
    rows = db.execute(select(deal_reviews).filter_by(game_id=game_id, seat=seat))
    moves = {number: " ".join(deal.board.moves) for number, deal in enumerate(game.deals, 1)}
    return {row.number: row.options for row in rows if moves.get(row.number) == row.moves}


def unpack(
    game: Game, seat: int, numbers: Collection[int], packed: Mapping[int, bytes]
) -> list[DealReview]:
    """Replays the deals, which is too slow for the event loop."""
    reviews = []
    for number in numbers:
        stored: list[list[_StoredValue]] = load_json(zlib.decompress(packed[number]))
        decisions = tuple(
            Advice(view, tuple(map(_from_stored, options)), played)
            for (view, played), options in zip(choices_in(game, number, seat), stored, strict=True)
        )
        reviews.append(DealReview(number, game.deals[number - 1].board, seat, decisions))
    return reviews


def delete_unarchived_reviews(db: Connection, made_before: float) -> None:
    is_archived = select(games.c.id).where(games.c.id == deal_reviews.c.game_id).exists()
    db.execute(delete(deal_reviews).where(deal_reviews.c.made_at <= made_before, ~is_archived))


def _to_stored(value: MoveValue) -> _StoredValue:
    return value.move, value.score, value.loss, value.error, value.cost, value.verdict


def _from_stored(stored: _StoredValue) -> MoveValue:
    move, score, loss, error, cost, verdict = stored
    return MoveValue(
        move=move, score=score, loss=loss, error=error, cost=cost, verdict=Verdict(verdict)
    )
