"""Finding pads for the pages of pads and seasons, and putting them in a season."""

from collections.abc import Iterable

from kingclub.club import seasons
from kingclub.club.pad_visits import VisitedPad, replace_summary
from kingclub.king.rulebook import load_rules
from kingclub.king.rules import Rules
from kingclub.pad.game import ScorePad
from kingclub.pad.season_game import SeasonGame, season_game
from kingclub.pad.state import Pad
from kingclub.pad.view import summary
from kingclub.pad.wire import Summary
from kingclub.records.rules_file import rules_from_data
from kingclub.refusal import Refusal
from kingclub.runtime import dump_json, load_json
from kingclub.tables.registry import NoSuchTable
from kingclub.web.rule_picker import linked_options
from kingclub.web.services import Services


async def pad_at(services: Services, table_id: str) -> Pad:
    async with services.tables.use(table_id, ScorePad.kind) as table:
        pad: Pad = table.state
        return pad


async def pad_rules(services: Services, table_id: str) -> Rules:
    """A season remembers the rules of a pad that has expired."""
    try:
        return (await pad_at(services, table_id)).sheet.rules
    except NoSuchTable:
        if not (result := await services.database.read(seasons.result_of_pad, table_id)):
            raise
    if result.rules.house:
        return rules_from_data(result.rules.house)
    return load_rules(result.rules.rules, linked_options(result.rules.changed))


async def summary_of(services: Services, pad: VisitedPad) -> Summary:
    """Release 1.0 listed a pad without its totals, which are added when it is first shown."""
    stored: Summary = load_json(pad.summary)
    if "totals" not in stored:
        stored = summary((await pad_at(services, pad.id)).sheet)
        await services.database.write(replace_summary, pad, dump_json(stored).decode())
    return stored


async def own_games(services: Services, member_id: str, ids: Iterable[str]) -> list[SeasonGame]:
    pads = [await pad_at(services, table_id) for table_id in ids]
    if any(pad.keeper != member_id for pad in pads):
        raise Refusal("season.refusal.not_yours")
    return [season_game(pad) for pad in pads]


async def catch_up(services: Services, games: Iterable[SeasonGame]) -> None:
    """For games just added: a deal written while they were being added found no season."""
    for game in games:
        if (pad := await pad_at(services, game.table_id)).revision != game.revision:
            await services.database.write(seasons.note_game, season_game(pad))
