"""How long a hint and a review take over HTTP, and what reviews do to a table on the same server.

Hints are asked at a deal's first decision, the slowest. Every opponent is `master`.
"""

import json
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

import httpx
from websockets.sync.client import ClientConnection, connect

from kingclub.bots.arena import Bot
from kingclub.king.game import Game
from kingclub.king.rulebook import load_rules
from kingclub.records.record import Record

HINTS = 10
REVIEWS = 5
TIMED_MOVES = 50
REVIEWERS = 4


class Seat:
    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._ids = socket, count()
        self._message: Any = json.loads(socket.recv())

    def send(self, **command: object) -> None:
        """Returns once it is acknowledged."""
        name = str(next(self._ids))
        self._socket.send(json.dumps({"id": name, "seq": self._message["seq"], "command": command}))
        while self._message.get("ack") != name:
            self._receive()

    def next_turn(self) -> list[str]:
        """Waits for it, and returns the legal moves."""
        while not (view := self._message["view"])["legal"]:
            if view["stage"] in ("draw", "summary") and not view["seats"][0]["ready"]:
                self.send(type="ready", deals_done=len(view["sheet"]))
            else:
                self._receive()
        return list(view["legal"])

    def _receive(self) -> None:
        self._message = json.loads(self._socket.recv(timeout=60))
        assert self._message["type"] == "view", self._message


@contextmanager
def serving() -> Iterator[tuple[str, Callable[[], float]]]:
    """The address, and a way to ask what share of their full thought the bots have had."""
    program = Path(__file__).parent / "load" / "king_server.py"
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(
            [sys.executable, program, folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as server,
    ):

        def thought() -> float:
            assert server.stdin and server.stdout
            print(file=server.stdin, flush=True)
            return float(server.stdout.readline())

        assert server.stdout
        yield f"http://127.0.0.1:{int(server.stdout.readline())}", thought


def browser(url: str) -> httpx.Client:
    return httpx.Client(base_url=url, follow_redirects=True, timeout=300, trust_env=False)


@contextmanager
def seated(player: httpx.Client, rules: str) -> Iterator[tuple[str, Seat]]:
    ticked = [name for name, value in load_rules(rules).options.items() if value is True]
    path = player.post("/new", data={"rules": rules, f"options.{rules}": ticked}).url.path
    address = player.base_url.copy_with(scheme="ws", path=path.replace("table", "socket", 1))
    cookies = {"cookie": "; ".join(map("=".join, player.cookies.items()))}
    with connect(str(address), additional_headers=cookies, proxy=None) as socket:
        yield path, Seat(socket)


def hint_seconds(player: httpx.Client, rules: str) -> float:
    with seated(player, rules) as (path, seat):
        seat.next_turn()
        seat.send(type="forfeit")
        began = time.perf_counter()
        player.post(f"{path}/hint").raise_for_status()
        seconds = time.perf_counter() - began
        seat.send(type="leave")
    return seconds


def record_of(rules: str, seed: int) -> str:
    game, chance = Game(load_rules(rules)), Random(seed)
    while not game.finished:
        if game.turn is None:
            game = game.with_shuffled_deal(chance)
        else:
            game = game.play(Bot("novice").move(game, seed))
    return Record(game).as_text()


def review_seconds(reader: httpx.Client, record: str) -> float:
    """From asking for the review to having its page."""
    path = reader.post("/replay", files={"record": ("game.json", record)}).url.path
    began = time.perf_counter()
    assert "done" in reader.post(path).text
    reader.get(path).raise_for_status()
    return time.perf_counter() - began


def move_seconds(player: httpx.Client) -> Iterator[float]:
    with seated(player, "dos") as (_, seat):
        for _move in range(TIMED_MOVES):
            move = seat.next_turn()[0]
            began = time.perf_counter()
            seat.send(type="move", move=move)
            yield time.perf_counter() - began


def report_table(url: str, thought: Callable[[], float], reviewers: int) -> None:
    record, finished = record_of("dos", 0), threading.Event()

    def keep_reviewing() -> int:
        made = 0
        with browser(url) as reader:
            while not finished.is_set():
                review_seconds(reader, record)
                made += 1
        return made

    with ThreadPoolExecutor(REVIEWERS) as threads, browser(url) as player:
        working = [threads.submit(keep_reviewing) for _ in range(reviewers)]
        thought()
        try:
            waits = [1000 * seconds for seconds in move_seconds(player)]
        finally:
            finished.set()
        print(
            f"a move beside {reviewers} reviewers: median {median(waits):.1f} ms,",
            f"95% {quantiles(waits, n=20)[-1]:.1f} ms; bots thought {thought():.0%} of their fill;",
            f"{sum(future.result() for future in working)} reviews made",
        )


def report(what: str, seconds: list[float]) -> None:
    print(f"{what}: median {median(seconds):.3f} s, slowest of {len(seconds)} {max(seconds):.3f} s")


def main() -> None:
    with serving() as (url, thought), browser(url) as player:
        for rules in ("dos", "dos-long", "international", "turkish"):
            report(f"hint, {rules}", [hint_seconds(player, rules) for _ in range(HINTS)])
        for rules in ("dos", "international"):
            records = [record_of(rules, seed) for seed in range(REVIEWS)]
            report(f"review, {rules}", [review_seconds(player, record) for record in records])
        for reviewers in (0, REVIEWERS):
            report_table(url, thought, reviewers)


if __name__ == "__main__":
    main()
