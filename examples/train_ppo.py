"""Trains Stable-Baselines3's PPO with its default settings, and tests it on unseen sites.

Run it with: python examples/train_ppo.py [steps] [seed]
"""

import sys

import gymnasium
import numpy as np
from stable_baselines3 import PPO

import apollo11_gym  # noqa: F401 (importing it registers the environment)

FIRST_TEST_SITE = 1001
TEST_SITES = 500

steps = int(sys.argv[1]) if len(sys.argv) > 1 else 200_000
seed = int(sys.argv[2]) if len(sys.argv) > 2 else 1
model = PPO("MlpPolicy", gymnasium.make("Apollo11-v0"), seed=seed, verbose=1).learn(steps)

envs = gymnasium.make_vec("Apollo11-v0", num_envs=TEST_SITES)
observations, _ = envs.reset(seed=FIRST_TEST_SITE)
landed = 0
flying = np.ones(TEST_SITES, np.bool_)
while flying.any():
    actions, _ = model.predict(observations, deterministic=True)
    observations, _, terminated, truncated, infos = envs.step(actions)
    # A lander starts again when its flight is over, and only its first flight counts.
    landed += int((infos["is_success"] & flying).sum())
    flying &= ~(terminated | truncated)

print(f"Landed on {landed} of {TEST_SITES} unseen sites.")
