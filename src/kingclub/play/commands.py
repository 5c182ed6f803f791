"""What a person may ask of a King table."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from kingclub.admission.decisions import ADMISSION_COMMANDS, AdmissionCommand
from kingclub.checked import Shape, tagged_union
from kingclub.hosting import Json


class Sit(Shape):
    type: Literal["sit"]
    seat: Annotated[int, Field(ge=0)] | None = None
    on_time: bool = False
    """The sender expects a booked game, so the seat is refused if the game has begun."""


class MakeMove(Shape):
    type: Literal["move"]
    move: str


class Undo(Shape):
    type: Literal["undo"]
    forfeit: bool = False
    """The sender has been warned that, with nobody to ask, it makes the game practice."""


class Vote(Shape):
    type: Literal["vote"]
    agree: bool
    request: int | None = None
    """Ties the answer to the request that was read, since it may arrive late."""


class Ready(Shape):
    type: Literal["ready"]
    deals_done: int
    """Ties the answer to the summary that was read, since it may arrive late."""


class Plain(Shape):
    type: Literal[
        "start",
        "leave",
        "forfeit",
        "fast_forward",
        "rematch",
        "accept",
        "decline",
        "hand_over",
        "read",
    ]


OtherCommand = Sit | Undo | Vote | Ready | Plain | AdmissionCommand
Command = MakeMove | OtherCommand
COMMAND: TypeAdapter[Command] = tagged_union(Command)
FINISHING = frozenset(
    {"accept", "decline", "ready", "move", "fast_forward", "hand_over", "read", "vote", "leave"}
)
"""Those that bring a game nearer its end, and so cannot fill a log by themselves."""
_UNORDERED = (
    "sit",
    "ready",
    "start",
    "leave",
    "forfeit",
    "fast_forward",
    "rematch",
    "accept",
    "decline",
    *ADMISSION_COMMANDS,
)


def is_unordered(command: Json) -> bool:
    kind = command.get("type")
    return kind in _UNORDERED or (kind == "vote" and command.get("request") is not None)
