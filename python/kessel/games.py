"""Games that Kessel plays for Python. Both kinds of environment are built on this."""

import operator
import os
import secrets
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .connection import Connection

PROTOCOL = 1
TERMINATED, TRUNCATED = 1, 2

Decks = Sequence[str | os.PathLike[str]]
AnyGames = TypeVar("AnyGames", bound="Games")


@dataclass(frozen=True, eq=False)
class Step:
    """An entry or a row for each game. The arrays are yours to keep."""

    # The choice that is now to be made.
    game_numbers: NDArray[np.int64]
    players: NDArray[np.int32]
    observations: NDArray[np.float32]
    move_counts: NDArray[np.int32]
    move_rows: NDArray[np.float32] | None

    # What the last action led to.
    rewards: NDArray[np.float32]
    scores: NDArray[np.float32]
    terminations: NDArray[np.bool_]
    truncations: NDArray[np.bool_]

    @cached_property
    def action_masks(self) -> NDArray[np.bool_]:
        """As wide as the longest list of legal moves in this step."""
        return np.arange(self.move_counts.max()) < self.move_counts[:, None]

    @cached_property
    def move_features(self) -> NDArray[np.float32]:
        """`move_rows`, padded with zeros to the shape of `action_masks`."""
        if self.move_rows is None:
            raise ValueError("Moves have features only in an environment made with move_features=True.")
        padded = np.zeros((*self.action_masks.shape, self.move_rows.shape[1]), np.float32)
        padded[self.action_masks] = self.move_rows
        return padded


class Games:
    def __init__(
        self,
        game: str | os.PathLike[str],
        size: int,
        *,
        decks: Decks,
        opponent: str | None,
        seat: int | None,
        move_features: bool,
        hints: bool,
        auto_reset: bool,
    ) -> None:
        if isinstance(decks, str):
            raise TypeError("decks must be a list, with one deck for each seat.")
        self.size = operator.index(size)
        self._connection = Connection()
        try:
            opened = self._connection.ask(
                type="open",
                protocol=PROTOCOL,
                game=os.fspath(game),
                size=self.size,
                decks=[os.fspath(deck) for deck in decks],
                opponent=opponent,
                seat=None if seat is None else operator.index(seat),
                moveFeatures=move_features,
                hints=hints,
                autoReset=auto_reset,
            )
        except BaseException:
            self.close()
            raise
        for warning in opened["warnings"]:
            warnings.warn(warning, stacklevel=3)
        self.name: str = opened["name"]
        self.notices: list[str] = opened["notices"]
        self.num_players: int = opened["players"]
        self.max_moves: int = opened["maxMoves"]
        self.observation_size: int = opened["layout"]["positionSize"]
        self.move_size: int = opened["layout"]["moveSize"]
        self.seed = secrets.token_hex(8)
        self._has_move_rows = move_features
        self._next_game = 0
        self._movers: NDArray[np.int32] | None = None

    def close(self) -> None:
        self._connection.close()

    def __enter__(self: AnyGames) -> AnyGames:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _reset(self, seed: int | str | None) -> Step:
        if seed is not None:
            self.seed, self._next_game = str(seed), 0
        self._movers = None
        return self._unpack(self._connection.ask(type="reset", seed=self.seed, firstGame=self._next_game))

    def _step(self, actions: ArrayLike) -> Step:
        if self._movers is None:
            raise ValueError("No game has been dealt. Call reset() first.")
        # As floats, so that no wrong action is rounded or wrapped into a legal one.
        return self._unpack(self._connection.send_actions(np.asarray(actions, np.float64)))

    def _move_texts(self, index: int) -> list[str]:
        return list(self._connection.ask(type="moves", index=operator.index(index))["moves"])

    def _view(self, index: int, player: int) -> Any:
        return self._connection.ask(type="view", index=operator.index(index), player=operator.index(player))["view"]

    def _unpack(self, received: NDArray[np.uint8]) -> Step:
        """The order is that of experiments/commands/serve/step-arrays.ts."""
        size, offset = self.size, 0

        def take(dtype: type[np.generic], count: int) -> NDArray[Any]:
            nonlocal offset
            array = np.frombuffer(received.data, dtype, count, offset)
            offset += array.nbytes
            return array

        game_numbers = take(np.float64, size).astype(np.int64)
        players, move_counts, endings = take(np.int32, 3 * size).reshape(3, size)
        scores = take(np.float32, size * self.num_players).reshape(size, -1)
        observations = take(np.float32, size * self.observation_size).reshape(size, -1)
        move_rows = take(np.float32, -1).reshape(-1, self.move_size) if self._has_move_rows else None
        rewards = np.zeros(size, np.float32) if self._movers is None else scores[np.arange(size), self._movers]
        self._movers = players.copy()
        self._next_game = int(game_numbers.max()) + 1
        return Step(
            game_numbers=game_numbers,
            players=players,
            observations=observations,
            move_counts=move_counts,
            move_rows=move_rows,
            rewards=rewards,
            scores=scores,
            terminations=endings == TERMINATED,
            truncations=endings == TRUNCATED,
        )
