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
from kingclub.play import commands, events, views
from kingclub.play.opening import STAND_IN, opening_from
from kingclub.play.outcomes import outcomes
from kingclub.play.sitting import OVER, UNDER_WAY, Sitting, Stage
from kingclub.play.timing import Timing
from kingclub.play.waiting import Waiting

REACTIONS = ("hello", "bravo", "ouch", "thanks", "hurry", "good_game")


class KingTable(HostedGame[Sitting]):
    kind = "king"
    idle_seconds = 30 * DAY
    chatter = frozenset(REACTIONS)
    new_game_commands = frozenset({"rematch"})
    finishing_commands = frozenset(
        {"move", "ready", "fast_forward", "hand_over", "read", "vote", "leave", "decline"}
    )

    def __init__(self, thinkers: Thinkers, timing: Timing) -> None:
        self._thinkers = thinkers
        self._timing = timing

    def open(self, setup: Json, host: Person, moment: Moment) -> Json:
        return opening_from(setup, host, moment)

    def begin(self, opening: Json, table_id: str) -> Sitting:
        return events.begin(opening, table_id)

    def decide(self, state: Sitting, command: Json, by: Person, moment: Moment) -> Json:
        return commands.decide(self._waiting(state, moment), checked(commands.COMMAND, command), by)

    def apply(self, state: Sitting, event: Json) -> Sitting:
        return events.apply(state, event)

    def public_view(self, state: Sitting, moment: Moment) -> Json:
        public = views.public_view(self._waiting(state, moment))
        public["next_steps"] = self.next_steps(state) if state.stage in OVER else ()
        return public

    def own_view(self, state: Sitting, viewer_id: str, moment: Moment) -> Json:
        return views.own_view(self._waiting(state, moment), viewer_id)

    def view_expires(self, state: Sitting, moment: Moment) -> float | None:
        return views.expires_at(self._waiting(state, moment))

    def listing(self, state: Sitting) -> Listing:
        people = state.people
        card = {
            "rules": state.game.rules.name,
            "friends": state.terms.friends,
            "title": state.terms.title,
            "started": state.stage is not Stage.GATHERING,
            "names": [state.seats[place].name for place in people],
        }
        # A rematch that nobody wants any longer is nobody's unfinished game.
        is_over = state.stage in OVER or state.invited.issuperset(people)
        members = frozenset(() if is_over else people.values())
        return Listing(members, card, public=state.terms.public and bool(members))

    def is_unordered(self, command: Json) -> bool:
        return commands.is_unordered(command)

    def speaker(self, state: Sitting, person_id: str) -> int | None:
        return state.seat_of(person_id)

    def due(self, state: Sitting, moment: Moment) -> float | None:
        return self._waiting(state, moment).deadline()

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

    def _waiting(self, state: Sitting, moment: Moment) -> Waiting:
        return Waiting(state, moment, self._timing)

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
