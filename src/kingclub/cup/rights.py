"""Who may press what. Nobody's absence may stop the party, so others can stand in for them."""

from dataclasses import dataclass

from kingclub.cup import events
from kingclub.cup.state import Party, Turn
from kingclub.hosting import Context
from kingclub.refusal import Refusal

PATIENCE_SECONDS = 30
"""A phone can be asleep and still connected; after this long anyone may act for its owner."""


def awaited(turn: Turn) -> int:
    """The player whose move it is."""
    if turn.task:
        return turn.task.speaker
    return turn.to_wedge.player if turn.to_wedge else turn.player


def has_phone_on(party: Party, player: int, context: Context) -> bool:
    return party.participants[player].phone in context.present


@dataclass(frozen=True, slots=True)
class Rights:
    party: Party
    person_id: str
    context: Context

    @property
    def player(self) -> int | None:
        return self.party.player_at(self.person_id)

    @property
    def is_host(self) -> bool:
        return self.person_id == self.party.host

    @property
    def takes_part(self) -> bool:
        return self.is_host or self.player is not None

    @property
    def manages(self) -> bool:
        return self.is_host or (self.takes_part and self.party.host not in self.context.present)

    def stamp(self) -> events.Stamp:
        return events.stamp(self.context, self.player)

    def speaks_for(self, player: int) -> bool:
        """For what only a player can say about themselves."""
        has_no_phone = self.party.participants[player].phone is None
        return self.player == player or (self.takes_part and has_no_phone)

    def wait_to_act_for(self, player: int) -> float | None:
        """Seconds until this person may make the player's move; None for never."""
        if not self.takes_part:
            return None
        if self.is_host or self.player == player:
            return 0
        if not has_phone_on(self.party, player, self.context):
            return 0
        return max(0, self.party.moved_at + PATIENCE_SECONDS - self.context.now)

    def require_part(self) -> None:
        if not self.takes_part:
            raise Refusal("cup.refusal.watching")

    def require_manager(self) -> None:
        if not self.manages:
            raise Refusal("cup.refusal.host_only")

    def require_acting_for(self, player: int) -> None:
        if self.wait_to_act_for(player) != 0:
            raise Refusal("cup.refusal.not_your_move", name=self.party.name_of(player))

    def require_seated(self, player: int) -> None:
        if player not in self.party.game.seating:
            raise Refusal("cup.refusal.no_such_player")
