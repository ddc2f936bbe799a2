"""Prints the steps that a BatchEnv makes in a CPU second of both processes, start-up included. It needs a Unix."""

import os
import sys
from typing import Any

import numpy as np

import kessel

SIZE = 256
GAMES = [("duels:variant=quick", [], 10_000_000), ("unlimited", ["sor-luke", "sor-vader"], 1_000_000)]
SETTINGS: list[dict[str, Any]] = [{}, {"opponent": "random"}, {"move_features": True}]
HINTED: list[dict[str, Any]] = [{"move_features": True, "hints": True}]


def cpu_seconds() -> float:
    """A child's time is counted once it has ended."""
    return sum(os.times()[:4])


def steps_per_second(game: str, decks: list[str], steps: int, settings: dict[str, Any]) -> float:
    calls = steps // SIZE
    random = np.random.default_rng(1)
    began = cpu_seconds()
    with kessel.BatchEnv(game, SIZE, decks=decks, **settings) as env:
        step = env.reset(seed=1)
        for _ in range(calls):
            step = env.step(np.floor(random.random(SIZE) * step.move_counts))
    return calls * SIZE / (cpu_seconds() - began)


if __name__ == "__main__":
    for game, decks, steps in GAMES:
        for settings in HINTED if "--hints" in sys.argv else SETTINGS:
            print(f"{game} {settings}: {steps_per_second(game, decks, steps, settings):,.0f}", flush=True)
