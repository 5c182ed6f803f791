"""The table of one member's attempt at the game of the day."""

import time
from collections.abc import Sequence

from kingclub.daily.plan import DayPlan
from kingclub.daily.progress import AttemptProgress
from kingclub.hosting import DAY, Json, Moment, Person
from kingclub.play.opening import STAND_IN, opening, start_event
from kingclub.play.sitting import Seat, Sitting, Stage, Terms
from kingclub.play.table import KingTable


class DailyTable(KingTable):
    kind = "daily"
    idle_seconds = 2 * DAY

    def open(self, setup: Json, host: Person, moment: Moment) -> Json:
        """The setup is the day's plan, which comes from the server and never from a form."""
        plan = DayPlan.from_data(setup)
        rules = plan.rules
        terms = Terms(
            host.id, booked=False, helps=False, stacked_hands=list(plan.hands), bot_seed=plan.seed
        )
        seats = [Seat(STAND_IN, host.id, host.name), *map(Seat, plan.opponents)]
        return opening(rules, terms, seats, start_event(rules, moment) | {"draw": plan.draw})

    def admits(self, state: Sitting, person_id: str) -> bool:
        """A spectator would learn the deals."""
        return person_id == state.terms.host

    def outcomes(self, before: Sitting, after: Sitting) -> Sequence[object]:
        abandoned = after.stage is Stage.ABANDONED
        if after.game_id is None or (after.game.scores == before.game.scores and not abandoned):
            return ()
        return [AttemptProgress(after.game_id, after.game.finished_deals(), abandoned, time.time())]

    def next_steps(self, state: Sitting) -> list[Json]:
        return [{"label": "table.summary.ranking", "path": f"/daily?game={state.game_id}"}]
