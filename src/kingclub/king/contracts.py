"""What a contract is made of: prices, a lead ban and forced plays, from a closed vocabulary."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from kingclub.king.auction import Auction, Down
from kingclub.king.cards import FULL_DECK, HEARTS, KING_OF_HEARTS, Card, of_suit
from kingclub.king.dealers_auction import DealersAuction
from kingclub.king.moves import TRUMP_MOVES, Move
from kingclub.king.owners_auction import BrazilianAuction, PortugueseAuction


class Item(StrEnum):
    """A kind of thing that counts."""

    TRICKS = "tricks"
    HEARTS = "hearts"
    BOYS = "boys"
    JACKS = "jacks"
    KINGS = "kings"
    GIRLS = "girls"
    KING = "king"
    LAST_TWO = "last-two"


ITEM_CARDS: dict[Item, frozenset[Card]] = {
    Item.HEARTS: frozenset(of_suit(FULL_DECK, HEARTS)),
    Item.BOYS: frozenset(card for card in FULL_DECK if card[0] in "JK"),
    Item.JACKS: frozenset(card for card in FULL_DECK if card[0] == "J"),
    Item.KINGS: frozenset(card for card in FULL_DECK if card[0] == "K"),
    Item.GIRLS: frozenset(card for card in FULL_DECK if card[0] == "Q"),
    Item.KING: frozenset({KING_OF_HEARTS}),
}

KINDS_OF_BOYS = (Item.BOYS, Item.JACKS, Item.KINGS)

_AIMS = ("tricks", "hearts", "boys", "girls", "king", "last-two", "everything")
CONTRACT_NAMES = frozenset({*(f"{way}-{aim}" for way in ("no", "take") for aim in _AIMS), "trumps"})
"""What a contract may be called. Each has its name in `words`."""


class LeadBan(StrEnum):
    HEARTS = "hearts"
    UNBROKEN_HEARTS = "unbroken-hearts"
    TRUMPS = "trumps"
    UNBROKEN_TRUMPS = "unbroken-trumps"


class Discard(StrEnum):
    """What a player who cannot follow suit must play, if they hold it."""

    KING = "king"
    KING_OR_HEART = "king-or-heart"
    COUNTED = "counted"
    TRUMP = "trump"


class Beat(StrEnum):
    """When a player who can beat the best card of the trick must. Each includes the one before."""

    TRUMP_LED = "trump-led"
    TRUMPS = "trumps"
    """Also when ruffing after somebody else has."""
    ALWAYS = "always"
    """Also when following a plain suit that nobody has ruffed."""


class Trumps(StrEnum):
    """How the trump suit is settled."""

    NAMED = "named"
    AUCTION = "auction"
    BRAZILIAN = "brazilian"
    PORTUGUESE = "portuguese"


AUCTIONS: dict[Trumps | None, type[Auction]] = {
    Trumps.AUCTION: DealersAuction,
    Trumps.BRAZILIAN: BrazilianAuction,
    Trumps.PORTUGUESE: PortugueseAuction,
}


class Redeal(StrEnum):
    """What makes a deal void."""

    NO_HONOURS = "no-honours"
    """A hand has no ace, king, queen or jack."""
    BARE_KING = "bare-king"
    """A hand has the king or ace of hearts, and no lower heart."""
    ONE_EACH = "one-each"
    """Every seat ends with just one of the things that count."""


@dataclass(frozen=True)
class Contract:
    name: str
    prices: dict[Item, int]
    """What each item adds to its taker's score: negative in a `no-` contract."""
    lead_ban: LeadBan | None = None
    discard: Discard | None = None
    drop_under: bool = False
    """A card that counts must be played under a higher card of the suit led."""
    chooser_is_free: bool = False
    """The lead ban and the discard do not bind the seat that named trumps."""
    trumps: Trumps | None = None
    cards_seen: int | None = None
    """How many cards each seat holds while trumps are named, if not the whole hand."""
    down: Down | None = None
    redeal: Redeal | None = None
    wins_at: int | None = None
    """A seat that takes this many tricks wins the game, which ends with the deal."""
    must_beat: Beat | None = None
    king_on_hearts: bool = False
    """The king of hearts must be played when somebody else leads a heart."""

    @cached_property
    def auction(self) -> Auction | None:
        kind = AUCTIONS.get(self.trumps)
        return kind(self.prices[Item.TRICKS], self.down) if kind else None

    @property
    def trump_choices(self) -> tuple[Move, ...]:
        if self.auction:
            return self.auction.trump_choices
        return TRUMP_MOVES if self.trumps else ()

    @property
    def naming_moves(self) -> tuple[Move, ...]:
        """How a player chooses it: by its name, or by naming the trump suit at once."""
        return TRUMP_MOVES if self.trumps is Trumps.NAMED else (self.name,)

    @cached_property
    def card_values(self) -> dict[Card, int]:
        """The cards that count, each with all its prices added up."""
        values: dict[Card, int] = {}
        for item, price in self.prices.items():
            for card in ITEM_CARDS.get(item, ()):
                values[card] = values.get(card, 0) + price
        return values

    @cached_property
    def duties(self) -> tuple[str, ...]:
        """The restrictions, by the names that `words` explains them under."""
        in_force = {
            f"lead_ban.{self.lead_ban}": self.lead_ban,
            f"discard.{self.discard}": self.discard,
            "drop_under": self.drop_under,
            "king_on_hearts": self.king_on_hearts,
            f"must_beat.{self.must_beat}": self.must_beat,
            "chooser_is_free": self.chooser_is_free,
        }
        return tuple(name for name, applies in in_force.items() if applies)

    @property
    def is_penalty(self) -> bool:
        return sum(self.prices.values()) < 0

    def outright_winner(self, tally: Mapping[Item, Sequence[int]]) -> int | None:
        if self.wins_at is None or max(tricks := tally[Item.TRICKS]) < self.wins_at:
            return None
        return tricks.index(max(tricks))
