"""What the policy looks at. It sees one hand and what is public, like a player.

A feature is up to three small counts, taken together. Each combination has a row of weights.
"""

from typing import NamedTuple

from kingclub.bots.kernel.bits import above, below, count, select, suit_start, whole_suit
from kingclub.bots.kernel.by_suit import (
    EACH,
    counts,
    counts_from_one,
    flags,
    minimums,
    narrowed_in_each,
    number_at,
    suits_of,
    under_highest,
    under_lowest,
    up_to_highest,
    without_lowest_of_each,
)
from kingclub.bots.kernel.compiling import inlined
from kingclub.bots.kernel.interface import (
    MAX_SEATS,
    NOBODY,
    PART_BITS,
    SUIT_BITS,
    SUIT_LENGTH,
    DealRules,
)
from kingclub.bots.kernel.position import (
    LED,
    OVERTOOK,
    THREW,
    VOID,
    Position,
    is_last_to_play,
    lead_ban,
    marked_seats,
    marked_seats_by_suit,
    seats_between,
    trick_price,
)

Rows = tuple[int, ...]


class _Feature(NamedTuple):
    first_row: int
    first_size: int
    second_size: int
    third_size: int


_sizes: list[int] = []


def _feature(first: int, second: int = 1, third: int = 1) -> _Feature:
    _sizes.append(first * second * third)
    return _Feature(sum(_sizes[:-1]), first, second, third)


# What a card would do in the trick.
_LEADS, _LOSES, _OVERTAKES, _TAKES, _DISCARDS, _RUFFS = _ROLES = range(6)
_MOST_TRICKS = 13
_SEAT_PATTERNS = 1 << (MAX_SEATS - 1)
# With no more counted cards than this outside hearts, the kings are not boys.
_FEW_COUNTED = 6
# Values are graded: nothing, the cheapest, in between, the dearest.
_DEAREST_VALUE = 3
# Sums are graded by parts of the stake: one by one at first, and then by fours.
_FINE_GRADES, _GRADES = 6, 11

_STAGE = _feature(MAX_SEATS, _MOST_TRICKS + 1)
_POT = _feature(MAX_SEATS, 4, 4)
_POT_WORTH = _feature(MAX_SEATS, _GRADES)
_TAKER = _feature(MAX_SEATS, MAX_SEATS)
_AT_STAKE = _feature(9, 5)
_DUTIES = _feature(4, 3, 6)
_DEAREST = _feature(3, 3, MAX_SEATS + 1)
_THREATS = _feature(MAX_SEATS, _SEAT_PATTERNS)
_TRUMP_THREATS = _feature(MAX_SEATS, _SEAT_PATTERNS)
_SUIT_LED = _feature(MAX_SEATS, 4, 5)

_LENGTHS = _feature(2, 7, 9)
_BOTTOM = _feature(2, 5, 7)
_TOP = _feature(2, 5, 5)
_SUIT_COUNTED = _feature(2, 4, 3)
_GUARDS = _feature(2, 5, 4)
_HUNT = _feature(2, 4, 4)
_VOIDS = _feature(2, 3, _SEAT_PATTERNS)
OWN_SUIT_SHIFT = sum(_sizes) - _LENGTHS.first_row
"""The suit of the card being judged has rows of its own, this far past those of any suit."""
_feature(OWN_SUIT_SHIFT)

_THROWN = _feature(2, 2, _SEAT_PATTERNS)
_FOUGHT_OVER = _feature(_SEAT_PATTERNS, _SEAT_PATTERNS)

_AMONG_UNSEEN = _feature(len(_ROLES), 5, 7)
_AMONG_OWN = _feature(len(_ROLES), 4, 4)
_VALUE = _feature(len(_ROLES), _GRADES, 2)
_TO_DEAREST = _feature(len(_ROLES), 3, 3)
_TIMING = _feature(len(_ROLES), _MOST_TRICKS + 1)
_EDGE = _feature(len(_ROLES), 2, 2)
_COUNTED_AROUND = _feature(3, 4, 2)
_OWN_COUNTED = _feature(2, 2, 3)
_RANK = _feature(2, SUIT_LENGTH)

FIRST_OUTPUT_ROW = _feature(len(_ROLES)).first_row
ROW_COUNT = sum(_sizes)


@inlined
def _row(feature: _Feature, first: int, second: int, third: int) -> int:
    """Counts that are too large share the last row."""
    index = min(first, feature.first_size - 1)
    index = index * feature.second_size + min(second, feature.second_size - 1)
    return feature.first_row + index * feature.third_size + min(third, feature.third_size - 1)


@inlined
def _flag(cards: int) -> int:
    return 1 if cards else 0


@inlined
def _which(cards: int, first: int, second: int) -> int:
    """1 if the cards are among the first, 2 if among the second, and 0 if neither."""
    return _flag(cards & first) + 2 * _flag(cards & second)


@inlined
def _grade(rules: DealRules, points: int) -> int:
    parts = (points * rules.parts_per_point + (1 << PART_BITS - 1)) >> PART_BITS
    return min(parts, _FINE_GRADES + (parts - _FINE_GRADES >> 2))


@inlined
def _duties_row(rules: DealRules, position: Position) -> int:
    ban = _flag(lead_ban(rules, position)) + 2 * _flag(rules.dropped)
    raised = _flag(rules.raised) + _flag(rules.raised & ~rules.special)
    are_few = count(rules.counted & ~rules.special) <= _FEW_COUNTED
    return _row(_DUTIES, ban, count(rules.owed), 2 * raised + are_few)


@inlined
def table_rows(rules: DealRules, position: Position, hand: int, unseen: int) -> Rows:
    """The state of the deal and of the trick."""
    led, counted = position.led, rules.counted
    # At a smaller table a follower counts from the end of the trick, so that the last is last.
    index = position.trick_size + _flag(position.trick_size) * (MAX_SEATS - rules.seats)
    dear = counted & ~rules.cheapest
    dearest_holder = _which(rules.dearest, hand, unseen)
    free = MAX_SEATS
    if rules.free_seat != NOBODY:
        free = seats_between(rules, position.turn, rules.free_seat)
    dear_on_table = min(_DEAREST_VALUE - 1, count(position.table & dear))
    if position.table & rules.dearest:
        dear_on_table = _DEAREST_VALUE
    to_come = below(rules.seats - 1 - position.trick_size)
    return (
        _row(_STAGE, index, position.tricks_left, 0),
        _row(_POT, index, count(position.table & counted), dear_on_table),
        _row(_POT_WORTH, index, _grade(rules, position.pot + trick_price(rules, position)), 0),
        _row(_TAKER, index, seats_between(rules, position.taker, position.turn), 0),
        _row(_AT_STAKE, count(unseen & counted), count(hand & counted), 0),
        _duties_row(rules, position),
        _row(_DEAREST, dearest_holder, count(unseen & dear), free),
        _row(_THREATS, index, marked_seats(rules, position, led, VOID) & to_come, 0),
        _row(
            _TRUMP_THREATS, index, marked_seats(rules, position, rules.special, VOID) & to_come, 0
        ),
        _row(
            _SUIT_LED,
            index,
            count(unseen & led & position.beating),
            count(unseen & led & ~position.beating),
        ),
    )


@inlined
def rows_by_suit(rules: DealRules, position: Position, hand: int, unseen: int) -> Rows:
    """The holding in each suit: its length, how safe its small cards are, how good its big ones."""
    special, lengths = flags(rules.special), counts(hand)
    own_counted, out_counted = hand & rules.counted, unseen & rules.counted
    but_lowest, but_highest = without_lowest_of_each(hand), hand & under_highest(hand)
    bottom = counts_from_one(unseen & under_lowest(hand), hand)
    second_bottom = counts_from_one(unseen & under_lowest(but_lowest), but_lowest)
    top = counts_from_one(unseen & ~up_to_highest(hand), hand)
    second_top = counts_from_one(unseen & ~up_to_highest(but_highest), but_highest)
    guarded, hunted = _key_cards(rules, own_counted), _key_cards(rules, out_counted)
    guards = counts_from_one(hand & under_highest(guarded), guarded)
    threats = counts(unseen & ~up_to_highest(guarded) & suits_of(guarded))
    hunters = counts_from_one(hand & ~up_to_highest(hunted), hunted)
    return (
        _row_by_suit(_LENGTHS, special, lengths, counts(unseen)),
        _row_by_suit(_BOTTOM, special, bottom, second_bottom),
        _row_by_suit(_TOP, special, top, second_top),
        _row_by_suit(_SUIT_COUNTED, special, counts(out_counted), counts(own_counted)),
        _row_by_suit(_GUARDS, special, guards, threats),
        _row_by_suit(_HUNT, special, hunters, counts(hand & under_highest(hunted))),
        _row_by_suit(_VOIDS, special, lengths, marked_seats_by_suit(rules, position, VOID)),
    )


@inlined
def _row_by_suit(feature: _Feature, flag: int, second: int, third: int) -> int:
    index = flag * feature.second_size + minimums(second, EACH * (feature.second_size - 1))
    index = index * feature.third_size + minimums(third, EACH * (feature.third_size - 1))
    rows: int = EACH * feature.first_row + index
    return rows


@inlined
def _key_cards(rules: DealRules, counted: int) -> int:
    """The highest of these in a suit matters most among its counted cards."""
    return narrowed_in_each(narrowed_in_each(counted, ~rules.cheapest), rules.dearest)


@inlined
def suit_rows(by_suit: Rows, card: int) -> Rows:
    """Those of this card's suit, out of `rows_by_suit`."""
    lengths, bottom, top, counted, guards, hunt, voids = by_suit
    start = suit_start(card)
    return (
        number_at(lengths, start),
        number_at(bottom, start),
        number_at(top, start),
        number_at(counted, start),
        number_at(guards, start),
        number_at(hunt, start),
        number_at(voids, start),
    )


@inlined
def mark_rows(rules: DealRules, position: Position, suit: int) -> Rows:
    """What the others have done in the suit of the card being judged."""
    threw, leads = marked_seats(rules, position, suit, THREW), int(position.trick_size == 0)
    led = marked_seats(rules, position, suit, LED)
    return (
        _row(_THROWN, leads, _flag(suit & rules.special), threw),
        _row(_FOUGHT_OVER, led, marked_seats(rules, position, suit, OVERTOOK), 0),
    )


@inlined
def _role(rules: DealRules, position: Position, bit: int) -> int:
    if position.trick_size == 0:
        return _LEADS
    winning = _TAKES if is_last_to_play(rules, position) else _OVERTAKES
    beats = bit & position.beating != 0
    role: int = select(
        bit & position.led != 0, select(beats, winning, _LOSES), select(beats, _RUFFS, _DISCARDS)
    )
    return role


@inlined
def output_row(rules: DealRules, position: Position, card: int) -> int:
    """The weights of the hidden layer's neurons in the card's logit."""
    return FIRST_OUTPUT_ROW + _role(rules, position, 1 << card)


@inlined
def card_rows(rules: DealRules, position: Position, card: int, hand: int, unseen: int) -> Rows:
    """One card: what it would do now, and where it stands in its suit."""
    bit, suit, counted = 1 << card, whole_suit(card), rules.counted
    higher, lower = suit & above(card), suit & below(card)
    role, special = _role(rules, position, bit), _flag(suit & rules.special)
    value = _flag(bit & counted) + _flag(bit & counted & ~rules.cheapest)
    value += _flag(bit & rules.dearest)
    own_dearest, unseen_dearest = hand & rules.dearest, unseen & rules.dearest
    same_role = hand & (position.beating if bit & position.beating else ~position.beating)
    return (
        _row(_AMONG_UNSEEN, role, count(unseen & higher), count(unseen & lower)),
        _row(_AMONG_OWN, role, count(hand & higher), count(hand & lower)),
        _row(_VALUE, role, _grade(rules, rules.values[card]), special),
        _row(
            _TO_DEAREST,
            role,
            _which(own_dearest, higher, lower),
            _which(unseen_dearest, higher, lower),
        ),
        _row(_TIMING, role, position.tricks_left, 0),
        _row(_EDGE, role, _flag(same_role & higher), _flag(same_role & lower)),
        _row(
            _COUNTED_AROUND,
            count(unseen & counted & higher),
            count(unseen & counted & lower),
            _flag(unseen & counted & ~rules.cheapest & lower),
        ),
        _row(_OWN_COUNTED, _flag(hand & counted & higher), _flag(hand & counted & lower), value),
        _row(_RANK, special, card & SUIT_BITS - 1, 0),
    )
