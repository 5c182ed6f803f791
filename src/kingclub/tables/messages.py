"""Messages as JSON in UTF-8. What a whole table shares is encoded once, not for each reader."""

from collections.abc import Mapping

from kingclub.runtime import dump_json


class ViewEncoder:
    """Holds the start of a `view` message, left open for each subscriber's own keys."""

    def __init__(self, seq: int, now: float, public: Mapping[str, object]) -> None:
        whole = dump_json({"type": "view", "seq": seq, "now": now, "view": public})
        self._start = whole.removesuffix(b"}}")

    def message(self, own: Mapping[str, object], member: str, ack: str | None) -> bytes:
        more = b"," + dump_json(own)[1:] if own else b"}"
        end = b"}" if ack is None else b',"ack":%b}' % dump_json(ack)
        return b'%b%b,"member":%b%b' % (self._start, more, dump_json(member), end)
