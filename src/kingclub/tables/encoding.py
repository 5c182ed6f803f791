"""Messages as JSON text. What a whole table shares is encoded once, and not for each watcher."""

import orjson

from kingclub.hosting import Json


def encoded(message: object) -> str:
    return orjson.dumps(message, option=orjson.OPT_NON_STR_KEYS).decode()


class SharedView:
    """The start of a `view` message, left open for each watcher's own keys."""

    def __init__(self, seq: int, now: float, public: Json) -> None:
        whole = encoded({"type": "view", "seq": seq, "now": now, "view": public})
        self._start = whole.removesuffix("}}")

    def message(self, own: Json, ack: str | None) -> str:
        more = f",{encoded(own)[1:]}" if own else "}"
        end = "}" if ack is None else f',"ack":{encoded(ack)}}}'
        return f"{self._start}{more}{end}"
