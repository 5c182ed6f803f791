"""King's Cup as a table hosts it."""

from kingclub.checked import checked
from kingclub.cup import races
from kingclub.cup.commands import COMMAND, SETUP, UNORDERED
from kingclub.cup.decisions import event_for, stamped
from kingclub.cup.replay import after
from kingclub.cup.rights import Rights
from kingclub.cup.settings import CupSettings, cleaned
from kingclub.cup.state import Party
from kingclub.cup.view import own_view, table_view
from kingclub.hosting import DAY, HostedGame, Json, Listing, Moment, Person


class KingsCup(HostedGame[Party]):
    kind = "cup"
    idle_seconds = 7 * DAY

    def open(self, setup: Json, host: Person, moment: Moment) -> Json:
        asked = checked(SETUP, setup)
        return {"host": host.id, "room": asked.room, "house": cleaned(asked.house).model_dump()}

    def begin(self, opening: Json, table_id: str) -> Party:
        return Party(opening["host"], opening["room"], CupSettings.model_validate(opening["house"]))

    def decide(self, state: Party, command: Json, by: Person, moment: Moment) -> Json:
        return event_for(Rights(state, by.id, moment), checked(COMMAND, command))

    def apply(self, state: Party, event: Json) -> Party:
        return after(state, event)

    def public_view(self, state: Party, moment: Moment) -> Json:
        return table_view(state, moment)

    def own_view(self, state: Party, viewer_id: str, moment: Moment) -> Json:
        return {"you": own_view(Rights(state, viewer_id, moment))}

    def listing(self, state: Party) -> Listing:
        seated = [state.participants[player] for player in state.game.seating]
        phones = {state.host, *(player.phone for player in seated if player.phone)}
        return Listing(
            members=frozenset(() if state.game.ending else phones),
            card={"room": state.room, "names": [player.name for player in seated]},
        )

    def is_unordered(self, command: Json) -> bool:
        return command.get("type") in UNORDERED

    def due(self, state: Party, moment: Moment) -> float | None:
        closings = (races.closes_at(state, race, moment) for race in state.game.races)
        return min(closings, default=None)

    def act(self, state: Party, moment: Moment) -> Json | None:
        for race in state.game.races:
            if races.closes_at(state, race, moment) <= moment.now:
                return stamped(races.verdict(state, race, moment), moment)
        return None
