"""What a browser is sent about a King table. `js/table/types.js` is generated from these."""

from collections.abc import Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

from kingclub.admission.attendance import HostView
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
    anticlockwise: bool
    opening_card: str | None
    """Whoever is dealt it chooses first, and nobody draws for the deal."""


class Down(TypedDict):
    base: int
    per_trick: int


class Auction(TypedDict):
    kind: str
    down: Down | None
    """Null if the deal cannot be played down."""


class Contract(TypedDict):
    name: str
    prices: Mapping[str, int]
    duties: Sequence[str]
    auction: Auction | None
    wins_at: NotRequired[int]
    """So many tricks make King."""


class Offer(Contract):
    moves: Sequence[str]
    open: bool


class Sale(TypedDict):
    seller: int
    buyer: int
    price: int
    bid: str
    """The offer as a move."""
    nulos: bool
    cost: int
    """The points that change hands."""


class Bargaining(TypedDict):
    owner: int
    accepted: bool
    gains: Mapping[str, int]
    """For each call with a price, what it would add to its caller's score."""
    split: Sequence[int] | None
    """Each seat's score, where a deal can be shared out unplayed."""


class ShownHand(TypedDict):
    seat: int
    cards: Sequence[str]


class DealMarks(TypedDict):
    known_as: NotRequired[str]
    """The call that the deal is named after, if not its trumps: nulos, or a split."""
    void: NotRequired[str]
    """Why the deal does not count."""


class LeftToName(TypedDict):
    penalties: int
    trumps: int


class Trick(TypedDict):
    leader: int
    cards: Sequence[str]
    winner: int | None


class Board(DealMarks):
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
    bargaining: NotRequired[Bargaining]
    """Until the auction is over."""
    shown: NotRequired[Sequence[ShownHand]]
    """The hands that made the deal void."""
    down: bool
    trick: Trick
    tricks: Sequence[Trick]
    unplayed: Mapping[str, str]
    """For each suit, the ranks that nobody has played yet."""
    voids: Sequence[Sequence[str]]
    """For each seat, the suits it has failed to follow."""
    tally: Mapping[str, Sequence[int]]
    still_out: Mapping[str, int]
    scores: Sequence[int]


class SheetRow(DealMarks):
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


class ChangingView(TypedDict):
    """The part of the public view that a card can change."""

    stage: Stage
    paused: bool
    deadline: float | None
    """When the table moves on by itself."""
    clock_starts_at: float | None
    handed_over: bool
    """The others have given this turn to a bot."""
    seats: Sequence[Occupant]
    board: Board | None
    undo: UndoRequest | None


class PublicView(ChangingView):
    game_id: str | None
    rules: RuleSet
    friends: bool
    title: str
    is_rematch: bool
    is_locked: NotRequired[bool]
    """Closed to latecomers."""
    draw: Sequence[tuple[int, str]]
    deal_number: int
    """As players count: a void deal and its redeal have the same."""
    deals_dealt: int
    """Void ones too, so it tells deals apart."""
    sheet: Sequence[SheetRow]
    game_finished: bool
    """By its rules. A lesson or a practice deal stops short of that."""
    totals: Sequence[int]
    places: Sequence[int]
    left_to_name: NotRequired[Sequence[LeftToName]]
    """For each seat, where penalties and trumps are rationed."""
    outright_winner: NotRequired[int]
    """The seat that has made King."""
    came_out: NotRequired[Sequence[bool]]
    """For each seat at the end, under rules that speak of it."""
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
    hosting: NotRequired[HostView]
    tip: NotRequired[Tip]
    """In the lesson."""


class View(PublicView, OwnView):
    pass
