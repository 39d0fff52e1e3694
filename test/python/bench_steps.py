"""Steps a second from Python, beside Gymnasium's LunarLander-v3, which needs Box2D.

Run it with: PYTHONPATH=examples python test/python/bench_steps.py
"""

import os
import statistics
import time

import gymnasium

import apollo11_gym  # noqa: F401

ENVIRONMENTS = 64
STEPS = 3000
ROUNDS = 3


def processor_time() -> float:
    """Of this process, and of the children that have ended."""
    return sum(os.times()[:4])


def measure(name: str) -> tuple[float, float]:
    """Steps for each second of processor time, and of the clock. Starting and closing count."""
    processor, clock = processor_time(), time.perf_counter()
    envs = gymnasium.make_vec(name, num_envs=ENVIRONMENTS)
    envs.reset(seed=1)
    envs.action_space.seed(1)
    for _ in range(STEPS):
        envs.step(envs.action_space.sample())
    envs.close()
    steps = ENVIRONMENTS * STEPS
    return steps / (processor_time() - processor), steps / (time.perf_counter() - clock)


rounds = [(measure("Apollo11-v0"), measure("LunarLander-v3")) for _ in range(ROUNDS)]
for index, kind in enumerate(["processor time", "the clock"]):
    ours, theirs = (statistics.median(each[side][index] for each in rounds) for side in (0, 1))
    print(f"By {kind}: {ours:,.0f} steps a second against {theirs:,.0f}, or {ours / theirs:.1f}x")
    assert ours >= theirs
