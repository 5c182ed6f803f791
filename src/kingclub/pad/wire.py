"""What the server sends about a pad. Deals and seats are counted from 0."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from kingclub.king.auction import Down
from kingclub.pad.seating import ScoreChanges
from kingclub.pad.written_deal import WrittenDeal


class ItemView(TypedDict):
    name: str
    price: int
    supply: int
    card: str | None
    """If the item is one card, so that only its taker is asked for."""


class BidView(TypedDict):
    price: int
    nulos: int | None
    """How many, for an offer in nulos."""
    down: bool | None
    """The way of playing that it binds the deal to, if it does."""


class AuctionView(TypedDict):
    bids: list[BidView]
    down: Down | None
    has_nulos: bool
    """Down is called nulos, and has no trumps."""
    split: list[int] | None
    """What the owner scores in a split, and what each of the others does."""


class Roles(TypedDict):
    """What two seats do in a deal, as keys under `pad.deal` in the words."""

    dealer: str
    chooser: str | None


class ContractView(TypedDict):
    items: list[ItemView]
    worth: int
    is_penalty: bool
    duties: Sequence[str]
    roles: Roles
    trump_choices: Sequence[str]
    cards_seen: int | None
    auction: AuctionView | None
    redeal: str | None
    may_go_unplayed: bool
    wins_at: int | None


class RowResult(TypedDict):
    entry: WrittenDeal
    void: str | None
    scores: Sequence[int]
    totals: Sequence[int]


class SheetRow(TypedDict):
    number: int
    """As the players count, from 1. A void deal and its redeal have the same."""
    dealer: int
    chooser: int
    contract: NotRequired[str]
    due: NotRequired[int]
    """What the totals must add up to after this deal."""
    ends_penalties: NotRequired[bool]
    open: NotRequired[list[str]]
    """The contracts that this deal may be written as."""
    buyers: NotRequired[dict[str, list[int]]]
    """Who may buy, under each contract that has an auction."""
    exchanges: NotRequired[list[int]]
    """The deals that it may exchange contracts with."""
    result: NotRequired[RowResult]


class QuotasView(TypedDict):
    may_name: dict[str, list[int]]
    """For each contract, how many more times each seat may name it."""
    groups: list[list[int]]
    """The same, for each limit on several contracts together."""
    table_limit: int | None


class SheetView(TypedDict):
    unit: str
    contracts: dict[str, ContractView]
    roles: Roles
    """Until the contract is known."""
    names: Sequence[str]
    player_ids: Sequence[int]
    """Each stays with its player through new seats and names."""
    written: int
    """Void deals too."""
    deal_count: int
    deals: list[SheetRow]
    """After an early end, only those that were played."""
    totals: Sequence[int]
    places: Sequence[int]
    outright_winner: int | None
    came_out: Sequence[bool] | None
    opening_card: str | None
    """Whoever is dealt it names the first contract."""
    trumps_from: int
    """No trumps are named in this many deals at the start."""
    final_sum: int
    quotas: QuotasView | None
    """Only where the players name the contracts."""


class LastStep(TypedDict):
    type: str
    deals: list[int]
    changes: ScoreChanges | None
    """What undoing a change of players would do."""


class PublicView(SheetView):
    opened_at: float
    revision: int
    named: str | None
    undoes: LastStep | None


class OwnView(TypedDict):
    keeper: bool
    """Whether this browser may write."""


class View(PublicView, OwnView):
    pass


class Summary(TypedDict):
    """What tells a pad from others in a list."""

    rules: str
    own_title: str | None
    unit: str
    names: Sequence[str]
    totals: Sequence[int]
    written: int
    deal_count: int
