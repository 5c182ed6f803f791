"""A season as rows of a spreadsheet: a column for each person, and a row for each game."""

from collections.abc import Callable, Iterable, Iterator, Mapping

from kingclub.pad.season import Season
from kingclub.pad.season_game import RulesLabel
from kingclub.pad.spreadsheet import Cell, as_text
from kingclub.words import say


def season_rows(
    season: Season,
    language: str,
    day_of: Callable[[float], str],
    title_of: Callable[[RulesLabel], str],
) -> Iterator[list[Cell]]:
    names = [each.name for each in season.standings]

    def row(first: Iterable[Cell], figures: Mapping[str, int | None]) -> list[Cell]:
        return [*first, *("" if (it := figures.get(name)) is None else it for name in names)]

    def heading(key: str) -> str:
        return say(language, f"season.heading.{key}")

    yield [*map(heading, ("game", "date", "rules")), *map(as_text, names)]
    for game in season.finished:
        about = [day_of(game.result.opened_at), as_text(title_of(game.result.rules))]
        yield row([game.number, *about], game.totals)
    for division in season.divisions:
        totals = {each.name: each.total for each in division.standings}
        yield row([heading("total"), "", as_text(title_of(division.rules))], totals)
    for figure in ("games", "wins", "kings", "place"):
        figures = {each.name: getattr(each, figure) for each in season.standings}
        yield row([heading(figure), "", ""], figures)
