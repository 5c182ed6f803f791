"""The messages of a table's socket. `lib/protocol.js` is generated from these types."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NotRequired, TypedDict

from kingclub.hosting import Json
from kingclub.runtime import dump_json, load_json

_LONGEST_COMMAND_ID = 40


@dataclass(frozen=True, slots=True)
class Command:
    id: str
    """Sending it again is harmless."""
    seq: int
    """That of the last view seen."""
    command: Json
    """Unchecked: only the game knows its commands."""


@dataclass(frozen=True, slots=True)
class React:
    react: str


@dataclass(frozen=True, slots=True)
class Ping:
    ping: int


ClientMessage = Command | React | Ping


@dataclass(frozen=True, slots=True)
class Malformed:
    id: str | None
    """The command's, if that much could be read."""


class ViewMessage(TypedDict):
    type: Literal["view"]
    seq: int
    now: float
    """The server's time, in seconds."""
    view: object
    """All that this person may know, in the game's own type."""
    member: str
    """This person's handle."""
    ack: NotRequired[str]
    """The id of their command, once it is durable."""


class Explanation(TypedDict):
    reason: str
    """The key of the message."""
    message: str


class RefusedMessage(Explanation):
    type: Literal["refused"]
    id: str | None


class ClosedMessage(Explanation):
    type: Literal["closed"]
    final: bool
    """Whether connecting again is useless."""


class ReactionMessage(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: str


class SwitchedMessage(TypedDict):
    type: Literal["switched"]
    watcher: str | None
    """The name of the member whom the browser has switched to."""
    player: str | None
    """The name of another of its members, who plays at this table."""
    handle: str
    """That player's."""


class PongMessage(TypedDict):
    type: Literal["pong"]


ServerMessage = (
    ViewMessage | RefusedMessage | ClosedMessage | ReactionMessage | SwitchedMessage | PongMessage
)


def parse(text: str) -> ClientMessage | Malformed:
    command_id = None
    try:
        data = load_json(text)
    except ValueError:
        return Malformed(None)
    if isinstance(data, dict):
        given, seq, command = data.get("id"), data.get("seq"), data.get("command")
        if isinstance(given, str) and len(given) <= _LONGEST_COMMAND_ID and given.isprintable():
            command_id = given
        if command_id and isinstance(seq, int) and isinstance(command, dict):
            return Command(command_id, seq, command)
    match data:
        case {"react": str(reaction)}:
            return React(reaction)
        case {"ping": int(number)}:
            return Ping(number)
    return Malformed(command_id)


class ViewEncoder:
    """Writes a ViewMessage for each subscriber. What the whole table shares is encoded once."""

    def __init__(self, seq: int, now: float, public: bytes) -> None:
        self._start = b'{"type":"view","seq":%d,"now":%b,"view":%b' % (
            seq,
            dump_json(now),
            public.removesuffix(b"}"),
        )

    def message(self, own: Mapping[str, object], member: str, ack: str | None) -> bytes:
        end = {"view": own, "member": member}
        if ack is not None:
            end["ack"] = ack
        return self._start + dump_json(end).replace(b'{"view":{', b"," if own else b"", 1)
