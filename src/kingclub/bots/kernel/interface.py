"""What the search asks of a kernel, and the data that passes between them.

Arguments are numbers, contiguous arrays and tuples of those, and results come back in arrays, so a
back end needs no Python objects.
"""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Weights = NDArray[np.int16]
"""A row of `WIDTH` for each value of each feature, in which `WEIGHT_ONE` stands for 1."""
Rng = NDArray[np.uint64]
"""The state of the kernel's random generator: one number."""

MAX_SEATS = 4
SUIT_COUNT = 4
SUIT_LENGTH = 13
SUIT_BITS = 16
CARD_BITS = SUIT_COUNT * SUIT_BITS
FIRST_SUIT = (1 << SUIT_LENGTH) - 1

WIDTH = 64
"""The neurons of the policy's hidden layer."""
WEIGHT_ONE = 256
STAKE_PARTS = 48
"""The policy sees what a card or a trick is worth in these parts of the deal's stake."""
PART_BITS = 32

NOBODY = -1
NO_CARD = -1
"""In place of a first card: whoever is to move plays by the policy."""
AT_RANDOM = 1000.0
"""The temperature of a player who ignores the policy. At 0 a player takes its first choice."""


class DealRules(NamedTuple):
    """A contract as numbers. From `deck` to `special`, and the last two, are sets of cards."""

    deck: int
    trumps: int
    banned: int
    """May not be led."""
    ban_lifters: int
    """Once one of these has been played, the ban is over."""
    owed: int
    """Must be played by a seat that cannot follow suit."""
    dropped: int
    """Must be played under a higher card of the suit led."""
    counted: int
    cheapest: int
    """The counted cards of the smallest value."""
    dearest: int
    """Those of the largest value, where values differ."""
    special: int
    """The suit that is not like the others: trumps, or hearts when they count."""
    values: Integers
    trick_price: int
    last_two_price: int
    parts_per_point: int
    """The `STAKE_PARTS` in one point, with `PART_BITS` binary places."""
    seats: int
    leader: int
    free_seat: int
    """Bound by none of `banned`, `owed` and `owed_first`."""
    # These two come last: among the other sets, they made playouts a tenth slower.
    owed_first: int
    """Come before the other owed cards. A trump does only if it beats the best card so far."""
    raised: int
    """Must be played when following suit, if they beat the best card so far."""


class Scratch(NamedTuple):
    """One thread's working memory."""

    rng: Rng
    logits: Floats


def new_scratch(chance: np.random.Generator) -> Scratch:
    rng = chance.integers(1 << 63, size=1, dtype=np.uint64)
    return Scratch(rng, np.zeros(CARD_BITS, np.float32))


class DealCounts(NamedTuple):
    """Working memory for what each seat has played and may hold."""

    shown: Integers
    possible: Integers
    ways: Doubles
    """`ways[a, b, c]` to share the lowest `a + b + c` unseen cards among the next three seats."""


def new_deal_counts(hand_size: int) -> DealCounts:
    shown, possible = np.zeros((2, MAX_SEATS), np.int64)
    return DealCounts(shown, possible, np.zeros((hand_size + 1,) * (MAX_SEATS - 1)))


class Kernel(Protocol):
    """`plays` are the cards played so far, and a world is a row of whole hands, as dealt."""

    def legal_logits(
        self,
        rules: DealRules,
        weights: Weights,
        plays: Integers,
        hand: int,
        logits: Floats,
        found: Integers,
    ) -> None:
        """Sets `found` to the legal cards and those that really differ, and each one's logit."""

    def deal_worlds(
        self,
        rules: DealRules,
        plays: Integers,
        seat: int,
        hand: int,
        tilts: Doubles,
        rng: Rng,
        counts: DealCounts,
        worlds: Integers,
        chances: Doubles,
    ) -> None:
        """Fills in the worlds with deals in which the plays were legal, and each one's chance.

        That is in proportion to the product of `tilts[seat, card]` over the unseen cards. They must
        all be equal while the seat has not seen its whole hand.
        """

    def play_likelihoods(
        self,
        rules: DealRules,
        weights: Weights,
        plays: Integers,
        seat: int,
        hands: Integers,
        temperatures: Floats,
        random_share: float,
        logits: Floats,
        odds: Floats,
    ) -> None:
        """Multiplies `odds[h, t]` by the chance of the seat's plays from `hands[h]`, as dealt.

        That is at `temperatures[t]`. Anyone plays at random with the chance `random_share`, so
        no legal hand is ruled out.
        """

    def play_worlds(
        self,
        rules: DealRules,
        weights: Weights,
        plays: Integers,
        worlds: Integers,
        temperatures: Floats,
        first_cards: Integers,
        seat: int,
        scratch: Scratch,
        taken: Floats,
    ) -> None:
        """Sets `taken[world, i]` to what the seat takes after `first_cards[i]` is played."""

    def trace_worlds(
        self,
        rules: DealRules,
        weights: Weights,
        plays: Integers,
        worlds: Integers,
        temperatures: Floats,
        first_cards: Integers,
        scratch: Scratch,
        cards: Integers,
        takers: Integers,
    ) -> None:
        """The playouts of `play_worlds`, carried on to the last card.

        Sets `cards[world, i]` to the deal's cards in order, and `takers[world, i]` to the seat that
        takes each trick.
        """


ENTRY_POINTS = tuple(name for name in vars(Kernel) if not name.startswith("_"))
