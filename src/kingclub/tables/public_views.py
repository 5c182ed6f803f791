"""A table's public view as JSON, carried on from one event to the next where its game can."""

from collections.abc import Mapping
from typing import Any, Generic

from kingclub.hosting import Context, HostedGame, State
from kingclub.runtime import dump_json


class PublicViews(Generic[State]):
    __slots__ = ("_event", "_game", "_next_state", "_rest", "_state", "_view")

    def __init__(self, game: HostedGame[Any, State, Any, Any]) -> None:
        self._game = game
        self._state: State | None = None
        """The one that was shown last."""
        self._view: Mapping[str, object] = {}
        """Its whole view, or only the keys that the game has been changing."""
        self._rest = b""
        """The other keys, once they have been set apart: an object that lacks its closing brace."""
        self._event: object = None
        self._next_state: State | None = None
        """What that event made of the state shown last."""

    def note(self, before: State, event: object, after: State) -> None:
        self._event, self._next_state = event, after if before is self._state else None

    def json_of(self, state: State, context: Context) -> bytes:
        changes = None
        if state is self._next_state:
            changes = self._game.view_changes(self._view, self._event, state, context)
        if not changes:
            self._view, self._rest = self._game.public_view(state, context), b""
            self._state, self._next_state = state, None
            return dump_json(self._view)
        if not self._rest:
            rest = {key: value for key, value in self._view.items() if key not in changes}
            self._rest = dump_json(rest)[:-1] + (b"," if rest else b"")
        self._view, self._state, self._next_state = changes, state, None
        return self._rest + dump_json(changes)[1:]
