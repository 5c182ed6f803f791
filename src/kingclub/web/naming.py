"""Former name of `joining.py`."""

from kingclub.web.joining import NameRefused, take_name

__all__ = ["NameRefused", "take_name"]
