"""Messages as JSON in UTF-8. What a whole table shares is encoded once, not for each watcher."""

import orjson

from kingclub.hosting import Json


def encoded(message: object) -> bytes:
    return orjson.dumps(message, option=orjson.OPT_NON_STR_KEYS)


class SharedView:
    """The start of a `view` message, left open for each watcher's own keys."""

    def __init__(self, seq: int, now: float, public: Json) -> None:
        whole = encoded({"type": "view", "seq": seq, "now": now, "view": public})
        self._start = whole.removesuffix(b"}}")

    def message(self, own: Json, ack: str | None) -> bytes:
        more = b"," + encoded(own)[1:] if own else b"}"
        end = b"}" if ack is None else b',"ack":%b}' % encoded(ack)
        return b"".join((self._start, more, end))
