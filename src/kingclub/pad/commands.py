"""What the keeper of a pad may ask for. A checked command is stored as its own event."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from kingclub.checked import Shape
from kingclub.king.cards import SEATS
from kingclub.pad.written_deal import SeatNumber, WrittenDeal

Names = Annotated[list[str], Field(min_length=len(SEATS), max_length=len(SEATS))]


class Setup(Shape):
    rules: str
    options: dict[str, bool | str] = Field(default_factory=dict)
    names: Names
    first_dealer: SeatNumber | None = None
    """Drawn by lot if not given."""


class Write(Shape):
    """`write` adds the next deal, and `correct` replaces an earlier one."""

    type: Literal["write", "correct"]
    deal: int
    entry: WrittenDeal


class Name(Shape):
    """Shows everybody which contract is being played, or with None that it is not yet named."""

    type: Literal["name"]
    deal: int
    contract: str | None


class Players(Shape):
    type: Literal["players"]
    names: Names
    first_dealer: SeatNumber


class Undo(Shape):
    type: Literal["undo"]


class Shelve(Shape):
    """Takes an unfinished pad off its keeper's list, until it is next written in."""

    type: Literal["shelve"]


Command = Write | Name | Players | Undo | Shelve

SETUP = TypeAdapter(Setup)
COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
