"""What the pages and downloads of pads and seasons share."""

from collections.abc import Iterable

from fastapi import Response

from kingclub.king.options import spelled, values_of
from kingclub.pad.season_game import RulesLabel
from kingclub.pad.spreadsheet import Cell, excel_csv, plain_csv
from kingclub.words import say


def csv_download(rows: Iterable[list[Cell]], language: str, form: str, stem: str) -> Response:
    is_excel = form == "excel"
    return Response(
        excel_csv(rows) if is_excel else plain_csv(rows, language),
        media_type=f"text/csv; charset={'utf-16' if is_excel else 'utf-8'}",
        headers={"content-disposition": f'attachment; filename="{stem}-{form}.csv"'},
    )


def title_of(language: str, label: RulesLabel) -> str:
    name = label.own_title or say(language, f"rules.set.{label.rules}.name")
    return " · ".join([name, *option_notes(language, label)])


def option_notes(language: str, label: RulesLabel) -> list[str]:
    """The options that are not the usual ones. House rules' own title stands for theirs."""

    def value_in_words(option: str, value: str) -> str:
        if len(values := values_of(option)) > 2:
            return say(language, f"rules.option.{option}.values.{value}")
        return say(language, f"pad.sheet.option_{'on' if value == spelled(values[1]) else 'off'}")

    return [
        f"{say(language, f'rules.option.{option}.name')}: {value_in_words(option, value)}"
        for option, value in label.changed.items()
        if not label.own_title
    ]
