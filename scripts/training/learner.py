"""The policy in training: a layer of weights for each term, and the steps that improve them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from kingclub.bots.kernel.features import FIRST_OUTPUT_ROW, ROW_COUNT
from kingclub.bots.kernel.interface import (
    AT_RANDOM,
    WEIGHT_ONE,
    WIDTH,
    Floats,
    Weights,
    new_scratch,
)
from kingclub.bots.search.conversion import deal_rules
from kingclub.bots.search.terms import IN_FULL, TERMS, logit_worth, terms_of
from kingclub.bots.search.weights import aligned
from kingclub.king.board import Board

from .boards import training_worlds
from .self_play import CAREFUL, jit, self_play_gradient

CARDS_A_STEP = 8192
LEARNING_RATE = 0.004
WEIGHT_DECAY = 0.02
FIRST_WEIGHTS = 0.05
# How much of a row's mean squared gradient is kept from step to step.
MEMORY = 0.99
# A logit is worth this many times more at first, which keeps the policy trying things.
FIRST_SOFTNESS, STEPS_TO_HARDEN = 2.0, 25_000
# Who sits at the table: itself, and loose and careless players.
TEMPERATURES, TEMPERATURE_SHARES = (CAREFUL, 3.0, AT_RANDOM), (0.88, 0.06, 0.06)


@dataclass
class Learner:
    """Of the deals in which taking costs, or of those in which it pays. They share nothing."""

    layers: Floats
    """`layers[term, row, neuron]`"""
    squares: Floats
    """For each row its mean squared gradient, and last how much of that mean has been filled."""
    steps: int

    @classmethod
    def untrained(cls, chance: np.random.Generator) -> Self:
        layers = np.zeros((len(TERMS), ROW_COUNT, WIDTH), np.float32)
        layers[0] = chance.normal(0, FIRST_WEIGHTS, layers[0].shape)
        layers[0, FIRST_OUTPUT_ROW:] = np.resize([0.5, -0.5], WIDTH)
        return cls(layers, np.zeros((len(TERMS), ROW_COUNT + 1), np.float32), 0)

    @classmethod
    def trained(cls, layers: Floats) -> Self:
        """It is past the early steps, in which the policy is kept soft."""
        return cls(layers, np.zeros((len(TERMS), ROW_COUNT + 1), np.float32), STEPS_TO_HARDEN)

    @classmethod
    def resumed(cls, checkpoint: Path) -> Self:
        with np.load(checkpoint) as file:
            return cls(file["layers"], file["squares"], int(file["steps"]))

    def save(self, checkpoint: Path) -> None:
        """An interruption leaves the checkpoint before this one whole."""
        unfinished = checkpoint.with_suffix(".part")
        with unfinished.open("wb") as file:
            np.savez(file, layers=self.layers, squares=self.squares, steps=self.steps)
        unfinished.replace(checkpoint)

    def policy_for(self, board: Board) -> Weights:
        amounts = terms_of(board).amounts
        weights = aligned(np.empty((ROW_COUNT, WIDTH), np.int16))
        _mix(self.layers, np.array(amounts, np.float32) / IN_FULL, weights)
        return weights

    def learn(self, board: Board, pace: float, chance: np.random.Generator) -> None:
        """One step, at this share of the full learning rate."""
        worlds = training_worlds(board, CARDS_A_STEP // board.rules.deck_size, chance)
        heats = chance.choice(
            np.array(TEMPERATURES, np.float32), worlds.shape, p=TEMPERATURE_SHARES
        )
        softness = FIRST_SOFTNESS ** max(0, 1 - self.steps / STEPS_TO_HARDEN)
        gradient, scratch = np.zeros((ROW_COUNT, WIDTH), np.float32), new_scratch(chance)
        rules, worth = deal_rules(board), softness * logit_worth(board)
        self_play_gradient(rules, self.policy_for(board), worlds, heats, worth, scratch, gradient)
        amounts = terms_of(board).amounts
        shares, rate = np.array(amounts, np.float32) / IN_FULL, LEARNING_RATE * pace
        _climb(self.layers, self.squares, shares, gradient, rate)
        self.steps += 1


@jit
def _mix(layers: Floats, amounts: Floats, weights: Weights) -> None:
    total = np.zeros(weights.size, np.float32)
    for term in np.flatnonzero(amounts):
        layer, amount = layers[term].ravel(), amounts[term] * np.float32(WEIGHT_ONE)
        for index in range(len(total)):
            total[index] += amount * layer[index]
    flat = weights.ravel()
    for index in range(len(total)):
        flat[index] = np.int32(np.rint(total[index]))


@jit
def _climb(layers: Floats, squares: Floats, amounts: Floats, gradient: Floats, rate: float) -> None:
    """RMSProp with one scale for each row, on the layers of the terms that apply."""
    sizes = np.zeros(ROW_COUNT, np.float32)
    for row in range(ROW_COUNT):
        size = np.float32(0)
        for neuron in range(WIDTH):
            size += gradient[row, neuron] * gradient[row, neuron]
        sizes[row] = size / WIDTH
    for term in np.flatnonzero(amounts):
        # A term that barely applies learns little, and forgets as little.
        amount, layer, means = amounts[term], layers[term], squares[term]
        fresh, kept = (1 - MEMORY) * amount, np.float32(1 - rate * amount * WEIGHT_DECAY)
        means[ROW_COUNT] += fresh * (1 - means[ROW_COUNT])
        for row in range(ROW_COUNT):
            means[row] += fresh * (sizes[row] - means[row])
            if sizes[row]:
                step = np.float32(rate * amount / (np.sqrt(means[row] / means[ROW_COUNT]) + 1))
                for neuron in range(WIDTH):
                    layer[row, neuron] = kept * layer[row, neuron] + step * gradient[row, neuron]
