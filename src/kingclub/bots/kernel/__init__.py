"""Card play compiled by numba, on bitboards. It knows no rule set, only the `Terms` it is given.

A set of cards is one integer with 16 bits for each suit. A card is its bit's number.
"""
