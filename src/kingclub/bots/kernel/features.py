"""What the policy looks at. It sees one hand and what is public, like a player.

A feature is up to three small counts, taken together. Each combination has a row of weights.
"""

from typing import NamedTuple

from kingclub.bots.kernel.bits import (
    above,
    below,
    count,
    highest,
    lowest,
    whole_suit,
    without_lowest,
)
from kingclub.bots.kernel.compiling import inlined
from kingclub.bots.kernel.interface import MAX_SEATS, NOBODY, SUIT_BITS, SUIT_LENGTH, DealRules
from kingclub.bots.kernel.position import (
    Position,
    is_last_to_play,
    lead_ban,
    seats_between,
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
_MOST_TRICKS = 13
_VOID_PATTERNS = 1 << (MAX_SEATS - 1)
# With no more counted cards than this outside hearts, the kings are not boys.
_FEW_COUNTED = 6
# Values are graded: nothing, the cheapest, in between, the dearest.
_DEAREST_VALUE = 3

_STAGE = _feature(MAX_SEATS, _MOST_TRICKS + 1)
_POT = _feature(MAX_SEATS, 4, 4)
_TAKER = _feature(MAX_SEATS, MAX_SEATS)
_AT_STAKE = _feature(9, 5)
_DUTIES = _feature(2, 2, 4)
_DEAREST = _feature(3, 3, MAX_SEATS + 1)
_THREATS = _feature(MAX_SEATS, _VOID_PATTERNS)
_TRUMP_THREATS = _feature(MAX_SEATS, _VOID_PATTERNS)
_SUIT_LED = _feature(MAX_SEATS, 4, 5)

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
_TIMING = _feature(len(_ROLES), _MOST_TRICKS + 1)
_EDGE = _feature(len(_ROLES), 2, 2)
_COUNTED_AROUND = _feature(3, 4, 2)
_OWN_COUNTED = _feature(2, 2, 3)
_SUIT_VOIDS = _feature(2, 2, _VOID_PATTERNS)
_RANK = _feature(2, SUIT_LENGTH)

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
    variety = _flag(rules.trumps) + 2 * (count(counted & ~rules.special) <= _FEW_COUNTED)
    dear_on_table = min(_DEAREST_VALUE - 1, count(position.table & dear))
    if position.table & rules.dearest:
        dear_on_table = _DEAREST_VALUE
    to_come = below(rules.seats - 1 - position.trick_size)
    return (
        _row(_STAGE, index, position.tricks_left, 0),
        _row(_POT, index, count(position.table & counted), dear_on_table),
        _row(_TAKER, index, seats_between(rules, position.taker, position.turn), 0),
        _row(_AT_STAKE, count(unseen & counted), count(hand & counted), 0),
        _row(_DUTIES, _flag(lead_ban(rules, position)), _flag(rules.owed), variety),
        _row(_DEAREST, dearest_holder, count(unseen & dear), free),
        _row(_THREATS, index, void_seats(rules, position, led) & to_come, 0),
        _row(_TRUMP_THREATS, index, void_seats(rules, position, rules.special) & to_come, 0),
        _row(
            _SUIT_LED,
            index,
            count(unseen & led & position.beating),
            count(unseen & led & ~position.beating),
        ),
    )


@inlined
def suit_rows(rules: DealRules, suit: int, hand: int, unseen: int) -> Rows:
    """The holding in one suit: its length, how safe its small cards are, how good its big ones."""
    own, out, special = hand & suit, unseen & suit, _flag(suit & rules.special)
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
        _row(_SUIT_COUNTED, special, count(out & rules.counted), count(own & rules.counted)),
    )


@inlined
def _role(rules: DealRules, position: Position, bit: int) -> int:
    if position.trick_size == 0:
        return _LEADS
    if not bit & position.led:
        return _RUFFS if bit & position.beating else _DISCARDS
    if not bit & position.beating:
        return _LOSES
    return _TAKES if is_last_to_play(rules, position) else _OVERTAKES


@inlined
def card_rows(rules: DealRules, position: Position, card: int, hand: int, unseen: int) -> Rows:
    """One card: what it would do now, and where it stands in its suit."""
    bit, suit, counted = 1 << card, whole_suit(card), rules.counted
    higher, lower = suit & above(card), suit & below(card)
    role, special, leads = (
        _role(rules, position, bit),
        _flag(suit & rules.special),
        position.trick_size == 0,
    )
    value = _flag(bit & counted) + _flag(bit & counted & ~rules.cheapest)
    value += _flag(bit & rules.dearest)
    own_dearest, unseen_dearest = hand & rules.dearest, unseen & rules.dearest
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
            _flag(unseen & counted & ~rules.cheapest & lower),
        ),
        _row(_OWN_COUNTED, _flag(hand & counted & higher), _flag(hand & counted & lower), value),
        _row(_SUIT_VOIDS, int(leads), special, void_seats(rules, position, suit)),
        _row(_RANK, special, card % SUIT_BITS, 0),
    )
