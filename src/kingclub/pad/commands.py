"""What the keeper of a pad may ask for."""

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


class SheetCommand(Shape):
    revision: int | None = None
    """The revision of the sheet that the keeper saw. On any other the command is refused."""


class Write(SheetCommand):
    """`write` adds the next deal, and `correct` replaces an earlier one."""

    type: Literal["write", "correct"]
    deal: int
    entry: WrittenDeal


class Exchange(SheetCommand):
    """Corrects two deals that were written under each other's contracts."""

    type: Literal["exchange"]
    deal: int
    entry: WrittenDeal
    other_deal: int
    other_entry: WrittenDeal


class NameContract(Shape):
    """Shows everybody which contract is being played, or with None that it is not yet named."""

    type: Literal["name"]
    deal: int
    contract: str | None


class ChangePlayers(SheetCommand):
    type: Literal["players"]
    names: Names
    first_dealer: SeatNumber
    from_seats: list[int] | None = None
    """For each seat, the seat whose scores it takes. Needed if anybody's score would change."""


class Undo(SheetCommand):
    type: Literal["undo"]


class Shelve(Shape):
    """Takes an unfinished pad off its keeper's list, until it is next written in."""

    type: Literal["shelve"]


Command = Write | Exchange | NameContract | ChangePlayers | Undo | Shelve

SETUP = TypeAdapter(Setup)
COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])
