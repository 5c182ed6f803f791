"""King, as a game that tables can host."""

import asyncio
import time
from collections.abc import Sequence

from kingclub.bots.levels import CHEAT
from kingclub.bots.thinkers import Thinkers
from kingclub.checked import checked
from kingclub.club.cast import CAST
from kingclub.hosting import DAY, HostedGame, Json, Listing, Moment, Person
from kingclub.king.cards import shuffled_hands
from kingclub.king.moves import Move
from kingclub.play import commands, events, waiting
from kingclub.play.opening import STAND_IN, opening_from
from kingclub.play.outcomes import outcomes
from kingclub.play.sitting import OVER, UNDER_WAY, Sitting, Stage
from kingclub.play.timing import Timing
from kingclub.play.views import own_view, public_view

REACTIONS = ("hello", "bravo", "ouch", "thanks", "hurry", "good_game")


class KingTable(HostedGame[Sitting]):
    kind = "king"
    idle_seconds = 30 * DAY
    chatter = frozenset(REACTIONS)

    def __init__(self, thinkers: Thinkers, timing: Timing) -> None:
        self._thinkers = thinkers
        self._timing = timing

    def open(self, setup: Json, host: Person, moment: Moment) -> Json:
        return opening_from(setup, host, moment)

    def begin(self, opening: Json, table_id: str) -> Sitting:
        return events.begin(opening, table_id)

    def decide(self, state: Sitting, command: Json, by: Person, moment: Moment) -> Json:
        return commands.decide(state, checked(commands.COMMAND, command), by, moment, self._timing)

    def apply(self, state: Sitting, event: Json) -> Sitting:
        return events.apply(state, event)

    def public_view(self, state: Sitting, moment: Moment) -> Json:
        public = public_view(state, moment, self._timing)
        public["next_steps"] = self.next_steps(state) if state.stage in OVER else ()
        return public

    def own_view(self, state: Sitting, viewer_id: str, moment: Moment) -> Json:
        return own_view(state, viewer_id, moment, self._timing)

    def listing(self, state: Sitting) -> Listing:
        people = state.people
        card = {
            "rules": state.game.rules.name,
            "friends": state.terms.friends,
            "title": state.terms.title,
            "started": state.stage is not Stage.GATHERING,
            "names": [state.seats[place].name for place in people],
        }
        members = frozenset(() if state.stage in OVER else people.values())
        return Listing(members, card, public=state.terms.public and bool(members))

    def is_unordered(self, command: Json) -> bool:
        return command.get("type") in commands.UNORDERED

    def speaker(self, state: Sitting, person_id: str) -> int | None:
        return state.seat_of(person_id)

    def due(self, state: Sitting, moment: Moment) -> float | None:
        return waiting.deadline(state, moment, self._timing)

    async def act(self, state: Sitting, moment: Moment) -> Json | None:
        if state.undo:
            return {"type": "undo_refused", "at": moment.now}
        if state.stage is not Stage.PLAYING:
            return _deal_event(state, moment)
        move = await self._bot_move(state)
        await asyncio.sleep(moment.now + self._timing.bot_pause - time.time())
        return {"type": "move", "moves": [move], "at": time.time()}

    def expire(self, state: Sitting, moment: Moment) -> Json | None:
        if state.stage not in UNDER_WAY:
            return None
        return {"type": "leave", "seats": list(state.people), "at": moment.now}

    def outcomes(self, before: Sitting, after: Sitting) -> Sequence[object]:
        return list(outcomes(before, after, time.time()))

    def next_steps(self, state: Sitting) -> list[Json]:
        """Where a player may go once the game is over; the last is the one to recommend."""
        paper = {"label": "table.summary.paper", "path": f"/games/{state.game_id}"}
        return [paper] if state.game.scores else []

    async def _bot_move(self, state: Sitting) -> Move:
        turn = state.game.turn
        assert turn is not None
        seat, view = state.seats[turn], state.game.view(turn)
        level = CAST[STAND_IN if seat.person else seat.character].level
        if level == CHEAT:
            return await self._thinkers.peeking_move(view, state.game.deal.hands)
        return await self._thinkers.move(level, view, seed=state.terms.bot_seed)


def _deal_event(state: Sitting, moment: Moment) -> Json:
    game, stacked = state.game, state.terms.stacked_hands
    hands = stacked[len(game.deals)] if stacked else shuffled_hands(game.rules.deck, moment.chance)
    dealer = game.deal.board.chooser if game.deals else state.draw[-1][0]
    return {"type": "deal", "dealer": dealer, "hands": hands, "at": moment.now}
