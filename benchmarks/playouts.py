"""52-card playouts a second: the bots' kernel beside release 1.0's, and OpenSpiel's `hearts`.

All play all 52 cards from hands already dealt, on one thread, timed in processor time.
It needs the `benchmarks` dependency group.

    python -m benchmarks.playouts
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from subprocess import PIPE, Popen

import numpy as np
import pyspiel

from benchmarks.release import install_release, released_file
from kingclub.bots.kernel.interface import AT_RANDOM, NO_CARD, new_scratch
from kingclub.bots.kernel.playouts import play_worlds
from kingclub.bots.kernel_cache import CACHE_VARIABLE
from kingclub.bots.search.conversion import deal_rules, numbers_of, shuffled_worlds
from kingclub.bots.search.weights import policy_for
from kingclub.king.board import new_board
from kingclub.king.rulebook import load_rules

ROUNDS = 41
_RELEASED = """
import sys
from playouts import AT_RANDOM, kernel, rate
batches = {"random": kernel(AT_RANDOM, 300_000), "policy": kernel(1.0, 20_000)}
for line in sys.stdin:
    print(rate(batches[line.strip()]))
"""
Batch = Callable[[], int]
"""Plays some deals out, and says how many."""


def open_spiel(deals: int = 20, playouts: int = 500) -> Batch:
    game, chance, states = pyspiel.load_game("hearts", {"pass_cards": False}), Random(0), []
    for _ in range(deals):
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(chance.choice(state.legal_actions()))
        states.append(state)
    # A search of one simulation does nothing but evaluate its root, which is a loop in C++.
    evaluator = pyspiel.RandomRolloutEvaluator(playouts, 0)
    searcher = pyspiel.MCTSBot(game, evaluator, 1.0, 1, 100, False, 0, False)
    return lambda: playouts * sum(searcher.mcts_search(state).explore_count for state in states)


def kernel(temperature: float, deals: int) -> Batch:
    rules, chance = load_rules("international"), np.random.default_rng(0)
    board = new_board(rules, 0, (rules.contracts["no-tricks"],))
    numbers, policy, scratch = deal_rules(board), policy_for(board), new_scratch(chance)
    worlds, plays = shuffled_worlds(board, deals, chance), numbers_of(())
    temperatures, taken = (
        np.full(worlds.shape, temperature, np.float32),
        np.empty((deals, 1), np.float32),
    )

    def batch() -> int:
        play_worlds(
            numbers, policy, plays, worlds, temperatures, np.array([NO_CARD]), 0, scratch, taken
        )
        return deals

    return batch


def rate(batch: Batch) -> float:
    started = time.thread_time()
    return batch() / (time.thread_time() - started)


@contextmanager
def released_rates() -> Iterator[Callable[[str], float]]:
    """Release 1.0's own benchmark, in a process that times one batch whenever it is asked."""
    with tempfile.TemporaryDirectory(prefix="king-playouts-") as folder:
        install_release(folder)
        Path(folder, "playouts.py").write_bytes(released_file("benchmarks/playouts.py"))
        with Popen(
            [sys.executable, "-u", "-c", _RELEASED],
            cwd=folder,
            env=os.environ | {CACHE_VARIABLE: f"{folder}/cache"},
            stdin=PIPE,
            stdout=PIPE,
            text=True,
        ) as release:

            def ask(batch: str) -> float:
                assert release.stdin and release.stdout
                print(batch, file=release.stdin, flush=True)
                return float(release.stdout.readline())

            yield ask


def main() -> None:
    with released_rates() as released:
        timers: dict[str, Callable[[], float]] = {
            "OpenSpiel hearts, at random": partial(rate, open_spiel()),
            "Kernel, at random": partial(rate, kernel(AT_RANDOM, 300_000)),
            "Release 1.0, at random": partial(released, "random"),
            "Kernel, by the learned policy": partial(rate, kernel(1.0, 20_000)),
            "Release 1.0, by its policy": partial(released, "policy"),
        }
        # They take turns, so that all meet the same load. The first round is a warm-up.
        rounds = [[timer() for timer in timers.values()] for _ in range(ROUNDS + 1)][1:]
    for index, name in enumerate(timers):
        playouts = median(rates[index] for rates in rounds)
        ratio = median(rates[index] / rates[0] for rates in rounds)
        print(f"{name:32}{playouts:12,.0f} a second{ratio:8.1f}×")
    for index, how in ((1, "at random"), (3, "by the policy")):
        ratio = median(rates[index] / rates[index + 1] for rates in rounds)
        print(f"Today over release 1.0, {how}: {ratio:.2f}")


if __name__ == "__main__":
    main()
