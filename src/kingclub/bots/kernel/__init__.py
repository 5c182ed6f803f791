"""Card play on bitboards, compiled by numba. It knows no rule set, only the `DealRules` it gets.

A set of cards is one integer with 16 bits for each suit. A card is its bit's number.
The search calls it through `interface.py`, which `native.py` and `wasm.py` implement.
"""
