"""Cards and moves as people type them, turned into their one proper text form."""

import re
import unicodedata

from kingclub.king.cards import RANKS, Card
from kingclub.king.contracts import CONTRACT_NAMES
from kingclub.king.moves import NO_TRUMPS, NULOS, WORD_CALLS, MalformedMove, Move
from kingclub.refusal import quoted

CYRILLIC_TE = "Т"

# Cyrillic А, С and Н are taken for the Latin letters that they look like.
_RANKS = {rank: rank for rank in RANKS} | {"10": "T"} | dict(zip("ВДКТА", "JQKAA", strict=True))
_SUITS = {sign: signs[0] for signs in ("C♣♧СТ", "D♦♢Б", "H♥♡НЧ", "S♠♤П") for sign in signs}
_PLAIN_MOVES = CONTRACT_NAMES | {*WORD_CALLS, NO_TRUMPS}
_SEPARATORS = re.compile(r"[\s,;]+")
_DASHES = re.compile("[_\u2010-\u2015\u2212]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_PIECE = 64
"""Longer than any card, move or name of a rule."""


def tidied(text: str) -> str:
    """Without invisible characters, odd widths or spaces at the ends."""
    # In pieces, since a run of accents takes time by the square of its length to put in order.
    pieces = (text[start : start + _PIECE] for start in range(0, len(text), _PIECE))
    plain = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)
    return _INVISIBLE.sub("", plain).strip()


def plain_name(text: str) -> str:
    """A rule set, contract or option value as the product spells it."""
    return _DASHES.sub("-", tidied(text)).lower()


def split_words(text: str) -> list[str]:
    """The cards or moves in a line; `Q ♠` and `bid : 3` are one each."""
    words: list[str] = []
    for word in filter(None, _SEPARATORS.split(tidied(text))):
        previous = words[-1] if words and len(words[-1]) < _PIECE else ""
        ends_card = previous.upper() in _RANKS and word.upper() in _SUITS
        if previous and (ends_card or previous.endswith(":") or word.startswith(":")):
            words[-1] += word
        else:
            words.append(word)
    return words


def read_card(text: str) -> Card:
    if card := _card(tidied(text).upper()):
        return card
    raise MalformedMove("record.not_a_card", text=quoted(text))


def read_move(text: str) -> Move:
    if card := _card(tidied(text).upper()):
        return card
    word = plain_name(text)
    kind, _, detail = word.partition(":")
    if kind == "trump" and detail.upper() in _SUITS:
        return f"trump:{_SUITS[detail.upper()]}"
    if kind in ("bid", NULOS) and re.fullmatch("[0-9]{1,3}", detail):
        return f"{kind}:{int(detail)}"
    if word in _PLAIN_MOVES:
        return word
    raise MalformedMove("record.not_a_move", text=quoted(text))


def _card(word: str) -> Card | None:
    for rank, suit in ((word[:-1], word[-1:]), (word[1:], word[:1])):
        if rank in _RANKS and suit in _SUITS:
            return _RANKS[rank] + _SUITS[suit]
    return None
