"""A server's memory with its bots warm, after a first start and after a later one.

python benchmarks/bot_memory.py
"""

import asyncio
import multiprocessing
import os
import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import psutil

from kingclub.bots.kernel_cache import CACHE_VARIABLE
from kingclub.bots.thinkers import Thinkers
from kingclub.king.game import Game
from kingclub.king.rulebook import load_rules
from kingclub.storage.database import open_database
from kingclub.web.server import build_server, listen
from kingclub.web.settings import Settings

DEALS = 4
MEGABYTE = 1_000_000


async def play_some(thinkers: Thinkers, name: str) -> None:
    game, chance = Game(load_rules(name)), Random(0)
    for _ in range(DEALS):
        game = game.with_shuffled_deal(chance)
        while game.turn is not None:
            game = game.play(await thinkers.move("master", game.view(game.turn), seed=0))


async def serve_and_measure(folder: Path, title: str) -> None:
    with closing(open_database(folder)) as database, listen("127.0.0.1", 0) as listener:
        server, started = build_server(database, Settings()), time.monotonic()
        serving = asyncio.create_task(server.serve([listener]))
        thinkers = server.config.app.state.services.thinkers  # type: ignore[union-attr]
        await thinkers.warmed()
        seconds = time.monotonic() - started
        await asyncio.gather(*(play_some(thinkers, name) for name in ("dos-long", "turkish")))
        memory = psutil.Process().memory_info().rss / MEGABYTE
        print(f"{title}: bots warm after {seconds:.1f} s, {memory:.0f} MB resident", flush=True)
        server.should_exit = True
        await serving


def run(folder: Path, title: str) -> None:
    asyncio.run(serve_and_measure(folder, title))


def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ[CACHE_VARIABLE] = str(Path(folder) / "cache")
        for title in ("First start", "Later start"):
            arguments = (Path(folder) / "club", title)
            server = multiprocessing.get_context("spawn").Process(target=run, args=arguments)
            server.start()
            server.join()


if __name__ == "__main__":
    main()
