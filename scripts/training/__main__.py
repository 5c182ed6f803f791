"""Trains the bots' policy by self-play, and writes the weights file.

    python -m scripts.training FOLDER [--steps N] [--only avoid|take] [--seed S]
                                      [--improve FILE] [--output FILE]

It goes on from the checkpoints in the folder. Without any it starts from random weights, or from
the weights file of `--improve`, which counts as 25,000 steps made. The learning rate falls to
nothing at the last step, so more steps on a finished checkpoint raise it again. Avoiding and
taking are learned apart: with `--only`, each can have a core, and no weights file is written.
"""

import argparse
import time
from pathlib import Path
from random import Random

import numpy as np

from kingclub.bots.search.terms import terms_of
from kingclub.bots.search.weights import WEIGHTS_FILE, save_weights, saved_layers

from .appraisals import fitted_appraisals
from .boards import training_boards
from .learner import Learner

AIMS = ("avoid", "take")
STEPS = 65_000
BOARDS = 10_000
STEPS_BETWEEN_CHECKPOINTS = 2_000


def train(folder: Path, aim: str, steps: int, seed: int, improve: Path | None = None) -> Learner:
    """Each step has a seed of its own, so an interrupted run ends with the same weights."""
    checkpoint, takes = folder / f"{aim}.npz", AIMS.index(aim)
    if checkpoint.exists():
        learner = Learner.resumed(checkpoint)
    elif improve:
        learner = Learner.trained(saved_layers(improve)[takes])
    else:
        learner = Learner.untrained(np.random.default_rng(seed))
    boards = training_boards(min(BOARDS, 10 * steps), Random(seed))
    boards = [board for board in boards if terms_of(board).takes == takes]
    while learner.steps < steps:
        chance = np.random.default_rng([seed, takes, learner.steps])
        learner.learn(boards[chance.integers(len(boards))], 1 - learner.steps / steps, chance)
        if learner.steps % STEPS_BETWEEN_CHECKPOINTS == 0 or learner.steps == steps:
            learner.save(checkpoint)
            print(
                f"{aim}: step {learner.steps} of {steps}, {time.process_time():.0f} s", flush=True
            )
    return learner


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="for the checkpoints")
    parser.add_argument("--only", choices=AIMS)
    parser.add_argument("--steps", type=int, default=STEPS, help="for each aim, with those made")
    parser.add_argument("--seed", type=int, default=1993)
    parser.add_argument("--improve", type=Path, help="a weights file to start from")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    aims = [arguments.only] if arguments.only else AIMS
    learners = [
        train(arguments.folder, aim, arguments.steps, arguments.seed, arguments.improve)
        for aim in aims
    ]
    if arguments.only:
        return
    appraisals = fitted_appraisals(
        lambda board: learners[terms_of(board).takes].policy_for(board), arguments.seed
    )
    save_weights(np.stack([learner.layers for learner in learners]), appraisals, arguments.output)
    print(f"{arguments.output}: {arguments.output.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
