"""Names that a reader would take for one another. Skeletons are stored: a change needs a migration.

The idea is the skeleton of Unicode's TS 39, applied after case folding, so "в" stands for "B" too.
"""

import unicodedata

from kingclub.checked import name_key

_CYRILLIC = ("авекмнорстухіјѕһԁԛԝү", "abekmhopctyxijshdqwy")
_GREEK = ("αβεζηικμνορτυχ", "abezhikmnoptyx")
_DOTLESS_I = ("ı", "i")
_AS_LATIN = str.maketrans(*map("".join, zip(_CYRILLIC, _GREEK, _DOTLESS_I, strict=True)))
_DOT, _DIAERESIS = "\u0307", "\u0308"


def skeleton(name: str) -> str:
    """Equal for İpek and ipek, Işık and IŞIK, Пётр and Петр, and Anna with a Cyrillic letter."""
    key = name_key(name)
    latin = unicodedata.normalize("NFD", key).translate(_AS_LATIN).replace("i" + _DOT, "i")
    # Russians leave the dots off ё, but Zoë is not Zoe.
    if _is_mostly_cyrillic(key):
        latin = latin.replace("e" + _DIAERESIS, "e")
    return " ".join(unicodedata.normalize("NFC", latin).split())


def _is_mostly_cyrillic(text: str) -> bool:
    scripts = [unicodedata.name(char, "").partition(" ")[0] for char in text if char.isalpha()]
    return scripts.count("CYRILLIC") >= scripts.count("LATIN")
