import os
from typing import Any

from numpy.typing import ArrayLike

from .games import Decks, Games, Step


class BatchEnv(Games):
    """Steps `size` games in one call. A game that ends gives way to the next in the same step."""

    def __init__(
        self,
        game: str | os.PathLike[str],
        size: int,
        *,
        decks: Decks = (),
        opponent: str | None = None,
        seat: int | None = None,
        move_features: bool = False,
        hints: bool = False,
    ) -> None:
        super().__init__(
            game,
            size,
            decks=decks,
            opponent=opponent,
            seat=seat,
            move_features=move_features,
            hints=hints,
            auto_reset=True,
        )

    def reset(self, seed: int | str | None = None) -> Step:
        """Deals a seed's first games. Without a seed, it goes on to games that have not been dealt."""
        return self._reset(seed)

    def step(self, actions: ArrayLike) -> Step:
        """Takes an index into each game's legal moves."""
        return self._step(actions)

    def move_texts(self, index: int) -> list[str]:
        return self._move_texts(index)

    def view(self, index: int, player: int) -> Any:
        """All that a player may know of one game, as plain data."""
        return self._view(index, player)
