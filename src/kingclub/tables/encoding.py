"""Messages as JSON text. What a whole table shares is encoded once, and not for each watcher."""

import orjson

from kingclub.hosting import Json


def encoded(message: Json) -> bytes:
    return orjson.dumps(message, option=orjson.OPT_NON_STR_KEYS)


def merged(one: bytes, other: bytes) -> orjson.Fragment:
    """Two encoded objects with different keys, as one value for a message."""
    return orjson.Fragment(b"{%b}" % b",".join(filter(None, (one[1:-1], other[1:-1]))))
