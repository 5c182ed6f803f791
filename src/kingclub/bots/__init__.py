"""Computer opponents: a view in, a move out. Only `search/` and `kernel/` need NumPy and numba."""
