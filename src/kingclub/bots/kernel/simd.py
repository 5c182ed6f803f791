"""The policy's hidden layer as one value, so that it lives in vector registers."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import models, register_model

from kingclub.bots.kernel.compiling import instruction

WIDTH = 32

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)
_ZEROS = ir.Constant(_VECTOR, None)
_FLOAT_BYTES = 4

_numba_type: Any = types.Type
_primitive_model: Any = models.PrimitiveModel
_register: Any = register_model


class _LayerType(_numba_type):  # type: ignore[misc]
    pass


_LAYER = _LayerType("kingclub_layer")
_register(_LayerType)(lambda manager, layer: _primitive_model(manager, layer, _VECTOR))


def _load_row(target: Any, builder: Any, array_type: Any, weights: Any, row: Any) -> Any:
    data = target.make_array(array_type)(target, builder, weights).data
    rows = builder.bitcast(data, _VECTOR.as_pointer())
    return builder.load(builder.gep(rows, [row]), align=_FLOAT_BYTES)


@instruction
def zero_layer(_context: Any) -> Any:
    return _LAYER(), lambda *_: _ZEROS


@instruction
def plus_row(_context: Any, _layer: Any, weights: Any, _row: Any) -> Any:
    """`layer + weights[row]`"""

    def emit(target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        layer, *row = arguments
        return builder.fadd(layer, _load_row(target, builder, weights, *row))

    return _LAYER(_LAYER, weights, types.int64), emit


@instruction
def output(_context: Any, _layer: Any, weights: Any, _row: Any) -> Any:
    """`maximum(layer, 0) @ weights[row]`, added up in the same order on every processor."""

    def emit(target: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        layer, *row = arguments
        active = builder.select(builder.fcmp_ordered(">", layer, _ZEROS), layer, _ZEROS)
        products = builder.fmul(active, _load_row(target, builder, weights, *row))
        while (half := products.type.count // 2) > 0:
            picks = ir.VectorType(ir.IntType(32), half)
            front, back = (
                builder.shuffle_vector(products, products, picks(list(range(start, start + half))))
                for start in (0, half)
            )
            products = builder.fadd(front, back)
        return builder.extract_element(products, ir.IntType(32)(0))

    return types.float32(_LAYER, weights, types.int64), emit
