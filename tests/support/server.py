"""A real server in this process, and people who use it without a browser."""

import json
import secrets
import threading
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass

import httpx
from websockets.sync.client import connect

from kingclub.bots.threaded import ThreadedBots
from kingclub.king.rulebook import load_rules
from kingclub.play.timing import Timing
from kingclub.storage.connect import open_database
from kingclub.storage.database import Database
from kingclub.web.server import build_server, listen
from kingclub.web.services import Services
from kingclub.web.settings import Settings
from kingclub.web.urls import static_version

PATIENCE = 60
QUICK = Settings(timing=Timing(bot_pause=0), rate_limits=False, rates_games=False)
QUICK_OPPONENTS = ["eeyore", "rabbit", "bock"]


def wait_until(condition):
    give_up = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < give_up, "the condition never came true"
        time.sleep(0.01)
    return result


def has_the_turn(view):
    return bool(view["legal"])


@dataclass
class RunningClub:
    url: str
    database: Database
    services: Services


@contextmanager
def running_club(folder, settings=QUICK, database_url=None):
    with (
        closing(open_database(folder, database_url)) as database,
        listen("127.0.0.1", 0) as listener,
    ):
        services = Services(database, settings, ThreadedBots())
        server = build_server(services)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        wait_until(lambda: server.started)
        try:
            yield RunningClub(url, database, services)
        finally:
            server.should_exit = True
            thread.join()


class Visitor(httpx.Client):
    """One browser's cookies."""

    def __init__(self, url, follow_redirects=True, **options):
        super().__init__(
            base_url=url,
            follow_redirects=follow_redirects,
            timeout=PATIENCE,
            trust_env=False,
            verify=False,
            **options,
        )

    def new_table(self, rules="dos", **fields):
        """Options go in as the form's ticked boxes; by default, the rule set's own."""
        usual = load_rules(rules)
        ticked = [name for name, value in usual.options.items() if value is True]
        opponents = QUICK_OPPONENTS[: usual.seat_count - 1]
        form = {"rules": rules, f"options.{rules}": ticked, "opponents": opponents}
        response = self.post("/new", data=form | fields)
        assert response.status_code == 200, response.text
        return response.url.path.rpartition("/")[2]

    @contextmanager
    def at_table(self, table_id, *, is_current=True, **options):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        address = f"{str(self.base_url).replace('http', 'ws').rstrip('/')}/socket/{table_id}"
        if "origin" in options and is_current:  # as a page does
            address += f"{'&' if '?' in table_id else '?'}version={static_version()}"
        headers = {"cookie": cookies}
        with connect(
            address, additional_headers=headers, proxy=None, max_queue=None, **options
        ) as socket:
            yield Line(socket)


class Line:
    """A socket to a table, which keeps everything that it is sent."""

    def __init__(self, socket):
        self.socket = socket
        self.heard = []
        self.view = self.seq = None
        self.receive()

    def receive(self):
        self.heard.append(self.socket.recv(timeout=PATIENCE))
        message = json.loads(self.heard[-1])
        if message["type"] == "view":
            self.view, self.seq = message["view"], message["seq"]
        return message

    def until(self, condition):
        while not condition(self.view):
            self.receive()
        return self.view

    def send(self, command, command_id=None, seq=None):
        """Returns the view that acknowledges the command, or its refusal."""
        # Random, as a page's is: a counted id may be in a frozen club, and be taken for a repeat.
        command_id = command_id or secrets.token_hex(8)
        seen = self.seq if seq is None else seq
        self.socket.send(json.dumps({"id": command_id, "seq": seen, "command": command}))
        while True:
            message = self.receive()
            if command_id in (message.get("ack"), message.get("id")):
                return message

    def do(self, kind, **fields):
        answer = self.send({"type": kind, **fields})
        assert answer["type"] == "view", answer
        return self.view

    def is_awaited(self):
        view = self.view
        is_reading = view["stage"] in ("draw", "summary") and view["you"] is not None
        return bool(view["legal"]) or (is_reading and not view["seats"][view["you"]]["ready"])

    def take_turn(self):
        if self.view["legal"]:
            return self.do("move", move=self.view["legal"][0])
        return self.do("ready", deals_done=len(self.view["sheet"]))

    def play_until(self, condition):
        """Plays the first legal move at a King table, against bots."""
        while not condition(self.view):
            self.take_turn() if self.is_awaited() else self.receive()
        return self.view
