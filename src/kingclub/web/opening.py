"""Former name of `new_table.py`."""

from kingclub.web.new_table import open_table

__all__ = ["open_table"]
