"""Plays as an outside agent, by docs/agent-protocol.md."""

import contextlib
import json
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class Turn:
    """A choice, with the same features as an environment gives."""

    player: int
    new_game: bool
    seed: int
    moves: list[str]
    view: Any
    observation: NDArray[np.float32]
    move_features: NDArray[np.float32]


def run_agent(
    choose: Callable[[Turn], SupportsIndex],
    *,
    hints: bool = False,
    on_end: Callable[[float | None], object] | None = None,
) -> None:
    """Answers Kessel until the run is over. `choose` gives an index into the moves, and `on_end` hears each score."""
    wants = ["hints" if hints else "features", *([] if on_end is None else ["end"])]

    def answer(message: dict[str, Any]) -> dict[str, Any]:
        if message["type"] == "hello":
            return {"ready": True, "protocol": 1, "wants": wants}
        if message["type"] == "end" and on_end is not None:
            on_end(message["score"])
            return {"ready": True}
        turn = Turn(
            player=message["player"],
            new_game=message["newGame"],
            seed=message["seed"],
            moves=message["moves"],
            view=message["view"],
            observation=np.array(message["features"]["position"], np.float32),
            move_features=np.array(message["features"]["moves"], np.float32),
        )
        return {"move": turn.moves[choose(turn)]}

    answers = sys.stdout
    # What the agent prints must not be taken for an answer.
    with contextlib.redirect_stdout(sys.stderr):
        for line in sys.stdin.buffer:
            print(json.dumps(answer(json.loads(line))), file=answers, flush=True)
