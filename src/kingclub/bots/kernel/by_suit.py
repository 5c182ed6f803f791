"""Work on all four suits at once. Each suit's 16 bits of a word hold its cards, or one number."""

from typing import Any

from llvmlite import ir
from numba import types

from kingclub.bots.kernel.bits import below
from kingclub.bots.kernel.compiling import inlined, instruction
from kingclub.bots.kernel.interface import FIRST_SUIT, SUIT_BITS, SUIT_COUNT, SUIT_LENGTH

EACH = sum(1 << index * SUIT_BITS for index in range(SUIT_COUNT))
"""The number 1 for every suit."""
_CARDS = EACH * FIRST_SUIT
_PAST_ACES = EACH << SUIT_LENGTH
_NUMBERS = ir.VectorType(ir.IntType(SUIT_BITS), SUIT_COUNT)
_BYTES = ir.VectorType(ir.IntType(8), 8)


@instruction
def counts(_context: Any, _cards: Any) -> Any:
    """Byte by byte, which is all that WebAssembly can do at once."""

    def emit(_target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        shape = ir.FunctionType(_BYTES, [_BYTES])
        count = builder.module.declare_intrinsic("llvm.ctpop.v8i8", fnty=shape)
        halves = builder.call(count, [builder.bitcast(arguments[0], _BYTES)])
        pairs = builder.bitcast(halves, _NUMBERS)
        low, high = builder.and_(pairs, _NUMBERS(0xFF)), builder.lshr(pairs, _NUMBERS(8))
        return builder.bitcast(builder.add(low, high), arguments[0].type)

    return types.int64(types.int64), emit


@instruction
def minimums(_context: Any, _first: Any, _second: Any) -> Any:
    def emit(_target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        first, second = (builder.bitcast(argument, _NUMBERS) for argument in arguments)
        least = builder.select(builder.icmp_signed("<", first, second), first, second)
        return builder.bitcast(least, arguments[0].type)

    return types.int64(types.int64, types.int64), emit


@inlined
def number_at(numbers: int, start: int) -> int:
    """That of the suit whose bits start there."""
    return numbers >> start & below(SUIT_BITS)


@inlined
def flags(cards: int) -> int:
    """1 for each suit that has any of the cards."""
    return (cards + _CARDS) >> SUIT_LENGTH & EACH


@inlined
def suits_of(cards: int) -> int:
    """The whole of each suit that has any of the cards."""
    return flags(cards) * FIRST_SUIT


@inlined
def counts_from_one(cards: int, held: int) -> int:
    """0 for a suit with no card in `held`, and for the others 1 more than they have of `cards`."""
    numbers: int = counts(cards & suits_of(held) | (held + _CARDS) & _PAST_ACES)
    return numbers


@inlined
def narrowed_in_each(cards: int, preferred: int) -> int:
    """The preferred cards, in the suits that have some."""
    return cards & (preferred | ~suits_of(cards & preferred))


@inlined
def under_lowest(cards: int) -> int:
    """The whole suit, where it has no card."""
    return ~cards & (cards | _PAST_ACES) - EACH & _CARDS


@inlined
def without_lowest_of_each(cards: int) -> int:
    return cards & (cards | _PAST_ACES) - EACH


@instruction
def up_to_highest(_context: Any, _cards: Any) -> Any:
    def emit(_target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        suits = builder.bitcast(arguments[0], _NUMBERS)
        for step in (1, 2, 4, 8):
            suits = builder.or_(suits, builder.lshr(suits, _NUMBERS(step)))
        return builder.bitcast(suits, arguments[0].type)

    return types.int64(types.int64), emit


@inlined
def under_highest(cards: int) -> int:
    lower: int = up_to_highest(cards) >> 1 & _CARDS
    return lower
