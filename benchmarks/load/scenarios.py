"""Each scenario plays against the servers, and prints what it measured."""

import math
import random
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import wraps
from statistics import fmean, stdev
from typing import NamedTuple

import psutil

from .programs import Program, players_command, started
from .servers import Server

_WARM_UP_SECONDS = 3
_TURN_SECONDS = 3
_MEMORY_SAMPLES = 10
_BOTS = ["bagheera", "cat", "owl"]


@contextmanager
def _running(server: Server) -> Iterator[tuple[Program, int, Program]]:
    with (
        server.prepared() as command,
        started(*players_command()) as players,
        started(*command) as process,
    ):
        yield process, process.answer(), players


def _one_at_a_time(scenario: Callable[..., None]) -> Callable[..., None]:
    @wraps(scenario)
    def with_each(servers: list[Server], **sizes: object) -> None:
        for server in servers:
            scenario(server, **sizes)

    return with_each


def _stolen_seconds() -> float:
    """What a virtual machine's host has kept from its cores. It delays any server alike."""
    stolen: float = getattr(psutil.cpu_times(), "steal", 0.0)
    return stolen


class _Turn(NamedTuple):
    moves: int
    others: int
    seconds: float
    server_cpu: float
    loop_cpu: float

    @property
    def rate(self) -> float:
        return self.moves / self.seconds


def _saturated(process: Program, players: Program, seconds: float) -> _Turn:
    server, loop = process.cpu_seconds, process.main_thread_seconds
    run = players.ask(order="play", seconds=seconds, interval=0)
    spent = process.cpu_seconds - server, process.main_thread_seconds - loop
    return _Turn(run["moves"], run["others"], run["seconds"], *spent)


def saturate(servers: list[Server], tables: int, rounds: int) -> None:
    """Each table makes its next move as soon as all four seats have seen the last."""
    with ExitStack() as stack:
        rigs = []
        for server in servers:
            process, port, players = stack.enter_context(_running(server))
            players.ask(order="sit", server=server.protocol, port=port, count=tables)
            players.ask(order="play", seconds=_WARM_UP_SECONDS, interval=0)
            rigs.append((process, players))
        # Short turns, so that all the servers meet the same drift in the machine's speed.
        turns = [[_saturated(*rig, _TURN_SECONDS) for rig in rigs] for _ in range(rounds)]
    for server, own in zip(servers, zip(*turns, strict=True), strict=True):
        moves, others, seconds, whole, loop = map(sum, zip(*own, strict=True))
        print(
            f"{server.name}: {moves / seconds:,.0f} moves a second, besides "
            f"{others / seconds:,.0f} commands between deals; {1e6 * whole / moves:.0f} us of CPU "
            f"a move, {1e6 * loop / moves:.0f} of them on the event loop"
        )
    if len(servers) > 1 and rounds > 1:
        ratios = [math.log(first.rate / last.rate) for first, *_, last in turns]
        ratio, error = math.exp(fmean(ratios)), stdev(ratios) / math.sqrt(rounds)
        print(f"The first over the last, turn by turn: {ratio:.2f} ± {ratio * error:.2f}")


@_one_at_a_time
def soak(server: Server, tables: int, seconds: float, scatter: int) -> None:
    """One move a second at each table, timed until all four seats have it."""
    with _running(server) as (process, port, players):
        empty = process.kilobytes
        players.ask(order="sit", server=server.protocol, port=port, count=tables)
        players.ask(order="scatter", steps=scatter)
        players.ask(order="play", seconds=_WARM_UP_SECONDS, interval=1)
        before, stolen_before = process.cpu_seconds, _stolen_seconds()
        players.tell(order="play", seconds=seconds, interval=1)
        sizes = []
        for _ in range(_MEMORY_SAMPLES):
            time.sleep(seconds / _MEMORY_SAMPLES)
            sizes.append((process.kilobytes - empty) / tables)
        run = players.answer()
        load = (process.cpu_seconds - before) / run["seconds"]
        stolen = (_stolen_seconds() - stolen_before) / run["seconds"]
    print(
        f"{server.name}: {run['moves'] / run['seconds']:,.0f} moves a second on {load:.0%} "
        f"of a core, while the machine's host kept back {stolen:.1%} of one\n"
        f"  median {run['p50']:.1f} ms, p99 {run['p99']:.1f} ms, worst {run['worst']:.0f} ms\n"
        f"  KB a table, at each tenth of the run: {' '.join(f'{size:.0f}' for size in sizes)}"
    )


@_one_at_a_time
def kills(server: Server, tables: int, count: int) -> None:
    """Kills the saturated server outright, and compares what returns with what players had seen."""
    chance, moves, lost = random.Random(1993), 0, 0
    with server.prepared() as command, started(*players_command()) as players:
        for life in range(count + 1):
            with started(*command, "--cold") as process:
                port = process.answer()
                if life:
                    lost += players.ask(order="rejoin", port=port)["lost"]
                else:
                    players.ask(order="sit", server=server.protocol, port=port, count=tables)
                if life == count:
                    break
                players.tell(order="play", seconds=60, interval=0)
                time.sleep(chance.uniform(0.3, 1.0))
            moves += players.answer()["moves"]
    print(f"{server.name}: {lost} seen moves lost in {count} kills, of {moves:,} played")


@_one_at_a_time
def bots(server: Server, table_counts: list[int], seconds: float) -> None:
    """One person, who moves once a second, and three `master` bots at each table."""
    with _running(server) as (process, port, players):
        seated = 0
        for tables in sorted(table_counts):
            players.ask(order="sit", server="king", port=port, count=tables - seated, bots=_BOTS)
            seated = tables
            players.ask(order="play", seconds=_WARM_UP_SECONDS, interval=1)
            process.ask()
            before = process.cpu_seconds
            run = players.ask(order="play", seconds=seconds, interval=1)
            print(
                f"{tables} tables: bots think {process.ask():.0%} of their full amount on "
                f"{(process.cpu_seconds - before) / run['seconds']:.2f} cores; p99 "
                f"{run['p99']:.0f} ms for a person's move, {run['wait_p99']:.0f} ms for a bot's"
            )
