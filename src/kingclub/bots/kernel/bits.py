"""Sets of cards as bits."""

from typing import Any

from llvmlite import ir
from numba import types

from kingclub.bots.kernel.compiling import inlined, instruction
from kingclub.bots.kernel.interface import CARD_BITS, FIRST_SUIT, SUIT_BITS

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


@instruction
def select(_context: Any, _condition: Any, _if_true: Any, _if_false: Any) -> Any:
    """`if_true if condition else if_false` without a jump, for conditions that are a toss-up."""

    def emit(_target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        chosen = builder.select(*arguments)
        chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
        return chosen

    return types.int64(types.boolean, types.int64, types.int64), emit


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


@instruction
def nth(_context: Any, _cards: Any, _skipped: Any) -> Any:
    """The card with `skipped` others below it: one instruction, on processors that have it."""

    def emit(target: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        *_, processor_features = target.codegen().magic_tuple()
        if "+bmi2" not in processor_features:
            return target.compile_internal(builder, _nth_by_halving, signature, arguments)
        cards, skipped = arguments
        shape = ir.FunctionType(cards.type, [cards.type, cards.type])
        deposit = builder.module.declare_intrinsic("llvm.x86.bmi.pdep.64", fnty=shape)
        bit = builder.call(deposit, [builder.shl(cards.type(1), skipped), cards])
        return builder.cttz(bit, target.get_constant(types.boolean, False))

    return types.int64(types.int64, types.int64), emit


def _nth_by_halving(cards: int, skipped: int) -> int:
    card = 0
    for step in (32, 16, 8, 4, 2, 1):
        card += step * (count(cards & below(card + step)) <= skipped)
    return card
