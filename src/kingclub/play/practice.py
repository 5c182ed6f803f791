"""“Play on from here”: the rest of one deal, against the bots and off the books."""

from collections.abc import Sequence

from kingclub.bots.levels import can_play
from kingclub.club.cast import CAST
from kingclub.hosting import DAY, Json, Listing, Moment, Person
from kingclub.king.game import Game
from kingclub.play import events
from kingclub.play.opening import STAND_IN, opening, start_event
from kingclub.play.sitting import Seat, Sitting, Terms
from kingclub.play.table import KingTable
from kingclub.records.reading import record_from_data
from kingclub.records.record import Record
from kingclub.refusal import Refusal

_SPARRING_LEVELS = ("expert", "master")


def practice_setup(position: Game, seat: int, characters: Sequence[str | None]) -> Json:
    """`characters` held the seats in the real game; None stands for a person."""
    if position.turn is None:
        raise Refusal("rules.refusal.deal_over")
    return {"position": position, "seat": seat, "characters": characters}


class PracticeTable(KingTable):
    """Opened by the server alone, with a `practice_setup`."""

    kind = "practice"
    idle_seconds = 2 * DAY

    def open(self, setup: Json, host: Person, moment: Moment) -> Json:
        game: Game = setup["position"]
        spare = [
            name
            for name, character in CAST.items()
            if character.level in _SPARRING_LEVELS and name not in setup["characters"]
        ]
        seats = []
        for place, name in enumerate(setup["characters"]):
            if place == setup["seat"]:
                seats.append(Seat(STAND_IN, host.id, host.name))
            else:
                stays = name in CAST and can_play(CAST[name].level, game.rules)
                seats.append(Seat(name if stays else spare.pop(0)))
        terms = Terms(host.id, booked=False, last_deal=len(game.deals))
        first = opening(game.rules, terms, seats, start_event(game.rules, moment))
        return first | {"position": Record(game).as_data()}

    def begin(self, opening: Json, table_id: str) -> Sitting:
        sitting = super().begin(opening, table_id)
        game = record_from_data(opening["position"], sitting.game.rules).game
        return events.at_position(sitting._replace(draw=()), game, (), sitting.waiting_since)

    def admits(self, state: Sitting, person_id: str) -> bool:
        """The deals may come from a game that others are not to see."""
        return person_id == state.terms.host

    def listing(self, state: Sitting) -> Listing:
        """It is nobody's unfinished game: a player may try a position and walk away."""
        return Listing(frozenset(), {})

    def next_steps(self, state: Sitting) -> list[Json]:
        replay = f"/table/{state.table_id}/review?replay=true"
        steps = (
            [{"label": "table.summary.replay", "path": replay}] if state.game.deal.is_over else []
        )
        return [{"label": "site.home", "path": "/"}, *steps]
