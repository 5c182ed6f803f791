"""The sheet as CSV."""

import csv
import re
from codecs import BOM_UTF16_LE
from collections.abc import Iterator
from io import StringIO

from kingclub.king.moves import trump_of
from kingclub.king.scoring import places
from kingclub.pad.sheet import Sheet
from kingclub.pad.written_deal import WrittenDeal
from kingclub.words import say

Cell = str | int

# A program that guesses the other separator would start a cell at these points.
_FORMULA_WITHIN = re.compile(r'([,;][\s"]*)(?=[=+\-@])')


def plain_csv(sheet: Sheet, language: str) -> bytes:
    """UTF-8, with the separator that is usual where the language is spoken."""
    return _text(sheet, language, say(language, "pad.csv.separator")).encode("utf-8-sig")


def excel_csv(sheet: Sheet, language: str) -> bytes:
    """UTF-16 with tabs: the one form whose letters and columns Excel reads in every locale."""
    return BOM_UTF16_LE + _text(sheet, language, "\t").encode("utf-16-le")


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from seeing a formula, a number or a date."""
    guarded = _FORMULA_WITHIN.sub(r"\1'", name)
    return guarded if name[0].isalpha() else f"'{guarded}"


def _text(sheet: Sheet, language: str, separator: str) -> str:
    rows = list(_rows(sheet, language))
    text = StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(row + [""] * (len(rows[0]) - len(row)) for row in rows)
    return text.getvalue()


def _rows(sheet: Sheet, language: str) -> Iterator[list[Cell]]:
    def headings(*keys: str) -> list[Cell]:
        return [say(language, f"pad.heading.{key}") for key in keys]

    names = [as_text(name) for name in sheet.names]
    contracts = sheet.rules.contracts.values()
    calls = ["trump"] * any(contract.trumps for contract in contracts)
    calls += ["buyer", "bid", "direction"] * any(contract.auction for contract in contracts)
    yield [*headings("deal", "contract", "dealer"), *names, *headings("sum", *calls)]
    for deal, (written, scores) in enumerate(zip(sheet.deals, sheet.scores, strict=True)):
        title = say(language, f"rules.contract.{written.contract}")
        row: list[Cell] = [deal + 1, title, names[sheet.dealer(deal)], *scores, sum(scores)]
        if sheet.rules.contracts[written.contract].trumps:
            row += _calls(written, names, language)[: len(calls)]
        yield row
    yield ["", *headings("total"), "", *sheet.totals, sum(sheet.totals)]
    yield ["", *headings("place"), "", *places(sheet.totals)]


def _calls(written: WrittenDeal, names: list[str], language: str) -> list[Cell]:
    suit = written.trump and trump_of(written.trump)
    trump = say(language, f"cards.suit.{suit}" if suit else "rules.move.no_trumps")
    return [
        trump if written.trump else "",
        "" if written.buyer is None else names[written.buyer],
        written.bid or "",
        say(language, "rules.move.down" if written.down else "rules.move.up"),
    ]
