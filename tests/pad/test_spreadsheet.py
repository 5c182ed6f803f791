import csv
from io import StringIO

import pytest

from kingclub.pad.spreadsheet import as_text, excel_csv, plain_csv, sheet_rows


def rows_of(text, separator):
    """Unquoted cells come back as numbers."""
    return list(csv.reader(StringIO(text), delimiter=separator, quoting=csv.QUOTE_NONNUMERIC))


@pytest.fixture
def sheet(make_pad):
    pad = make_pad("international", names=["Аня", 'Б; "В", Г', "=1+1", "007"]).sweep_until(6)
    pad.write("trumps", {"tricks": [1, 4, 8, 0]}, trump="trump:S", buyer=3, bid=2, down=True)
    return pad.sheet


def test_the_excel_file_is_utf_16_with_tabs_and_scores_are_numbers(sheet):
    file = excel_csv(sheet_rows(sheet, "ru"))
    assert file.startswith(b"\xff\xfe")
    head, *deals, totals, places = rows_of(file.decode("utf-16"), "\t")
    assert head[:8] == ["Сдача", "Игра", "Сдаёт", "Аня", 'Б; "В", Г', "'=1+1", "'007", "Сумма"]
    assert deals[0][:8] == [1, "Не брать взяток", "Аня", -260, 0, 0, 0, -260]
    assert deals[6][2:] == ["'=1+1", 250, 25, -425, 475, 325, "пики", "'007", 2, "Вниз"]
    assert totals[1:8] == ["Итого", "", -1050, 25, -425, 475, -975]
    assert places[3:7] == [4, 2, 3, 1]


@pytest.mark.parametrize(("language", "separator"), [("en", ","), ("ru", ";")])
def test_the_plain_file_has_the_same_cells_in_marked_utf_8(sheet, language, separator):
    file = plain_csv(sheet_rows(sheet, language), language)
    assert file.startswith(b"\xef\xbb\xbf")
    rows = rows_of(file.decode("utf-8-sig"), separator)
    assert rows == rows_of(excel_csv(sheet_rows(sheet, language)).decode("utf-16"), "\t")
    assert {len(row) for row in rows} == {12}


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("Аня-2", "Аня-2"),
        ("=1+1", "'=1+1"),
        ("+7", "'+7"),
        ("-A1", "'-A1"),
        ("@Оля", "'@Оля"),
        ("＝1+1", "'＝1+1"),
        ("1/2", "'1/2"),
        ("Al;=1+1", "Al;'=1+1"),
    ],
)
def test_a_name_stays_text(name, cell):
    assert as_text(name) == cell
