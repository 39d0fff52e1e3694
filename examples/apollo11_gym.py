"""Apollo 11 as a Gymnasium environment. Importing this file registers `Apollo11-v0`.

    env = gymnasium.make("Apollo11-v0")
    envs = gymnasium.make_vec("Apollo11-v0", num_envs=64)

There is no physics here. It starts `apollo11 env`, and talks to that through a pipe.
docs/pilots/training.md describes the observations, the actions and the reward.
"""

import contextlib
import json
import shutil
import subprocess
import weakref
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]
Info = dict[str, Any]

SEEDS = 2**32
# Random sites come from the upper half of the seeds, which leaves the rest for testing.
FIRST_TRAINING_SEED = 2**31


def find_command() -> list[str]:
    """The command beside this file. For a copy of the file, the one that is installed."""
    here = Path(__file__).resolve().parent
    for package in (here.parent, here / "node_modules" / "apollo11"):
        script = package / "dist-node" / "apollo11.js"
        if script.exists():
            if node := shutil.which("node"):
                return [node, str(script)]
            raise RuntimeError("Apollo 11 needs Node.js, and `node` is not on the PATH.")
    if installed := shutil.which("apollo11"):
        return [installed]
    raise RuntimeError("Cannot find the apollo11 command. In a checkout, run `npm run build`.")


class Simulator:
    """One `apollo11 env` process. It ends when its input closes, even if Python is killed."""

    def __init__(self, mission: str, options: dict[str, float]) -> None:
        flags = [f"--{name}={value}" for name, value in options.items()]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [*find_command(), "env", *flags, "--", mission], stdin=pipe, stdout=pipe, stderr=pipe
        )
        self.close = weakref.finalize(self, stop, self.process)
        greeting = self.receive()
        limit, size = greeting["limit"], len(greeting["observation"])
        self.observation_space = Box(-limit, limit, (size,), np.float32)
        self.action_space = Box(-1, 1, (2,), np.float32)

    def ask(self, message: object) -> Info:
        assert self.process.stdin
        if not self.close.alive:
            raise RuntimeError("This environment is closed.")
        line = json.dumps(message).encode() + b"\n"
        # If the process has gone, `receive` says why.
        with contextlib.suppress(OSError):
            self.process.stdin.write(line)
            self.process.stdin.flush()
        return self.receive()

    def receive(self) -> Info:
        assert self.process.stdout and self.process.stderr
        line = self.process.stdout.readline()
        if not line.endswith(b"\n"):
            cause = self.process.stderr.read().decode().strip()
            status = self.process.wait()
            self.close()
            raise RuntimeError(cause or f"apollo11 env stopped, with status {status}.")
        reply: Info = json.loads(line)
        return reply

    def save(self, path: str | Path, index: int) -> str:
        reply = self.ask({"save": index})
        Path(path).write_text(reply["file"], encoding="utf-8")
        return str(reply["link"])


def stop(process: "subprocess.Popen[bytes]") -> None:
    with contextlib.suppress(OSError), process:
        process.terminate()


def as_actions(given: Floats, shape: tuple[int, ...]) -> list[Any]:
    """Checked here, since the command would stop at a bad action and lose the flight."""
    actions = np.asarray(given, dtype=np.float64)
    if actions.shape != shape or not np.isfinite(actions).all():
        raise ValueError(f"Actions must be finite numbers in the shape {shape}, not {given!r}.")
    return list(actions.tolist())


def random_seed(generator: np.random.Generator) -> int:
    return int(generator.integers(FIRST_TRAINING_SEED, SEEDS))


class Apollo11Env(gymnasium.Env[Floats, Floats]):
    """One lander. `options` are the command's numbers: softness, fuel, time and leg."""

    def __init__(self, mission: str = "classic", render_mode: None = None, **options: float):
        self.render_mode = render_mode
        self.simulator = Simulator(mission, options)
        self.observation_space = self.simulator.observation_space
        self.action_space = self.simulator.action_space

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """With a seed, it is the site that the game gives for that seed."""
        super().reset(seed=seed)
        site = random_seed(self.np_random) if seed is None else seed % SEEDS
        reply = self.simulator.ask([site])
        return np.array(reply["observations"][0], np.float32), {"seed": site}

    def step(self, action: Floats) -> tuple[Floats, float, bool, bool, Info]:
        reply = self.simulator.ask([as_actions(action, (2,))])
        outcome = reply["outcomes"][0]
        return (
            np.array(reply["observations"][0], np.float32),
            float(reply["rewards"][0]),
            reply["terminated"][0],
            reply["truncated"][0],
            {"outcome": outcome, "is_success": outcome == "landed"},
        )

    def save(self, path: str | Path) -> str:
        """Saves the flight since the last reset as a recording, and returns its link."""
        return self.simulator.save(path, 0)

    def close(self) -> None:
        self.simulator.close()


class Apollo11VectorEnv(VectorEnv[Floats, Floats, NDArray[Any]]):
    """Many landers in one process. One whose flight is over is reset by the next step."""

    def __init__(
        self,
        num_envs: int = 1,
        mission: str = "classic",
        render_mode: None = None,
        **options: float,
    ):
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.render_mode = render_mode
        self.num_envs = num_envs
        self.simulator = Simulator(mission, options)
        self.single_observation_space = self.simulator.observation_space
        self.single_action_space = self.simulator.action_space
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.is_over: Flags = np.zeros(num_envs, np.bool_)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Floats, Info]:
        """With a seed, the landers get that site and those that follow it."""
        super().reset(seed=seed)
        sites = [
            random_seed(self.np_random) if seed is None else (seed + index) % SEEDS
            for index in range(self.num_envs)
        ]
        self.is_over[:] = False
        return np.array(self.simulator.ask(sites)["observations"], np.float32), {}

    def step(self, actions: Floats) -> tuple[Floats, NDArray[np.float64], Flags, Flags, Info]:
        message = as_actions(actions, (self.num_envs, 2))
        for index in np.flatnonzero(self.is_over):
            message[index] = random_seed(self.np_random)
        reply = self.simulator.ask(message)
        terminated, truncated = np.array(reply["terminated"]), np.array(reply["truncated"])
        self.is_over = terminated | truncated
        outcomes = np.array(reply["outcomes"], object)
        infos = {"outcome": outcomes, "is_success": outcomes == "landed"}
        # Gymnasium gives each key a mask, of the environments that have it.
        masks = {f"_{key}": np.ones(self.num_envs, np.bool_) for key in infos}
        return (
            np.array(reply["observations"], np.float32),
            np.array(reply["rewards"], np.float64),
            terminated,
            truncated,
            infos | masks,
        )

    def save(self, path: str | Path, index: int = 0) -> str:
        """Saves one lander's flight as a recording, and returns its link."""
        if index not in range(self.num_envs):
            raise IndexError(f"There is no lander {index} among {self.num_envs}.")
        return self.simulator.save(path, int(index))

    def close_extras(self, **kwargs: Any) -> None:
        self.simulator.close()


gymnasium.register(
    "Apollo11-v0",
    entry_point=f"{__name__}:Apollo11Env",
    vector_entry_point=f"{__name__}:Apollo11VectorEnv",
)
