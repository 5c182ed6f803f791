"""The one way the product says no."""

from typing import Any

from kingclub.words import DEFAULT_LANGUAGE, Phrase

_LONGEST_QUOTE = 40


class Refusal(ValueError):
    """Something that cannot be done, with a reason that can be given in any language."""

    def __init__(self, key: str, /, **params: Any) -> None:
        super().__init__(key)
        self.reason = Phrase(key, params)

    def __str__(self) -> str:
        return self.reason.spoken(DEFAULT_LANGUAGE)


class Missing(Refusal):
    """What was asked for does not exist."""


def quoted(value: object) -> str:
    """Somebody's input, made short and printable enough to stand in a message."""
    text = str(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:_LONGEST_QUOTE])
    return shown + "…" * (len(text) > _LONGEST_QUOTE)
