"""The training command's checkpoints."""

import numpy as np
import pytest

from kingclub.bots.search.weights import WEIGHTS_FILE, policy_for
from kingclub.king.board import new_board
from kingclub.king.rulebook import load_rules
from scripts.training import __main__ as training
from scripts.training import learner


@pytest.fixture
def made_up_gradients(monkeypatch):
    """They depend on the weights and the step's luck, without compiling self-play."""

    def gradient_of(rules, weights, worlds, heats, worth, scratch, gradient):
        gradient[:] = np.random.default_rng(scratch.rng).normal(weights, 100)

    monkeypatch.setattr(learner, "self_play_gradient", gradient_of)
    monkeypatch.setattr(training, "STEPS_BETWEEN_CHECKPOINTS", 2)


def test_an_interrupted_run_ends_with_the_same_weights(tmp_path, monkeypatch, made_up_gradients):
    (tmp_path / "whole").mkdir()
    whole = training.train(tmp_path / "whole", "take", steps=5, seed=1)
    learn = learner.Learner.learn

    def interrupted(self, *arguments):
        if self.steps == 3:
            raise KeyboardInterrupt
        learn(self, *arguments)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(learner.Learner, "learn", interrupted)
        training.train(tmp_path, "take", steps=5, seed=1)
    halfway = learner.Learner.resumed(tmp_path / "take.npz")
    assert halfway.steps == 2
    assert not np.array_equal(halfway.layers, whole.layers)
    assert np.array_equal(training.train(tmp_path, "take", steps=5, seed=1).layers, whole.layers)


def test_training_can_start_from_the_shipped_weights(tmp_path, made_up_gradients):
    rules = load_rules("dos")
    board = new_board(rules, 0, (rules.contracts["take-everything"],))
    start = training.train(tmp_path, "take", learner.STEPS_TO_HARDEN, 1, improve=WEIGHTS_FILE)
    assert np.abs(start.policy_for(board) - policy_for(board)).max() <= 1
