"""Sets of cards as bits."""

from typing import Any

from numba import types

from kingclub.bots.kernel.compiling import inlined, instruction

SEAT_COUNT = 4
SUIT_COUNT = 4
SUIT_BITS = 16
CARD_BITS = SUIT_COUNT * SUIT_BITS
LARGEST_HAND = 13
FIRST_SUIT = (1 << LARGEST_HAND) - 1

_SUIT_PART = CARD_BITS - SUIT_BITS


@instruction
def count(_context: Any, _cards: Any) -> Any:
    def emit(_target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), emit


@instruction
def lowest(_context: Any, _cards: Any) -> Any:
    def emit(target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], target.get_constant(types.boolean, False))

    return types.int64(types.int64), emit


@instruction
def highest(_context: Any, _cards: Any) -> Any:
    def emit(target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], target.get_constant(types.boolean, False))
        return builder.sub(target.get_constant(types.int64, CARD_BITS - 1), zeros)

    return types.int64(types.int64), emit


@inlined
def without_lowest(cards: int) -> int:
    return cards & (cards - 1)


@inlined
def below(card: int) -> int:
    """Every card with a smaller number, of whatever suit."""
    return (1 << card) - 1


@inlined
def above(card: int) -> int:
    return -2 << card


@inlined
def suit_start(card: int) -> int:
    return card & _SUIT_PART


@inlined
def whole_suit(card: int) -> int:
    return FIRST_SUIT << suit_start(card)


@inlined
def nth(cards: int, skipped: int) -> int:
    """The card with `skipped` others below it. Halving has no branch for the processor to miss."""
    card = 0
    for step in (32, 16, 8, 4, 2, 1):
        card += step * (count(cards & below(card + step)) <= skipped)
    return card
