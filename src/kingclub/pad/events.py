"""What a pad's log holds. The keys are stored, so they never change."""

from typing import Annotated, Literal

from kingclub.king.rules import RuleData
from kingclub.log_format import LogFormat, MayHoldNames, stored
from kingclub.pad.written_deal import WrittenDeal

Names = Annotated[tuple[str, ...], MayHoldNames()]


@stored
class PadOpened:
    keeper: str
    at: float
    rules: RuleData
    names: Names
    first_dealer: int


@stored
class DealWritten:
    """`write` adds the next deal, and `correct` replaces an earlier one."""

    type: Literal["write", "correct"]
    deal: int
    entry: WrittenDeal


@stored
class ContractsExchanged:
    """Two corrections in one step, where neither would be allowed without the other."""

    type: Literal["exchange"] = "exchange"
    deal: int
    entry: WrittenDeal
    other_deal: int
    other_entry: WrittenDeal


@stored
class ContractNamed:
    type: Literal["name"] = "name"
    deal: int
    contract: str | None


@stored
class PlayersChanged:
    """The scores stay in their columns."""

    type: Literal["players"] = "players"
    names: Names
    first_dealer: int


@stored
class PlayersReseated:
    type: Literal["reseat"] = "reseat"
    names: Names
    first_dealer: int
    from_seats: tuple[int, ...]
    """For each seat, the seat whose scores move to it."""


@stored
class StepUndone:
    type: Literal["undo"] = "undo"


@stored
class PadShelved:
    type: Literal["shelve"] = "shelve"


SheetEvent = DealWritten | ContractsExchanged | PlayersChanged | PlayersReseated
PadEvent = SheetEvent | ContractNamed | StepUndone | PadShelved

LOG_FORMAT: LogFormat[PadOpened, PadEvent] = LogFormat(PadOpened, PadEvent)
