"""What a pad's log holds. The keys are stored, so they never change."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from kingclub.checked import Shape
from kingclub.pad.written_deal import WrittenDeal


class DealWritten(Shape):
    """`write` adds the next deal, and `correct` replaces an earlier one."""

    type: Literal["write", "correct"]
    deal: int
    entry: WrittenDeal


class ContractsExchanged(Shape):
    """Two corrections in one step, where neither would be allowed without the other."""

    type: Literal["exchange"] = "exchange"
    deal: int
    entry: WrittenDeal
    other_deal: int
    other_entry: WrittenDeal


class ContractNamed(Shape):
    type: Literal["name"] = "name"
    deal: int
    contract: str | None


class PlayersChanged(Shape):
    """The scores stay in their columns."""

    type: Literal["players"] = "players"
    names: list[str]
    first_dealer: int


class PlayersReseated(Shape):
    type: Literal["reseat"] = "reseat"
    names: list[str]
    first_dealer: int
    from_seats: list[int]
    """For each seat, the seat whose scores move to it."""


class StepUndone(Shape):
    type: Literal["undo"] = "undo"


class PadShelved(Shape):
    type: Literal["shelve"] = "shelve"


SheetEvent = DealWritten | ContractsExchanged | PlayersChanged | PlayersReseated
PadEvent = SheetEvent | ContractNamed | StepUndone | PadShelved

EVENT: TypeAdapter[PadEvent] = TypeAdapter(Annotated[PadEvent, Field(discriminator="type")])
