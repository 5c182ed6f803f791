"""Trains the bots' policy by self-play, from random weights, and writes the weights file.

python scripts/train_policy.py [--steps N] [--seed S] [--output FILE]
"""

import argparse
import os
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

import numpy as np
from self_play import self_play_gradient

from kingclub.bots.kernel.features import OUTPUT_ROW, ROW_COUNT
from kingclub.bots.kernel.interface import AT_RANDOM, NO_CARD, Floats, Integers, new_scratch
from kingclub.bots.kernel.playouts import play_worlds
from kingclub.bots.kernel.simd import WIDTH
from kingclub.bots.search.conversion import deal_rules, numbers_of, shuffled_worlds, stake_of
from kingclub.bots.search.hand_value import SUIT_ROLES, holding_features, holdings
from kingclub.bots.search.weights import WEIGHTS_FILE, Weights, aligned, kind_of, save_weights
from kingclub.king.board import Board, new_board
from kingclub.king.cards import SUITS
from kingclub.king.options import values_of
from kingclub.king.rulebook import load_rules, rule_set_names

STEPS = 3500
# Where everything counts, six times as much is at stake and there is more to learn.
LONGER_FOR_EVERYTHING = 4
CARDS_A_STEP = 2048
LEARNING_RATE = 0.02
BETA_1, BETA_2 = 0.9, 0.99
WEIGHT_DECAY = 0.01
FIRST_WEIGHTS = 0.05
# One logit, as a share of the deal's stake, at the start and at the end.
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.04, 0.008
# The opponents in training: itself, and careless players.
OPPONENT_TEMPERATURES, OPPONENT_SHARES = (1.0, AT_RANDOM), (0.65, 0.35)
DEALS_TO_FIT = 40_000


def training_boards() -> dict[str, list[Board]]:
    """Every way a deal can start, by kind. Default options count twice."""
    boards = defaultdict(list)
    for name in rule_set_names():
        options = list(load_rules(name).options)
        for values in product(*map(values_of, options)):
            varied = load_rules(name, dict(zip(options, values, strict=True)))
            for rules in (load_rules(name), varied):
                for contract in rules.contracts.values():
                    board = new_board(rules, rules.seats[-1], (contract,))._replace(
                        contract=contract
                    )
                    for ready in _ways_to_play(board):
                        boards[kind_of(ready)].append(ready)
    return boards


def _ways_to_play(board: Board) -> Iterator[Board]:
    assert board.contract is not None
    if board.contract.auction:
        directions = (False, True) if board.contract.down else (False,)
        for trump, down in product((*SUITS, None), directions):
            yield board._replace(trump=trump, down=down)
    else:
        trumps = tuple(SUITS) if board.contract.trumps else (None,)
        yield from (board._replace(trump=trump) for trump in trumps)


def _with_trumps_chosen(board: Board, worlds: Integers) -> Integers:
    """Where the leader names trumps, gives that seat the most of them in half of the deals."""
    assert board.contract is not None
    if board.trump and not board.contract.auction:
        half = worlds[::2]
        longest = np.bitwise_count(half & deal_rules(board).trumps).argmax(axis=1)
        half[:] = np.take_along_axis(
            half, (longest[:, None] + board.seats) % len(board.seats), axis=1
        )
    return worlds


def train_policy(boards: list[Board], steps: int, chance: np.random.Generator) -> Floats:
    """Adam, with a rate that falls to nothing."""
    weights = aligned(chance.normal(0, FIRST_WEIGHTS, (ROW_COUNT, WIDTH)).astype(np.float32))
    weights[OUTPUT_ROW] = np.resize([0.5, -0.5], WIDTH)
    first_moment, second_moment, scratch = (
        np.zeros_like(weights),
        np.zeros_like(weights),
        new_scratch(chance),
    )
    for step in range(steps):
        progress = step / steps
        board = boards[chance.integers(len(boards))]
        deals = CARDS_A_STEP // board.rules.deck_size
        worlds = _with_trumps_chosen(board, shuffled_worlds(board, deals, chance))
        temperatures = chance.choice(OPPONENT_TEMPERATURES, worlds.shape, p=OPPONENT_SHARES).astype(
            np.float32
        )
        share = FIRST_TEMPERATURE * (LAST_TEMPERATURE / FIRST_TEMPERATURE) ** progress
        temperature, gradient = share * abs(stake_of(board)), np.zeros_like(weights)
        self_play_gradient(
            deal_rules(board), weights, worlds, temperatures, temperature, scratch, gradient
        )
        first_moment += (1 - BETA_1) * (gradient - first_moment)
        second_moment += (1 - BETA_2) * (gradient**2 - second_moment)
        scale = np.sqrt(second_moment / (1 - BETA_2 ** (step + 1))) + 1e-3
        weights += LEARNING_RATE * (1 - progress) * (first_moment / scale - WEIGHT_DECAY * weights)
    # Rows that this kind of deal never uses would only make the file larger.
    weights[~second_moment.any(axis=1)] = 0
    return weights


def fit_hand_value(boards: list[Board], policy: Floats, chance: np.random.Generator) -> Floats:
    """Least squares, from a hand to the share of the stake that it takes."""
    features, scratch, batch = holding_features(), new_scratch(chance), 500
    size = len(SUIT_ROLES) * features.shape[1]
    products, moments = np.eye(size), np.zeros(size)
    for _ in range(DEALS_TO_FIT // batch):
        board = boards[chance.integers(len(boards))]
        assert board.contract is not None
        seat = int(chance.choice(board.seats)) if board.contract.auction else board.chooser
        worlds, taken = shuffled_worlds(board, batch, chance), np.zeros((batch, 1), np.float32)
        temperatures, plays, first = (
            np.ones(worlds.shape, np.float32),
            numbers_of(()),
            np.array([NO_CARD]),
        )
        play_worlds(
            deal_rules(board), policy, plays, worlds, temperatures, first, seat, scratch, taken
        )
        by_role = np.zeros((batch, len(SUIT_ROLES), features.shape[1]))
        for role, held in holdings(board, worlds[:, seat]):
            by_role[:, role] += features[held]
        hands = by_role.reshape(batch, size)
        products += hands.T @ hands
        moments += hands.T @ taken[:, 0] / stake_of(board)
    return np.linalg.solve(products, moments).reshape(len(SUIT_ROLES), -1).astype(np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=STEPS, help="for each kind of deal")
    parser.add_argument("--seed", type=int, default=1993)
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    boards = training_boards()

    def train(kind: str) -> Weights:
        started, chance = (
            time.thread_time(),
            np.random.default_rng([arguments.seed, *kind.encode()]),
        )
        mixed = any(len(board.offered[0].prices) > 1 for board in boards[kind])
        steps = arguments.steps * (LONGER_FOR_EVERYTHING if mixed else 1)
        policy = train_policy(boards[kind], steps, chance)
        trained = Weights(policy, fit_hand_value(boards[kind], policy, chance))
        print(f"{kind}: {time.thread_time() - started:.0f} s", flush=True)
        return trained

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        save_weights(dict(zip(boards, pool.map(train, boards), strict=True)), arguments.output)


if __name__ == "__main__":
    main()
