"""Writes what this release stores, for later ones to open: `python -m tests.release.freezing`."""

import asyncio
import json
import tempfile
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path

from sqlalchemy import select

from kingclub.bots.threaded import ThreadedBots
from kingclub.club.archive import stored_game
from kingclub.club.millionaires import standings
from kingclub.daily.attempts import ranking
from kingclub.king.rulebook import rule_set_names
from kingclub.pad.game import ScorePad
from kingclub.pad.view import sheet_view
from kingclub.play.state import TableState
from kingclub.records.record import Record
from kingclub.storage import schema
from kingclub.web.identity import MEMBER_COOKIE
from kingclub.web.services import Services
from tests.support.club import joined, some_game
from tests.support.games import EXAMPLES, ROOT
from tests.support.nodes import king, play_together
from tests.support.pad import NAMES, entry_of
from tests.support.server import QUICK, Visitor, running_club, wait_until


def contents(database):
    """What members would miss if it were lost. No server runs, so that nothing expires."""

    def column(of):
        return sorted(database.read_now(lambda db: db.scalars(select(of)).all()))

    return {
        "millionaires": [
            [row.name, row.balance, row.games] for row in database.read_now(standings)
        ],
        "games": {
            game_id: list(database.read_now(stored_game, game_id).record().game.totals)
            for game_id in column(schema.games.c.id)
        },
        "tables": asyncio.run(_positions(database, column(schema.tables.c.id))),
        "days": {
            date: [
                [attempt.name, attempt.scores] for _, attempt in database.read_now(ranking, date)
            ]
            for date in column(schema.daily_days.c.date)
        },
    }


async def _positions(database, table_ids):
    services, positions = Services(database, QUICK, ThreadedBots()), {}
    for table_id in table_ids:
        async with services.tables.use(table_id) as table:
            state = table.state
            if isinstance(state, TableState):
                position = [
                    state.stage,
                    [seat.name for seat in state.occupants],
                    Record(state.game).as_data()["deals"][-1:],
                ]
            elif table.game.kind == ScorePad.kind:
                position = [state.sheet.names, sheet_view(state.sheet)["totals"]]
            else:
                position = sorted(state.game.ring)
            positions[table_id] = [table.game.kind, position]
    services.bots.close()
    return json.loads(json.dumps(positions))


def _opened(response):
    assert response.status_code == 200, response.text
    return response.url.path.rpartition("/")[2]


def _is_finished(view):
    return view["stage"] == "finished"


def _play_every_rule_set(anna, folder):
    for rules in rule_set_names():
        with anna.at_table(anna.new_table(rules)) as line:
            game_id = line.play_until(_is_finished)["game_id"]
        (folder / f"{rules}.json").write_bytes(anna.get(f"/games/{game_id}/record").content)
    anna.post(f"/games/{game_id}/review?deal=1")
    practice = anna.post(f"/games/{game_id}/deals/1/practice", data={"seat": 0, "moves": 5})
    for table_id in (_opened(practice), _opened(anna.post("/learn")), anna.new_table("russian")):
        with anna.at_table(table_id) as line:
            line.play_until(lambda view: "undo" in view["may"] and view["legal"])
            line.do("undo")
            line.play_until(lambda view: view["legal"])


def _play_together(anna, boris):
    table_id = anna.new_table("international", company="friends", title="Кухня", clock="60")
    boris.post(f"/table/{table_id}/sit")
    with anna.at_table(table_id) as host, boris.at_table(table_id) as guest:
        host.do("start")
        for agree in (False, True):
            moves = len(host.heard)
            play_together(
                [host, guest],
                lambda view, moves=moves: (
                    len(host.heard) > moves + 8 and "undo" in view["may"] and view["legal"]
                ),
            )
            host.do("undo")
            guest.do("vote", agree=agree)
        play_together([host, guest], lambda view: view["deal_number"] == 7)
        guest.do("leave")
        host.play_until(lambda view: view["legal"])


def _sit_in_the_kitchen(anna):
    fields = {f"name{seat}": name for seat, name in enumerate(NAMES)}
    deals = some_game("international").deals[:8]
    fields |= {"rules": "international", "first_dealer": deals[0].board.dealer}
    with anna.at_table(_opened(anna.post("/pad", data=fields))) as pad:
        for number, deal in enumerate(deals):
            pad.do("write", deal=number, entry=entry_of(deal.board))
    with anna.at_table(_opened(anna.post("/cup"))) as cup:
        for name in NAMES:
            cup.do("add", name=name)
        cup.do("start")
        cup.do("pull", slot=3)


def freeze(folder):
    assert not (folder / "club.sqlite3").exists(), "a release's files are never written again"
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        club = stack.enter_context(running_club(data))
        anna, boris = (
            joined(stack.enter_context(Visitor(club.url)), name) for name in ("Анна", "Boris")
        )
        (folder / "records").mkdir(parents=True)
        _play_every_rule_set(anna, folder / "records")
        _play_together(anna, boris)
        _sit_in_the_kitchen(anna)
        with boris.at_table(_opened(boris.post("/daily"))) as line:
            line.play_until(_is_finished)
        wait_until(lambda: "Still playing" not in boris.get("/daily").text)
        _opened(boris.post("/replay", files={"record": (EXAMPLES / "dos.json").read_bytes()}))
        for command in (
            ("club", "import", EXAMPLES / "KING.OVL"),
            ("club", "export", folder / "floppy.json"),
            ("backup", folder / "club.sqlite3"),
        ):
            king(*command, "--data", data).check_returncode()
        expected = {"cookie": anna.cookies[MEMBER_COOKIE], "contents": contents(club.database)}
        (folder / "expected.json").write_bytes(json.dumps(expected, ensure_ascii=False).encode())


if __name__ == "__main__":
    freeze(ROOT / "tests" / "data" / f"release-{version('kingclub')}")
