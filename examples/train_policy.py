"""Trains a small policy against the `easy` CPU, with numpy alone: `python examples/train_policy.py`.

The method is the plainest policy gradient, REINFORCE. Play some fights, choosing at random by the
policy's own odds; then make each choice likelier if the next moments went better than usual, and less
likely if they went worse. It needs the `rl` extra.
"""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.env import FEATURES, MOVES, GymDuel, gym_env

Array = NDArray[np.float64]

TICKS_PER_STEP = 20  # five decisions a second, about a person's pace
FIGHTS_A_LESSON = 4
LEARNING_RATE = 0.15
DISCOUNT = 0.6  # a step, so that a blow is credited to about the last half second
LARGEST_REWARD = 0.3  # about the hardest blow; the 1 for a win would drown the others
REPORT_EVERY = 10  # lessons
EXAM_SEEDS = 1_000_000  # and up; training uses only those below

BUTTON_CHOICES = 5  # none, the three attacks and the Skill
RANGES = np.linspace(1.3, 4.3, 7)  # units from the rival that the policy tells apart
ARENA_WIDTH = 12  # units; the observed distance is a share of this
DISTANCE = FEATURES.index("distance")
CUE_NAMES = ("toward_x", "toward_z", "own_skill_cooldown", "own_combo", "rival_attack_progress")
CUES = [FEATURES.index(name) for name in CUE_NAMES]


def inputs_of(observation: NDArray[np.float32]) -> Array:
    """A few cues, and a bump for each range: reach is what a fight turns on."""
    nearness = np.exp(-(((observation[DISTANCE] * ARENA_WIDTH - RANGES) / 0.5) ** 2))
    return np.concatenate([[1.0], observation[CUES], nearness])


class Chooser:
    """Picks one of some choices, with odds that are a softmax of a linear function of its inputs."""

    def __init__(self, choices: int) -> None:
        self.weights = np.zeros((1 + len(CUES) + len(RANGES), choices))
        self._mean_square = np.zeros_like(self.weights)
        self._lessons = 0

    def choose(self, inputs: Array, chance: np.random.Generator) -> int:
        scores = inputs @ self.weights
        return int(np.argmax(scores + chance.gumbel(size=len(scores))))  # a draw from the softmax

    def learn(self, inputs: Array, chosen: NDArray[np.int64], advantages: Array) -> None:
        """One step up the gradient, scaled weight by weight as RMSProp does."""
        odds = np.exp(inputs @ self.weights)
        surprise = np.eye(odds.shape[1])[chosen] - odds / odds.sum(axis=1, keepdims=True)
        gradient = inputs.T @ (surprise * advantages[:, None]) / len(inputs)
        self._lessons += 1
        self._mean_square += (gradient**2 - self._mean_square) / min(self._lessons, 20)
        self.weights += LEARNING_RATE * gradient / (np.sqrt(self._mean_square) + 1e-8)


class Policy(NamedTuple):
    """Untrained, it presses keys at random."""

    feet: Chooser
    hands: Chooser


class Fight(NamedTuple):
    """A row for each step."""

    inputs: list[Array]
    moves: list[int]
    buttons: list[int]
    rewards: list[float]
    won: bool


def play(env: GymDuel, policy: Policy, seed: int) -> Fight:
    chance = np.random.default_rng(seed)
    inputs, moves, buttons, rewards = [], [], [], []
    observation, _ = env.reset(seed=seed)
    while True:
        inputs.append(inputs_of(observation))
        moves.append(policy.feet.choose(inputs[-1], chance))
        buttons.append(policy.hands.choose(inputs[-1], chance))
        observation, reward, over, _, info = env.step(buttons[-1] * len(MOVES) + moves[-1])
        rewards.append(np.clip(reward, -LARGEST_REWARD, LARGEST_REWARD))
        if over:
            return Fight(inputs, moves, buttons, rewards, info["is_success"])


def discounted(rewards: list[float]) -> Array:
    """For each step, the rewards from there on, with later ones counting less."""
    returns, total = np.zeros(len(rewards)), 0.0
    for step in reversed(range(len(rewards))):
        returns[step] = total = rewards[step] + DISCOUNT * total
    return returns


def learn_from(fights: list[Fight], policy: Policy) -> None:
    inputs = np.concatenate([fight.inputs for fight in fights])
    returns = np.concatenate([discounted(fight.rewards) for fight in fights])
    usual = inputs @ np.linalg.lstsq(inputs, returns)[0]  # what such a moment tends to bring
    policy.feet.learn(inputs, np.concatenate([fight.moves for fight in fights]), returns - usual)
    policy.hands.learn(inputs, np.concatenate([fight.buttons for fight in fights]), returns - usual)


def train(env: GymDuel, policy: Policy, lessons: int, seed: int) -> Iterator[int]:
    """Yields its wins in each lesson."""
    for seeds in np.random.default_rng(seed).integers(EXAM_SEEDS, size=(lessons, FIGHTS_A_LESSON)):
        fights = [play(env, policy, fight_seed) for fight_seed in seeds]
        learn_from(fights, policy)
        yield sum(fight.won for fight in fights)


def exam(env: GymDuel, policy: Policy, fights: int) -> int:
    """Its wins in fights that it has never trained on."""
    return sum(play(env, policy, EXAM_SEEDS + number).won for number in range(fights))


def main(lessons: int, exam_fights: int, seed: int, save: Path | None = None) -> None:
    env = gym_env("easy", ticks_per_step=TICKS_PER_STEP)
    policy = Policy(feet=Chooser(len(MOVES)), hands=Chooser(BUTTON_CHOICES))
    print(f"Untrained, it wins {exam(env, policy, exam_fights)} of {exam_fights} exam fights.")
    wins = 0
    for lesson, lesson_wins in enumerate(train(env, policy, lessons, seed), start=1):
        wins += lesson_wins
        if lesson % REPORT_EVERY == 0:
            print(f"Lesson {lesson}: it won {wins} of its last {REPORT_EVERY * FIGHTS_A_LESSON} fights.")
            wins = 0
    print(f"Trained, it wins {exam(env, policy, exam_fights)} of {exam_fights} exam fights.")
    if save:
        weights = {name: chooser.weights.round(3).tolist() for name, chooser in policy._asdict().items()}
        save.write_text(json.dumps({"cues": CUE_NAMES, "ranges": RANGES.tolist(), **weights}) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a small policy against the easy CPU.")
    parser.add_argument("--lessons", type=int, default=80)
    parser.add_argument("--exam-fights", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0, help="decides the training fights")
    parser.add_argument("--save", type=Path, metavar="FILE.json", help="for examples/apprentice")
    main(**vars(parser.parse_args()))
