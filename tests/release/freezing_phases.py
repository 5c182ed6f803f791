"""Freezes a club with every kind of event in it, and a table stopped in each phase.

Run once, at a release's own commit: `python -m tests.release.freezing_phases`.
"""

import json
import re
import shutil
import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from kingclub.king.cards import RANKS
from kingclub.king.rulebook import load_rules, rule_set_names
from tests.release.positions import opened, positions
from tests.support.club import account_of, joined
from tests.support.games import EXAMPLES, ROOT, random_game
from tests.support.nodes import king, play_together
from tests.support.pad import entry_of
from tests.support.server import QUICK, Visitor, has_the_turn, running_club, wait_until

MEMBERS = ("Анна", "Boris", "İlker", "ilker", "Алёна", "Алена", "Глеб")
PAD_NAMES = ["Папа", "Mum", "=1+1", 'Дядя "Ваня"; мл.']
CALM = {"ring_breaks": False, "can_pops": False}


def changed_options(rules):
    """Every option of the rule set at its other value."""
    return {
        option: not value if isinstance(value, bool) else "jacks"
        for option, value in load_rules(rules).options.items()
    }


def changed_rules(rules):
    ticked = [name for name, value in changed_options(rules).items() if value]
    return {"rules": rules, f"options.{rules}": ticked}


def at_stage(stage):
    return lambda view: view["stage"] == stage


def is_over(view):
    return view["stage"] == "finished"


def may_undo(view):
    return "undo" in view["may"] and view["legal"]


class Filling:
    def __init__(self, club, stack):
        self.stack, self.tables = stack, {}
        self.people = {
            name: joined(stack.enter_context(Visitor(club.url)), name) for name in MEMBERS
        }
        self.people["guest"] = stack.enter_context(Visitor(club.url))
        self.anna, self.boris = self.people["Анна"], self.people["Boris"]

    @contextmanager
    def table(self, label, kind, table_id, *names):
        """The people's sockets. The table is noted, to be found again by its label."""
        self.tables[label] = {"id": table_id, "kind": kind, "people": list(names)}
        with ExitStack() as stack:
            yield [stack.enter_context(self.people[name].at_table(table_id)) for name in names]

    @contextmanager
    def friends(self, label, host, *guests, **fields):
        table_id = self.people[host].new_table(company="friends", **fields)
        with self.table(label, "king", table_id, host, *guests) as lines:
            for line in lines[1:]:
                line.do("sit")
            yield lines

    def solo_games(self):
        for rules in rule_set_names():
            table_id = self.anna.new_table(**changed_rules(rules))
            with self.table(f"{rules}, changed, rematch", "king", table_id, "Анна") as [line]:
                while has_the_turn(line.play_until(lambda view: view["legal"] or is_over(view))):
                    is_settled = "fast_forward" in line.view["may"]
                    line.do("fast_forward") if is_settled else line.take_turn()
                self.game_id = line.view["game_id"]
                self.anna.post(f"/games/{self.game_id}/review?deal=2")
                line.do("rematch")
                line.play_until(has_the_turn)
        stops = {
            "draw": lambda line: line.until(at_stage("draw")),
            "summary": lambda line: line.play_until(at_stage("summary")),
            "hinted": lambda line: line.play_until(has_the_turn) and line.do("forfeit"),
            "undone": lambda line: line.play_until(may_undo) and line.do("undo"),
            "abandoned": lambda line: line.play_until(at_stage("summary")) and line.do("leave"),
        }
        for label, stop in stops.items():
            table_id = self.people["guest"].new_table("russian")
            with self.table(label, "king", table_id, "guest") as [line]:
                stop(line)
                line.until(lambda view: view["stage"] != "playing" or view["legal"])
                if label == "summary":
                    self.people["guest"].get(f"/table/{table_id}/review")
        table_id = self.boris.new_table("turkish")
        with self.table("naming a contract", "king", table_id, "Boris") as [line]:
            line.play_until(lambda view: any(":" in move for move in view["legal"]))

    def lessons_and_practice(self):
        def practice():
            place = {"seat": 0, "moves": 5}
            return self.anna.post(f"/games/{self.game_id}/deals/1/practice", data=place)

        for kind, start in (("lesson", lambda: self.anna.post("/learn")), ("practice", practice)):
            with self.table(f"{kind}, left", kind, opened(start()), "Анна") as [line]:
                line.play_until(has_the_turn)
                line.do("leave")
            with self.table(f"{kind}, over", kind, opened(start()), "Анна") as [line]:
                line.play_until(is_over)
            with self.table(kind, kind, opened(start()), "Анна") as [line]:
                line.play_until(may_undo)
                line.do("undo")
                line.play_until(has_the_turn)

    def daily(self):
        stops = {
            "İlker": lambda line: line.play_until(is_over),
            "ilker": lambda line: line.play_until(at_stage("summary")) and line.do("leave"),
            "Алёна": lambda line: line.play_until(lambda view: view["sheet"] and view["legal"]),
        }
        for name, stop in stops.items():
            table_id = opened(self.people[name].post("/daily"))
            with self.table(f"daily, {name}", "daily", table_id, name) as [line]:
                stop(line)

    def tables_with_friends(self):
        with self.friends("gathering", "Анна", "Boris", public="on", title="Кухня"):
            pass
        with self.friends("auction", "Анна", "Boris", "Алена", rules="international") as lines:
            lines[0].do("start")
            play_together(lines, lambda view: "auction" in view["legal"])
            lines[0].do("move", move="auction")
            for wanted in ("bid:2", "pass"):
                play_together(lines, lambda view: any(line.view["legal"] for line in lines))
                bidder = next(line for line in lines if line.view["legal"])
                assert wanted in bidder.view["legal"], bidder.view["legal"]
                if wanted != "pass":
                    bidder.do("move", move=wanted)
        with self.friends("vote", "Анна", "Boris", "Алена", clock="60") as lines:
            host, second, third = lines
            host.do("start")
            for answers in ((True, False), (True, True), (True,)):
                seq = host.seq
                play_together(lines, lambda view, seq=seq: host.seq > seq + 8 and may_undo(view))
                host.do("undo")
                for line, agree in zip((second, third), answers, strict=False):
                    line.do("vote", agree=agree)
        with self.friends("stand-in", "Boris", "İlker", rules="russian") as lines:
            lines[0].do("start")
            play_together(lines, lambda view: view["sheet"] and view["legal"])
            lines[1].socket.close()
            lines[0].play_until(lambda view: len(view["sheet"]) == 2 and view["legal"])
        with self.friends("latecomer", "Boris", "Алёна", rules="russian") as lines:
            lines[0].do("start")
            play_together(lines, lambda view: view["sheet"] and view["legal"])
            lines[1].do("leave")
            table_id = self.tables["latecomer"]["id"]
        with self.table("latecomer", "king", table_id, "Boris", "ilker") as lines:
            lines[1].do("sit")
            play_together(lines, has_the_turn)
        with self.friends("rematch", "Глеб", "Анна", "Boris", title="У Глеба") as lines:
            lines[0].do("start")
            play_together(lines, is_over)
            lines[0].do("rematch")
        self.tables["rematch"]["people"].remove("Глеб")

    def pads(self):
        for number, rules in enumerate(rule_set_names()):
            game = random_game(load_rules(rules, changed_options(rules)), number)
            deals = game.deals
            form = changed_rules(rules) | {"first_dealer": deals[0].board.dealer}
            form |= {f"name{seat}": name for seat, name in enumerate(PAD_NAMES)}
            entries = [entry_of(deal.board) for deal in deals]
            for label, written in (("finished", len(deals)), ("under way", len(deals) - 3)):
                label, table_id = (
                    f"pad, {rules}, {label}",
                    opened(self.anna.post("/pad", data=form)),
                )
                with self.table(label, "pad", table_id, "Анна") as [pad]:
                    for deal, entry in enumerate(entries[:written]):
                        pad.do("write", deal=deal, entry=entry)
                    pad.do("undo")
                    pad.do("write", deal=written - 1, entry=entries[written - 1])
                    pad.do("correct", deal=0, entry=entries[0])
                    names = [*PAD_NAMES[:1], "Мама", *PAD_NAMES[2:]]
                    pad.do("players", names=names, first_dealer=form["first_dealer"])
                    if written < len(deals):
                        pad.do("name", deal=written, contract=entries[written]["contract"])
                        if number % 2:
                            pad.do("shelve")
                self.tables[label] |= {
                    "entries": entries,
                    "final_totals": list(game.totals),
                }

    @contextmanager
    def room(self, label, *names):
        table_id = opened(self.people[names[0]].post("/cup", data={"room": "true"}))
        with self.table(label, "cup", table_id, *names) as phones:
            for name, phone in zip(names, phones, strict=True):
                phone.do("join", name=name, guys=name == "Boris")
            yield phones

    def cups(self):
        def do(phone, kind, **fields):
            while (answer := phone.send({"type": kind, **fields}))["type"] != "view":
                assert "stale" in str(answer), answer
            return phone.view

        def pull(host, action, **fields):
            actions = {rank: {"name": action, **fields} for rank in RANKS}
            do(host, "house", house={**CALM, "actions": actions, "dares": ["Спой", "Dance"]})
            return do(host, "pull", slot=host.view["ring"]["cards"][0]["slot"])["turn"]

        with self.room("cup, a round", "Анна", "Boris", "Алена", "Глеб") as phones:
            host = phones[0]
            for name in ("Дед", "Cat"):
                do(host, "add", name=name)
            do(host, "groups", player=4, guys=True, girls=False)
            do(host, "reseat", player=4, place=0)
            do(host, "leave", player=5)
            do(host, "start")
            for action in ("you", "date"):
                do(host, "name", player=pull(host, action)["next"])
                do(host, "wedge")
            pull(host, "custom", title="Тост", text="Say a toast", payer="everyone")
            bill = host.view["bills"][-1]["id"]
            do(host, "redare", bill=bill)
            do(host, "skip", bill=bill, player=0)
            do(host, "wedge")
            turn = pull(host, "rule")
            do(host, "write", text="Не говорить «да»")
            do(host, "catch", reason="rule", player=turn["next"])
            do(host, "undo")
            do(host, "wedge")
            turn = pull(host, "never")
            do(host, "own_up", player=turn["next"], statement=0, has=True)
            do(host, "pass")
            do(host, "close")
            do(host, "wedge")
            pull(host, "floor")
            race = host.view["races"][0]["id"]
            for phone in phones[:3]:
                do(phone, "tap", race=race, way="floor")
            host.until(lambda view: not view["races"])
            do(host, "wedge")
            pull(host, "categories")
            do(host, "begin", topic="Реки")
            do(host, "pass")
        self.tables["cup, a round"]["people"].remove("Глеб")
        with self.room("cup, lobby", "Boris", "Алена"):
            pass
        with self.table("cup, stopped", "cup", opened(self.anna.post("/cup")), "Анна") as [host]:
            for name in PAD_NAMES:
                do(host, "add", name=name)
            do(host, "start")
            pull(host, "me")
            do(host, "stop")
        with self.room("cup, a race", "Анна", "Boris", "Алена", "İlker") as phones:
            do(phones[0], "start")
            while (turn := pull(phones[0], "thumb"))["player"] != 0:
                do(phones[0], "wedge")
            do(phones[0], "wedge")
            do(phones[0], "thumb")
            pull(phones[0], "heaven")


def freeze(folder):
    folder.mkdir()
    settings = replace(QUICK, timing=QUICK.timing._replace(grace=2))
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        club = stack.enter_context(running_club(data, settings))
        filling = Filling(club, stack)
        anna, people = filling.anna, filling.people
        filling.solo_games()
        filling.lessons_and_practice()
        filling.daily()
        filling.tables_with_friends()
        filling.pads()
        uploads = {}
        for name, file in (("Boris", "russian-house-options.json"), ("guest", "turkish.json")):
            upload = people[name].post("/replay", files={"record": (EXAMPLES / file).read_bytes()})
            game_id = upload.url.path.split("/")[2]
            people[name].post(f"/games/{game_id}/review?deal=1")
            uploads[game_id] = people[name].get(f"/games/{game_id}/record").text
        king("club", "import", EXAMPLES / "KING.OVL", "--data", data).check_returncode()
        wait_until(lambda: "Still playing" not in people["İlker"].get("/daily").text)
        handles = {name: account_of(club, people[name]).handle for name in MEMBERS}
        link = people["Алена"].post("/me/link", data={"handle": handles["Алена"]})
        anna.post("/me", data={"name": "Маша", "family": "true"})
        anna.post("/me/switch", data={"handle": handles["Анна"]})
        filling.cups()
        people.pop("Глеб").post("/me/delete", data={"handle": handles["Глеб"]})
        king("backup", folder / "club.sqlite3", "--data", data).check_returncode()
        expected = {
            "cookies": {name: dict(person.cookies) for name, person in people.items()},
            "link": re.search(r"/link/[\w-]+", link.text)[0],
            "millionaires": json.loads(king("club", "list", "--json", "--data", data).stdout),
            "uploads": uploads,
            "tables": filling.tables,
        }
    note_what_it_shows(folder, expected)
    (folder / "expected.json").write_bytes(json.dumps(expected, ensure_ascii=False).encode())


def note_what_it_shows(folder, expected):
    with ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        shutil.copyfile(folder / "club.sqlite3", data / "club.sqlite3")
        club = stack.enter_context(running_club(data))
        people = {
            name: stack.enter_context(Visitor(club.url, cookies=cookies))
            for name, cookies in expected["cookies"].items()
        }
        for table in expected["tables"].values():
            table["positions"] = positions(table, people)
            if table["kind"] == "pad":
                path = f"/pad/{table['id']}/sheet.csv"
                table["sheet.csv"] = {
                    language: people["Анна"]
                    .get(path, headers={"accept-language": language})
                    .content.decode()
                    for language in ("ru", "en")
                }


if __name__ == "__main__":
    freeze(ROOT / "tests" / "data" / f"release-{version('kingclub')}" / "every-phase")
