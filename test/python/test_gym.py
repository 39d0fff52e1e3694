"""The Gymnasium example, against the built command. `npm run build` comes first."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import apollo11_gym
from apollo11_gym import Apollo11Env, Apollo11VectorEnv

FALL = np.array([-1, 0], np.float32)


@pytest.fixture
def env() -> Iterator[Apollo11Env]:
    with gymnasium.make("Apollo11-v0") as made:
        assert isinstance(made.unwrapped, Apollo11Env)
        yield made.unwrapped


@pytest.fixture
def envs() -> Iterator[Apollo11VectorEnv]:
    made = gymnasium.make_vec("Apollo11-v0", num_envs=3)
    assert isinstance(made, Apollo11VectorEnv)
    yield made
    made.close()


def command(*args: str) -> Any:
    return json.loads(subprocess.check_output([*apollo11_gym.find_command(), *args, "--json"]))


def test_gymnasium_accepts_it(env: Apollo11Env) -> None:
    check_env(env)


def test_a_saved_flight_is_the_games_own(env: Apollo11Env, tmp_path: Path) -> None:
    env.reset(seed=7)
    while not env.step(FALL)[2]:
        pass
    link = env.save(tmp_path / "flight.json")
    idle = command("fly", "classic", "--seed", "7", "--pilot", "idle")
    for saved in (str(tmp_path / "flight.json"), link):
        assert command("verify", saved)["hash"] == idle["hash"]


def test_each_of_many_flies_as_one_alone(env: Apollo11Env, envs: Apollo11VectorEnv) -> None:
    envs.action_space.seed(1)
    assert np.array_equal(envs.reset(seed=10)[0][2], env.reset(seed=12)[0])
    terminated = False
    while not terminated:
        actions = envs.action_space.sample()
        observations, rewards, ended, _, infos = envs.step(actions)
        observation, reward, terminated, _, info = env.step(actions[2])
        assert envs.observation_space.contains(observations)
        assert np.array_equal(observations[2], observation)
        assert (rewards[2], ended[2], infos["outcome"][2]) == (reward, terminated, info["outcome"])

    # The step after the end starts a new flight, with a full tank.
    observations, rewards, ended, _, _ = envs.step(actions)
    assert (observations[2][-1], rewards[2], ended[2]) == (1, 0, False)


def test_gymnasiums_vector_wrappers_read_it(envs: Apollo11VectorEnv) -> None:
    wrapped = gymnasium.wrappers.vector.DictInfoToList(
        gymnasium.wrappers.vector.RecordEpisodeStatistics(envs)
    )
    wrapped.reset(seed=1)
    steps: list[Any] = [wrapped.step(np.array([FALL] * 3)) for _ in range(100)]
    ends = [info for *_, infos in steps for info in infos if "episode" in info]
    assert [info["outcome"] for info in ends] == ["sink"] * 3


def test_sites_that_are_not_asked_for_leave_the_low_seeds_unseen(env: Apollo11Env) -> None:
    sites = {env.reset()[1]["seed"] for _ in range(20)}
    assert len(sites) > 1
    assert min(sites) >= 2**31


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mission": "eagle-pdi"}, '"eagle-pdi": it has a round world'),
        ({"mission": "clasic"}, 'Did you mean "classic"'),
        ({"fuel": 2}, "--fuel must be a number from 0 to 1"),
    ],
)
def test_bad_options_are_named(options: dict[str, Any], message: str) -> None:
    with pytest.raises(RuntimeError, match=message):
        Apollo11Env(**options)


@pytest.mark.parametrize("action", [[np.nan, 0], [0], [0, 0, 0]])
def test_a_bad_action_loses_nothing(env: Apollo11Env, action: list[float]) -> None:
    env.reset(seed=1)
    with pytest.raises(ValueError, match="finite numbers in the shape"):
        env.step(np.array(action, np.float32))
    assert env.step(FALL)[4]["outcome"] == "flying"


def test_a_bad_message_is_an_error_and_ends_the_command(env: Apollo11Env) -> None:
    with pytest.raises(RuntimeError, match="must be a list"):
        env.simulator.ask("hello")
    assert env.simulator.process.returncode == 2


def test_a_command_that_dies_is_an_error(env: Apollo11Env) -> None:
    env.simulator.process.kill()
    with pytest.raises(RuntimeError, match="apollo11 env stopped"):
        env.reset()


def test_closing_ends_the_command(env: Apollo11Env) -> None:
    env.close()
    assert env.simulator.process.returncode is not None
    with pytest.raises(RuntimeError, match="closed"):
        env.reset()


def test_the_command_ends_when_python_is_killed() -> None:
    # The command is given this test's pipe too, which stays open for as long as either lives.
    script = """
import functools, os, subprocess, apollo11_gym
subprocess.Popen.__init__ = functools.partialmethod(subprocess.Popen.__init__, pass_fds=[os.dup(1)])
env = apollo11_gym.Apollo11Env()
print(env.reset(seed=5)[1]["seed"], flush=True)
os.kill(os.getpid(), 9)
"""
    folder = Path(apollo11_gym.__file__).parent
    ran = subprocess.run(
        [sys.executable, "-c", script], cwd=folder, capture_output=True, timeout=120
    )
    assert (ran.returncode, ran.stdout) == (-9, b"5\n")


def test_a_copy_finds_the_installed_package(tmp_path: Path) -> None:
    example = Path(apollo11_gym.__file__)
    shutil.copy(example, tmp_path)
    (tmp_path / "node_modules").mkdir()
    (tmp_path / "node_modules" / "apollo11").symlink_to(example.parent.parent)
    script = "import apollo11_gym; print(apollo11_gym.Apollo11Env().reset(seed=5)[1]['seed'])"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path) == b"5\n"
