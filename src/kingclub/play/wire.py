"""What a browser is sent about a King table. `js/table/types.js` is generated from these."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from kingclub.king.contracts import Item
from kingclub.king.moves import Phase
from kingclub.play.state import Stage

Action = Literal[
    "start", "undo", "hint", "fast_forward", "hand_over", "read", "rematch", "accept", "confirm"
]


class RuleSet(TypedDict):
    name: str
    own_title: str | None
    unit: str
    deal_count: int
    deck: Mapping[str, str]
    """For each suit, its ranks from the highest: `AKQJT987`."""
    hand_size: int


class Down(TypedDict):
    base: int
    per_trick: int


class Auction(TypedDict):
    down: Down | None
    """Null if the deal cannot be played down."""


class Contract(TypedDict):
    name: str
    prices: Mapping[Item, int]
    duties: Sequence[str]
    auction: Auction | None


class Offer(Contract):
    moves: Sequence[str]
    open: bool


class Sale(TypedDict):
    seller: int
    buyer: int
    price: int


class Trick(TypedDict):
    leader: int
    cards: Sequence[str]
    winner: int | None


class Board(TypedDict):
    dealer: int
    phase: Phase
    turn: int | None
    move_count: int
    contract: Contract | None
    offers: NotRequired[Sequence[Offer]]
    choices: Sequence[str]
    """Every call of the present step, outbid ones too."""
    calls: Sequence[tuple[int, str]]
    trump: str | None
    sale: Sale | None
    down: bool
    trick: Trick
    tricks: Sequence[Trick]
    unplayed: Mapping[str, str]
    """For each suit, the ranks that nobody has played yet."""
    voids: Sequence[Sequence[str]]
    """For each seat, the suits it has failed to follow."""
    tally: Mapping[Item, Sequence[int]]
    still_out: Mapping[Item, int]
    scores: Sequence[int]


class SheetRow(TypedDict):
    contract: str
    trump: str | None
    down: bool
    scores: Sequence[int]


class Occupant(TypedDict):
    name: str | None
    character: str | None
    """Null where a person sits."""
    absent: bool
    away: bool
    """Absent for so long that a bot stands in."""
    invited: bool
    """To a rematch, and has not answered."""
    ready: bool
    cards: int


class UndoRequest(TypedDict):
    number: int
    seat: int
    agreed: Sequence[int]
    cards: int
    """How many would go back."""
    calls: int


class Link(TypedDict):
    label: str
    """The key of its message."""
    path: str


class Tip(TypedDict):
    advice: str
    card: str
    top: str | None


class PublicView(TypedDict):
    stage: Stage
    game_id: str | None
    rules: RuleSet
    friends: bool
    title: str
    is_rematch: bool
    paused: bool
    deadline: float | None
    """When the table moves on by itself."""
    clock_starts_at: float | None
    handed_over: bool
    """The others have given this turn to a bot."""
    seats: Sequence[Occupant]
    draw: Sequence[tuple[int, str]]
    deal_number: int
    board: Board | None
    sheet: Sequence[SheetRow]
    game_finished: bool
    """By its rules. A lesson or a practice deal stops short of that."""
    totals: Sequence[int]
    places: Sequence[int]
    undo: UndoRequest | None
    next_steps: Sequence[Link]
    """Where to go once the game is over. The last is the one to recommend."""


class OwnView(TypedDict):
    you: int | None
    """Null for a spectator."""
    hand: Sequence[str]
    legal: Sequence[str]
    objections: Mapping[str, str]
    """For each illegal card, its message's key."""
    booked: bool
    may: Sequence[Action]
    undo_forfeits: bool
    """With nobody to ask, an undo would make the game practice."""
    open_seats: Sequence[int]
    tip: NotRequired[Tip]
    """In the lesson."""


class View(PublicView, OwnView):
    pass
