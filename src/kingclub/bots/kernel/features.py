"""What the policy looks at. It sees one hand and what is public, like a player.

A feature is up to three small counts, taken together. Each combination has a row of weights.
"""

from typing import NamedTuple

from kingclub.bots.kernel.bits import (
    LARGEST_HAND,
    SEAT_COUNT,
    SUIT_BITS,
    above,
    below,
    count,
    highest,
    lowest,
    whole_suit,
    without_lowest,
)
from kingclub.bots.kernel.compiling import inlined
from kingclub.bots.kernel.position import (
    LAST_PLACE,
    NOBODY,
    Position,
    Terms,
    lead_ban,
    void_seats,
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
_VOID_PATTERNS = 1 << LAST_PLACE
# With no more counted cards than this outside hearts, the kings are not boys.
_FEW_COUNTED = 6
# Values are graded: nothing, the cheapest, in between, the dearest.
_DEAREST_VALUE = 3

_STAGE = _feature(SEAT_COUNT, LARGEST_HAND + 1)
_POT = _feature(SEAT_COUNT, 4, 4)
_TAKER = _feature(SEAT_COUNT, SEAT_COUNT)
_AT_STAKE = _feature(9, 5)
_DUTIES = _feature(2, 2, 4)
_DEAREST = _feature(3, 3, SEAT_COUNT + 1)
_THREATS = _feature(SEAT_COUNT, _VOID_PATTERNS)
_TRUMP_THREATS = _feature(SEAT_COUNT, _VOID_PATTERNS)
_SUIT_LED = _feature(SEAT_COUNT, 4, 5)

_LENGTHS = _feature(2, 7, 9)
_BOTTOM = _feature(2, 5, 7)
_TOP = _feature(2, 5, 5)
_SUIT_COUNTED = _feature(2, 4, 3)
OWN_SUIT_SHIFT = sum(_sizes) - _LENGTHS.first_row
"""The suit of the card being judged has rows of its own, this far past those of any suit."""
_feature(OWN_SUIT_SHIFT)

_AMONG_UNSEEN = _feature(len(_ROLES), 5, 7)
_AMONG_OWN = _feature(len(_ROLES), 4, 4)
_VALUE = _feature(len(_ROLES), _DEAREST_VALUE + 1, 2)
_TO_DEAREST = _feature(len(_ROLES), 3, 3)
_TIMING = _feature(len(_ROLES), LARGEST_HAND + 1)
_EDGE = _feature(len(_ROLES), 2, 2)
_COUNTED_AROUND = _feature(3, 4, 2)
_OWN_COUNTED = _feature(2, 2, 3)
_SUIT_VOIDS = _feature(2, 2, _VOID_PATTERNS)
_RANK = _feature(2, LARGEST_HAND)

OUTPUT_ROW = _feature(1).first_row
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
def table_rows(terms: Terms, position: Position, hand: int, unseen: int) -> Rows:
    """The state of the deal and of the trick."""
    place, led, counted = position.place, position.led, terms.counted
    dear = counted & ~terms.cheapest
    dearest_place = _which(terms.dearest, hand, unseen)
    free = (
        SEAT_COUNT if terms.free_seat == NOBODY else (terms.free_seat - position.turn) % SEAT_COUNT
    )
    variety = _flag(terms.trumps) + 2 * (count(counted & ~terms.special) <= _FEW_COUNTED)
    dear_on_table = min(_DEAREST_VALUE - 1, count(position.table & dear))
    if position.table & terms.dearest:
        dear_on_table = _DEAREST_VALUE
    to_come = below(LAST_PLACE - place)
    return (
        _row(_STAGE, place, position.tricks_left, 0),
        _row(_POT, place, count(position.table & counted), dear_on_table),
        _row(_TAKER, place, (position.turn - position.taker) % SEAT_COUNT, 0),
        _row(_AT_STAKE, count(unseen & counted), count(hand & counted), 0),
        _row(_DUTIES, _flag(lead_ban(terms, position)), _flag(terms.owed), variety),
        _row(_DEAREST, dearest_place, count(unseen & dear), free),
        _row(_THREATS, place, void_seats(position, led) & to_come, 0),
        _row(_TRUMP_THREATS, place, void_seats(position, terms.special) & to_come, 0),
        _row(
            _SUIT_LED,
            place,
            count(unseen & led & position.beating),
            count(unseen & led & ~position.beating),
        ),
    )


@inlined
def suit_rows(terms: Terms, suit: int, hand: int, unseen: int) -> Rows:
    """The holding in one suit: its length, how safe its small cards are, how good its big ones."""
    own, out, special = hand & suit, unseen & suit, _flag(suit & terms.special)
    # A card that is not held is given 0, and one that is held starts from 1.
    under_lowest = under_second = over_highest = over_second = 0
    if own:
        under_lowest = 1 + count(out & below(lowest(own)))
        over_highest = 1 + count(out & above(highest(own)))
    if without_lowest(own):
        under_second = 1 + count(out & below(lowest(without_lowest(own))))
        over_second = 1 + count(out & above(highest(own & below(highest(own)))))
    return (
        _row(_LENGTHS, special, count(own), count(out)),
        _row(_BOTTOM, special, under_lowest, under_second),
        _row(_TOP, special, over_highest, over_second),
        _row(_SUIT_COUNTED, special, count(out & terms.counted), count(own & terms.counted)),
    )


@inlined
def _role(position: Position, bit: int) -> int:
    if position.place == 0:
        return _LEADS
    if not bit & position.led:
        return _RUFFS if bit & position.beating else _DISCARDS
    if not bit & position.beating:
        return _LOSES
    return _TAKES if position.place == LAST_PLACE else _OVERTAKES


@inlined
def card_rows(terms: Terms, position: Position, card: int, hand: int, unseen: int) -> Rows:
    """One card: what it would do now, and where it stands in its suit."""
    bit, suit, counted = 1 << card, whole_suit(card), terms.counted
    higher, lower = suit & above(card), suit & below(card)
    role, special, leads = _role(position, bit), _flag(suit & terms.special), position.place == 0
    value = _flag(bit & counted) + _flag(bit & counted & ~terms.cheapest)
    value += _flag(bit & terms.dearest)
    own_dearest, unseen_dearest = hand & terms.dearest, unseen & terms.dearest
    same_role = hand & (position.beating if bit & position.beating else ~position.beating)
    return (
        _row(_AMONG_UNSEEN, role, count(unseen & higher), count(unseen & lower)),
        _row(_AMONG_OWN, role, count(hand & higher), count(hand & lower)),
        _row(_VALUE, role, value, special),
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
            _flag(unseen & counted & ~terms.cheapest & lower),
        ),
        _row(_OWN_COUNTED, _flag(hand & counted & higher), _flag(hand & counted & lower), value),
        _row(_SUIT_VOIDS, int(leads), special, void_seats(position, suit)),
        _row(_RANK, special, card % SUIT_BITS, 0),
    )
