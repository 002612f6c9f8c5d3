"""Trains a policy by self-play, with Ray RLlib: `python examples/self_play.py mirror.json`.

One network plays both sides of the PettingZoo environment, and learns from both by PPO. `mirror.py` then
plays it as a rival. It needs `pip install "ray[rllib]" torch`, which the game itself never uses.
To train on a running cluster, whose nodes all have the game, set RAY_ADDRESS.
"""

import argparse
import json
import os
import site
import tempfile
import time
from pathlib import Path
from typing import Any

# Ray reads these as it is imported. The second stops it from swapping 127.0.0.1 for an outward address.
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "1" if os.environ.get("RAY_ADDRESS") else "0"

import ray
import torch
from ray.rllib.algorithms.ppo import PPOConfig
from ray.rllib.core.rl_module.default_model_config import DefaultModelConfig
from ray.rllib.env.wrappers.pettingzoo_env import ParallelPettingZooEnv
from ray.tune.registry import register_env

from game.env import parallel_env

PACE = {"ticks_per_step": 20, "reaction_delay": 0}  # the rival must play at the pace that it learnt at


def start_local_ray(home: Path, runners: int) -> None:
    """This starts a Ray that uses only the loopback address. Its processes get `home` as their home."""
    # Even with reports off, Ray asks the cloud providers' metadata servers unless it finds this file.
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    os.environ.update(PYTHONUSERBASE=site.getuserbase(), HOME=str(home), USERPROFILE=str(home))
    ray.init("local", num_cpus=runners + 1, include_dashboard=False, _node_ip_address="127.0.0.1")


def configure(runners: int) -> Any:
    register_env("duel", lambda _: ParallelPettingZooEnv(parallel_env(**PACE)))
    return (
        PPOConfig()
        .environment("duel")
        .env_runners(num_env_runners=runners, num_envs_per_env_runner=16)
        .multi_agent(policies={"both"}, policy_mapping_fn=lambda *_, **__: "both")
        .rl_module(model_config=DefaultModelConfig(fcnet_hiddens=[64, 64], vf_share_layers=False))
        .training(lr=2e-3, gamma=0.9, lambda_=0.8, clip_param=0.2, entropy_coeff=0.005, use_kl_loss=False)
        .training(train_batch_size_per_learner=2048, minibatch_size=512, num_epochs=4)
        .debugging(seed=0)
    )


def save(module: Any, path: Path) -> None:
    """This writes the policy's layers as JSON. RLlib's own checkpoints are pickles, which can run code."""
    parts = [*module.encoder.actor_encoder.modules(), *module.pi.modules()]
    layers = [
        {name: values.double().round(decimals=4).tolist() for name, values in part.state_dict().items()}
        for part in parts
        if isinstance(part, torch.nn.Linear)
    ]
    draft = path.with_name(f"{path.name}.part")
    draft.write_text(json.dumps({**PACE, "layers": layers}) + "\n")
    draft.replace(path)


def train(path: Path, minutes: float, runners: int) -> None:
    algorithm = configure(runners).build_algo()
    stops_at = time.monotonic() + 60 * minutes
    while time.monotonic() < stops_at:
        played = algorithm.train()["env_runners"]
        save(algorithm.get_module("both"), path)
        print(f"Saved after {played['num_env_steps_sampled_lifetime']:,.0f} steps.")
    algorithm.stop()


def main(path: Path, minutes: float, runners: int) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        try:
            if os.environ.get("RAY_ADDRESS"):
                ray.init()
            else:
                start_local_ray(Path(home), runners)
            train(path, minutes, runners)
        finally:
            ray.shutdown()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a policy by self-play, with Ray RLlib.")
    parser.add_argument("path", type=Path, metavar="FILE.json", help="for examples/mirror.py")
    parser.add_argument("--minutes", type=float, default=3)
    parser.add_argument("--runners", type=int, default=1, help="processes that play, each with 16 duels")
    arguments = parser.parse_args()
    if not arguments.path.parent.is_dir():
        parser.error(f"there is no folder {arguments.path.parent}")
    main(**vars(arguments))
