"""What a game must offer to be played at a table. Pure, so that the games can be too.

A table's truth is its log of events. `open` and `decide` may use the time and chance, and write
what came of them into an event; `begin` and `apply` only replay events, and so give the same state
on every server, after every restart, and in every later release.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from kingclub.admission.attendance import Attendance
from kingclub.admission.state import Admission
from kingclub.log_format import LogFormat
from kingclub.refusal import Refusal

Json = dict[str, Any]
"""Only for input that is yet to be checked, and a listing, whose keys each game chooses."""
Setup = TypeVar("Setup")
State = TypeVar("State")
Opening = TypeVar("Opening")
Event = TypeVar("Event")

DAY = 24 * 60 * 60


@dataclass(frozen=True, slots=True)
class Person:
    """Who is acting, as their cookie says. The id is not for other people's eyes."""

    id: str
    name: str | None
    """None until they have joined the club under a name."""


class Context(NamedTuple):
    """The world outside the table, as far as a game may know it."""

    now: float
    chance: Random
    present: frozenset[str] = frozenset()
    """The ids of those who have the table open."""
    left_at: Mapping[str, float] | None = None
    watched_since: float = 0.0
    """When the table last woke from having nobody present."""
    arrived_at: Mapping[str, float] | None = None

    def present_since(self, person_id: str) -> float:
        """For somebody who is present."""
        return (self.arrived_at or {}).get(person_id, self.watched_since)

    def absent_since(self, person_id: str) -> float:
        """For somebody who is not present. Time with nobody at the table does not count."""
        return max((self.left_at or {}).get(person_id, 0.0), self.watched_since)


@dataclass(frozen=True, slots=True)
class BotTurn:
    """A seat must move. The game adds what a bot may know, and the host asks the bot."""

    seat: int
    not_before: float
    """The move is held back until then, so that the time it took tells nothing."""


@dataclass(frozen=True, slots=True)
class Listing:
    """What is indexed about a table, so that it can be found without being replayed."""

    members: frozenset[str]
    """Whose unfinished table this is; empty once it is over."""
    summary: Json
    """Public facts to show in a list of tables. Keep it steady: each change is a write."""
    public: bool = False


class HostedGame(ABC, Generic[Setup, State, Opening, Event]):
    kind: ClassVar[str]
    log_format: LogFormat[Opening, Event]
    idle_seconds: ClassVar[int]
    """A table with no event for this long expires."""
    reactions: ClassVar[frozenset[str]] = frozenset()
    """The canned reactions. They are passed on, and neither stored nor sequenced."""
    new_game_commands: ClassVar[frozenset[str]] = frozenset()
    """The types of command that are refused when the log may have no room for another game."""
    finishing_commands: ClassVar[frozenset[str]] = frozenset()
    """The types that even a full log takes. On their own they must come to an end."""

    @abstractmethod
    def open(self, setup: Setup, host: Person, context: Context) -> Opening:
        """The first event of a new table. Raises Refusal."""

    @abstractmethod
    def begin(self, opening: Opening, table_id: str) -> State:
        """The state after the first event."""

    @abstractmethod
    def decide(self, state: State, command: Json, by: Person, context: Context) -> Event | None:
        """The event that an untrusted command leads to, if it changes anything. Raises Refusal."""

    @abstractmethod
    def apply(self, state: State, event: Event) -> State:
        """The next state. The old one must be left as it was: the write may yet fail."""

    @abstractmethod
    def public_view(self, state: State, context: Context) -> Mapping[str, object]:
        """What anyone with the table's link may know. It is never empty."""

    @abstractmethod
    def own_view(self, state: State, viewer_id: str, context: Context) -> Mapping[str, object]:
        """What this person is shown besides, under other keys."""

    @abstractmethod
    def listing(self, state: State) -> Listing: ...

    def view_changes(
        self, earlier: Any, event: Event, state: State, context: Context
    ) -> Mapping[str, object] | None:
        """A quick way to `public_view` after this event: some of its keys, always the same ones.

        `earlier` has their values from just before it. None if another key may have changed.
        """
        return None

    def own_views(
        self, state: State, viewer_ids: Sequence[str], context: Context
    ) -> Sequence[Mapping[str, object]]:
        """`own_view` for each. A game may work out once what they have in common."""
        return [self.own_view(state, viewer_id, context) for viewer_id in viewer_ids]

    def view_expires(self, state: State, context: Context) -> float | None:
        """When time alone next changes somebody's view, which is then sent again."""
        return None

    def admits(self, state: State, person_id: str) -> bool:
        """Whether a table of this kind is for this person's eyes at all."""
        return True

    def admission(self, state: State) -> Admission | None:
        """Whom its host lets in. Asked at every move; the same object until that changes."""
        return None

    def attendance(self, state: State, context: Context) -> Attendance | None:
        """None where nobody keeps order."""
        return None

    def check_admits(self, state: State, person_id: str) -> None:
        """Before anything of the table is shown. Raises Refusal."""
        if not self.admits(state, person_id):
            raise Refusal("tables.private")
        if (admission := self.admission(state)) and not admission.may_watch(person_id):
            raise admission.refusal(person_id)

    def is_listed_alike(self, before: State, after: State) -> bool:
        """A quick way to tell that an event has left the listing as it was. In doubt, False."""
        return False

    def is_unordered(self, command: Json) -> bool:
        """Whether the command stands even if its sender had not seen the latest event."""
        return False

    def reacting_seat(self, state: State, person_id: str) -> int | None:
        """The seat from which this person's reactions come; None if they may send none."""
        return None

    def due(self, state: State, context: Context) -> float | None:
        """When the game next acts by itself. Asked only while somebody has the table open."""
        return None

    def act(self, state: State, context: Context) -> Event | BotTurn | None:
        """What the game does when it is due. Dropped if another event comes first."""
        return None

    def bot_moved(self, move: str, context: Context) -> Event:
        """The event for a bot's answer. Only a game whose `act` gives a BotTurn needs it."""
        raise NotImplementedError

    def expire(self, state: State, context: Context) -> Event | None:
        """A last event before an idle table is removed."""
        return None

    def outcomes(self, before: State, after: State, at: float) -> Sequence[object]:
        """Facts for the club's books, stored in the same transaction as the event."""
        return ()


AnyGame = HostedGame[Any, Any, Any, Any]
