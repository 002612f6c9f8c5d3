"""This package offers the duel for reinforcement learning, through PettingZoo and Gymnasium."""

try:
    import gymnasium
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"game.env needs {error.name}, which comes with the `rl` extra: "
        'pip install "arena-doble[rl]", or in a checkout, pip install -e ".[rl]"',
        name=error.name,
    ) from None

from game.env.actions import BUTTONS, MOVES, PRO_BUTTONS, action_of
from game.env.observations import FEATURES, PRO_FEATURES
from game.env.one_agent import GymDuel
from game.env.policy import policy_bot
from game.env.two_agents import ParallelDuel
from game.env.vector import VectorDuel

__all__ = [
    "BUTTONS",
    "FEATURES",
    "MOVES",
    "PRO_BUTTONS",
    "PRO_FEATURES",
    "GymDuel",
    "ParallelDuel",
    "VectorDuel",
    "action_of",
    "gym_env",
    "parallel_env",
    "policy_bot",
    "vector_env",
]

parallel_env = ParallelDuel
gym_env = GymDuel
vector_env = VectorDuel

gymnasium.register("ArenaDoble-v0", entry_point="game.env:GymDuel")
