"""`KING.OVL`, the club file of the 1993 game."""

import struct

from kingclub.checked import clean_name
from kingclub.club.floppy.player import FloppyPlayer, handle_by_name
from kingclub.refusal import Refusal

# The thirteen bytes skipped hold a password, which is never read.
_RECORD = struct.Struct("<B12s13xiH")
_LONGEST_NAME = 12
_NAME_MASK = 0x1A
_END_MARK = b"\x1a"


def looks_like_ovl(data: bytes) -> bool:
    """The file has no header; all that marks it is a name's length at the start of each record."""
    return all(length <= _LONGEST_NAME for length in data[:: _RECORD.size])


def read_ovl(data: bytes) -> list[FloppyPlayer]:
    """Records with a blank name are passed over."""
    data = _without_end_marks(data)
    for number, length in enumerate(data[:: _RECORD.size], 1):
        if length > _LONGEST_NAME:
            raise Refusal("floppy.ovl_name_length", number=number, length=length)
    whole, rest = divmod(len(data), _RECORD.size)
    if rest:
        raise Refusal("floppy.ovl_cut_short", number=whole + 1, found=rest)
    records = [
        (bytes(byte ^ _NAME_MASK for byte in masked[:length]).decode("cp866"), balance, games)
        for length, masked, balance, games in _RECORD.iter_unpack(data)
    ]
    named = [record for record in records if record[0].strip()]
    # Other binary files are full of small numbers too, but their "names" are control characters.
    if 2 * sum(name.isprintable() for name, _, _ in named) <= len(named):
        raise Refusal("floppy.ovl_no_names")
    return [
        FloppyPlayer(handle_by_name(name), name, balance, games)
        for typed, balance, games in named
        if (name := _clean_name_or_none(typed))
    ]


def _without_end_marks(data: bytes) -> bytes:
    """DOS's COPY may add a Ctrl+Z after the last record, and XMODEM pads a file with them."""
    records = -(-len(data.rstrip(_END_MARK)) // _RECORD.size)
    return data[: records * _RECORD.size]


def _clean_name_or_none(typed: str) -> str | None:
    try:
        return clean_name(typed)
    except Refusal:
        return None
