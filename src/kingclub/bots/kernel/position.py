"""The rules of card play: what is public, what is legal, and what a card changes."""

from typing import NamedTuple

from kingclub.bots.kernel.bits import (
    SEAT_COUNT,
    above,
    below,
    count,
    either,
    lowest,
    suit_start,
    whole_suit,
)
from kingclub.bots.kernel.compiling import Integers, compiled, inlined

NOBODY = -1
LAST_PLACE = SEAT_COUNT - 1


class Terms(NamedTuple):
    """A contract as numbers. All but the last five fields are sets of cards."""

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
    leader: int
    free_seat: int
    """Bound by neither `banned` nor `owed`."""


class Position(NamedTuple):
    turn: int
    tricks_left: int
    """The current one included."""
    played: int
    voids: int
    """Bit `seat` of a suit's bits is set once that seat has failed to follow it."""
    place: int
    """How many cards are in the trick."""
    table: int
    led: int
    """The whole suit, or nothing before the lead."""
    beating: int
    """The cards that would take the lead in the trick."""
    taker: int
    pot: int
    """What the cards on the table are worth."""


@inlined
def before_lead(leader: int, tricks_left: int, played: int, voids: int) -> Position:
    return Position(leader, tricks_left, played, voids, 0, 0, 0, -1, leader, 0)


@inlined
def opening(terms: Terms) -> Position:
    return before_lead(terms.leader, count(terms.deck) // SEAT_COUNT, 0, 0)


@inlined
def _narrowed(cards: int, duty: int) -> int:
    """A duty that no card can meet lapses."""
    narrowed: int = either(cards & duty != 0, cards & duty, cards)
    return narrowed


@inlined
def lead_ban(terms: Terms, position: Position) -> int:
    lifted = (position.turn == terms.free_seat) | (position.played & terms.ban_lifters != 0)
    return 0 if lifted else terms.banned


@inlined
def legal_cards(terms: Terms, position: Position, hand: int) -> int:
    if position.place == 0:
        return _narrowed(hand, ~lead_ban(terms, position))
    suited = hand & position.led
    owed = either(position.turn == terms.free_seat, 0, terms.owed)
    duty = either(suited != 0, terms.dropped & ~position.beating, owed)
    return _narrowed(_narrowed(hand, position.led), duty)


@inlined
def after(terms: Terms, position: Position, card: int) -> tuple[Position, int]:
    """The next position, and the prize of the seat then to move if it has just taken a trick."""
    seat, suit, bit = position.turn, whole_suit(card), 1 << card
    led = position.led if position.place else suit
    played, pot = position.played | bit, position.pot + terms.values[card]
    voids = position.voids | either(suit == led, 0, (led & -led) << seat)
    takes = position.beating & bit != 0
    taker = either(takes, seat, position.taker)
    if position.place == LAST_PLACE:
        late_price = terms.last_two_price if position.tricks_left <= 2 else 0
        prize = pot + terms.trick_price + late_price
        return before_lead(taker, position.tricks_left - 1, played, voids), prize
    beating = either(takes, (suit & above(card)) | (terms.trumps & ~suit), position.beating)
    turn, place, table = (seat + 1) % SEAT_COUNT, position.place + 1, position.table | bit
    tricks_left = position.tricks_left
    return Position(turn, tricks_left, played, voids, place, table, led, beating, taker, pot), 0


@compiled
def replayed(terms: Terms, plays: Integers) -> Position:
    position = opening(terms)
    for index in range(len(plays)):
        position, _ = after(terms, position, plays[index])
    return position


@inlined
def is_settled(terms: Terms, position: Position) -> bool:
    """Whether nothing is left at stake."""
    if terms.trick_price or terms.last_two_price:
        return position.tricks_left == 0
    return terms.counted & (position.table | ~position.played) == 0


@inlined
def void_seats(position: Position, suit: int) -> int:
    """Who has shown no cards of the suit: a bit for each of the next three seats."""
    seats = (position.voids & suit) >> suit_start(lowest(suit))
    return ((seats | seats << SEAT_COUNT) >> (position.turn + 1)) & below(LAST_PLACE)


@inlined
def distinct_cards(terms: Terms, position: Position, cards: int) -> int:
    """Only the lowest of each run of cards that are worth the same and have nothing between."""
    gone = position.played & ~position.table
    repeats = 0
    for alike in (cards & ~terms.counted, cards & terms.cheapest):
        # The carry of the addition runs through the cards that are gone, to the next live one.
        repeats |= ((alike << 1) + gone) & alike
    return cards & ~repeats
