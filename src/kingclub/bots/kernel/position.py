"""The rules of card play: what is public, what is legal, and what a card changes."""

from typing import NamedTuple

from kingclub.bots.kernel.bits import above, below, count, lowest, select, suit_start, whole_suit
from kingclub.bots.kernel.by_suit import EACH
from kingclub.bots.kernel.compiling import compiled, inlined
from kingclub.bots.kernel.interface import MAX_SEATS, SUIT_BITS, DealRules, Integers

# A seat has failed to follow the suit, thrown a card of it, led it, or overtaken in it.
VOID, THREW, LED, OVERTOOK = range(0, SUIT_BITS, MAX_SEATS)
_ALL_SEATS = (1 << MAX_SEATS) - 1


class Position(NamedTuple):
    turn: int
    tricks_left: int
    """The current one included."""
    played: int
    marks: int
    """What the seats have done in each suit: bit `mark + seat` of the suit's bits."""
    trick_size: int
    table: int
    led: int
    """The whole suit, or nothing before the lead."""
    beating: int
    """The cards that would take the lead in the trick."""
    taker: int
    pot: int
    """What the cards on the table are worth."""


@inlined
def before_lead(leader: int, tricks_left: int, played: int, marks: int) -> Position:
    return Position(leader, tricks_left, played, marks, 0, 0, 0, -1, leader, 0)


@inlined
def first_position(rules: DealRules) -> Position:
    return before_lead(rules.leader, count(rules.deck) // rules.seats, 0, 0)


@inlined
def next_seat(rules: DealRules, seat: int) -> int:
    following: int = select(seat + 1 == rules.seats, 0, seat + 1)
    return following


@inlined
def seats_between(rules: DealRules, first: int, second: int) -> int:
    """How many turns after the first seat the second plays. A division would be far slower."""
    return second - first + (second < first) * rules.seats


@inlined
def is_last_to_play(rules: DealRules, position: Position) -> bool:
    return position.trick_size == rules.seats - 1


@inlined
def narrowed(cards: int, duty: int) -> int:
    """A duty that no card can meet lapses."""
    left: int = select(cards & duty != 0, cards & duty, cards)
    return left


@inlined
def lead_ban(rules: DealRules, position: Position) -> int:
    lifted = (position.turn == rules.free_seat) | (position.played & rules.ban_lifters != 0)
    return 0 if lifted else rules.banned


@inlined
def legal_cards(rules: DealRules, position: Position, hand: int) -> int:
    if position.trick_size == 0:
        return narrowed(hand, ~lead_ban(rules, position))
    # Most contracts have no duty but to follow suit, and few a second. They should not pay for it.
    if rules.dropped | rules.owed | rules.raised == 0:
        return narrowed(hand, position.led)
    follows, is_free = hand & position.led != 0, position.turn == rules.free_seat
    duty = select(follows, rules.dropped & ~position.beating, select(is_free, 0, rules.owed))
    legal = narrowed(narrowed(hand, position.led), duty)
    if rules.raised | rules.owed_first == 0:
        return legal
    first = select(is_free, 0, rules.owed_first & (position.beating | ~rules.trumps))
    return narrowed(legal, select(follows, rules.raised & position.beating, first))


@inlined
def trick_price(rules: DealRules, position: Position) -> int:
    """What the current trick is worth, apart from its cards."""
    return rules.trick_price + (rules.last_two_price if position.tricks_left <= 2 else 0)


@inlined
def after(rules: DealRules, position: Position, card: int) -> tuple[Position, int]:
    """The next position, and the prize of the seat then to move if it has just taken a trick."""
    seat, suit, bit = position.turn, whole_suit(card), 1 << card
    led = position.led if position.trick_size else suit
    played, pot = position.played | bit, position.pot + rules.values[card]
    takes, start = position.beating & bit != 0, 1 << suit_start(card)
    mark = start << LED
    if position.trick_size:
        followed = select(takes, start << OVERTOOK, 0)
        mark = select(suit == led, followed, (led & -led) << VOID | start << THREW)
    marks = position.marks | mark << seat
    taker = select(takes, seat, position.taker)
    if is_last_to_play(rules, position):
        prize = pot + trick_price(rules, position)
        return before_lead(taker, position.tricks_left - 1, played, marks), prize
    beating = select(takes, (suit & above(card)) | (rules.trumps & ~suit), position.beating)
    turn, size, table = next_seat(rules, seat), position.trick_size + 1, position.table | bit
    tricks_left = position.tricks_left
    return Position(turn, tricks_left, played, marks, size, table, led, beating, taker, pot), 0


@compiled
def position_after(rules: DealRules, plays: Integers) -> Position:
    position = first_position(rules)
    for index in range(len(plays)):
        position, _ = after(rules, position, plays[index])
    return position


@inlined
def is_settled(rules: DealRules, position: Position) -> bool:
    """Whether nothing is left at stake."""
    if rules.trick_price or rules.last_two_price:
        return position.tricks_left == 0
    return rules.counted & (position.table | ~position.played) == 0


@inlined
def marked_seats_by_suit(rules: DealRules, position: Position, mark: int) -> int:
    """Who has the mark in each suit: a bit for each of the other seats, in turn."""
    seats = position.marks >> mark & EACH * _ALL_SEATS
    return (seats | seats << rules.seats) >> (position.turn + 1) & EACH * below(rules.seats - 1)


@inlined
def marked_seats(rules: DealRules, position: Position, suit: int, mark: int) -> int:
    """The same for one suit, or for none."""
    in_suit = marked_seats_by_suit(rules, position, mark) & suit
    return in_suit >> suit_start(lowest(suit))


@inlined
def distinct_cards(rules: DealRules, position: Position, cards: int) -> int:
    """Only the lowest of each run of cards that are worth the same and have nothing between."""
    gone = position.played & ~position.table
    repeats = 0
    for alike in (cards & ~rules.counted, cards & rules.cheapest):
        # The carry of the addition runs through the cards that are gone, to the next live one.
        repeats |= ((alike << 1) + gone) & alike
    return cards & ~repeats
