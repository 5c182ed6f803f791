"""Former name of `registry.py`."""

from kingclub.tables.registry import NoSuchTable

__all__ = ["NoSuchTable"]
