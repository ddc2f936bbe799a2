"""Prints the steps that a BatchEnv makes in a CPU second of both processes, start-up included. It needs a Unix."""

import os
import sys

import numpy as np

import kessel

SIZE = 512
GAMES = {"duels:variant=quick": ([], 5_000_000), "unlimited": (["sor-luke", "sor-vader"], 500_000)}


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def steps_per_second(game: str, opponent: str | None, move_features: bool, share: float) -> float:
    decks, steps = GAMES[game]
    calls = round(share * steps / SIZE)
    random = np.random.default_rng(1)
    began = cpu_seconds()
    with kessel.BatchEnv(game, SIZE, decks=decks, opponent=opponent, move_features=move_features) as env:
        step = env.reset(seed=1)
        for _ in range(calls):
            step = env.step(np.floor(random.random(SIZE) * step.move_counts))
    return calls * SIZE / (cpu_seconds() - began)


if __name__ == "__main__":
    share = float(sys.argv[1]) if len(sys.argv) > 1 else 1
    for game in GAMES:
        for opponent, move_features in ((None, False), ("random", False), ("random", True)):
            rate = steps_per_second(game, opponent, move_features, share)
            print(f"{game}, {opponent=}, {move_features=}: {rate:,.0f}", flush=True)
