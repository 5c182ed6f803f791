"""The rules of card play: what is public, what is legal, and what a card changes."""

from typing import NamedTuple

from kingclub.bots.kernel.bits import above, below, count, lowest, select, suit_start, whole_suit
from kingclub.bots.kernel.compiling import compiled, inlined
from kingclub.bots.kernel.interface import DealRules, Integers


class Position(NamedTuple):
    turn: int
    tricks_left: int
    """The current one included."""
    played: int
    voids: int
    """Bit `seat` of a suit's bits is set once that seat has failed to follow it."""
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
def before_lead(leader: int, tricks_left: int, played: int, voids: int) -> Position:
    return Position(leader, tricks_left, played, voids, 0, 0, 0, -1, leader, 0)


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
def _narrowed(cards: int, duty: int) -> int:
    """A duty that no card can meet lapses."""
    narrowed: int = select(cards & duty != 0, cards & duty, cards)
    return narrowed


@inlined
def lead_ban(rules: DealRules, position: Position) -> int:
    lifted = (position.turn == rules.free_seat) | (position.played & rules.ban_lifters != 0)
    return 0 if lifted else rules.banned


@inlined
def legal_cards(rules: DealRules, position: Position, hand: int) -> int:
    if position.trick_size == 0:
        return _narrowed(hand, ~lead_ban(rules, position))
    follows, is_free = hand & position.led != 0, position.turn == rules.free_seat
    duty = select(follows, rules.dropped & ~position.beating, select(is_free, 0, rules.owed))
    legal = _narrowed(_narrowed(hand, position.led), duty)
    # Few contracts have a second duty, and the others should not pay for it.
    if rules.raised | rules.owed_first == 0:
        return legal
    first = select(is_free, 0, rules.owed_first & (position.beating | ~rules.trumps))
    return _narrowed(legal, select(follows, rules.raised & position.beating, first))


@inlined
def after(rules: DealRules, position: Position, card: int) -> tuple[Position, int]:
    """The next position, and the prize of the seat then to move if it has just taken a trick."""
    seat, suit, bit = position.turn, whole_suit(card), 1 << card
    led = position.led if position.trick_size else suit
    played, pot = position.played | bit, position.pot + rules.values[card]
    voids = position.voids | select(suit == led, 0, (led & -led) << seat)
    takes = position.beating & bit != 0
    taker = select(takes, seat, position.taker)
    if is_last_to_play(rules, position):
        late_price = rules.last_two_price if position.tricks_left <= 2 else 0
        prize = pot + rules.trick_price + late_price
        return before_lead(taker, position.tricks_left - 1, played, voids), prize
    beating = select(takes, (suit & above(card)) | (rules.trumps & ~suit), position.beating)
    turn, size, table = next_seat(rules, seat), position.trick_size + 1, position.table | bit
    tricks_left = position.tricks_left
    return Position(turn, tricks_left, played, voids, size, table, led, beating, taker, pot), 0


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
def void_seats(rules: DealRules, position: Position, suit: int) -> int:
    """Who has shown no cards of the suit: a bit for each of the other seats, in turn."""
    seats = (position.voids & suit) >> suit_start(lowest(suit))
    return ((seats | seats << rules.seats) >> (position.turn + 1)) & below(rules.seats - 1)


@inlined
def distinct_cards(rules: DealRules, position: Position, cards: int) -> int:
    """Only the lowest of each run of cards that are worth the same and have nothing between."""
    gone = position.played & ~position.table
    repeats = 0
    for alike in (cards & ~rules.counted, cards & rules.cheapest):
        # The carry of the addition runs through the cards that are gone, to the next live one.
        repeats |= ((alike << 1) + gone) & alike
    return cards & ~repeats
