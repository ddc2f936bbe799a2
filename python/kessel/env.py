import os
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .games import Decks, Games, Step
from .spaces import Box, Discrete

Observation = dict[str, NDArray[Any]]


class Env(Games):
    """One game at a time, with PettingZoo's turn-based interface: the agent environment cycle."""

    def __init__(
        self,
        game: str | os.PathLike[str],
        *,
        decks: Decks = (),
        opponent: str | None = None,
        seat: int | None = None,
        move_features: bool = False,
        hints: bool = False,
    ) -> None:
        if opponent is not None and seat is None:
            seat = 0
        super().__init__(
            game,
            1,
            decks=decks,
            opponent=opponent,
            seat=seat,
            move_features=move_features,
            hints=hints,
            auto_reset=False,
        )
        self._seats = {f"player_{player}": player for player in range(self.num_players) if seat in (None, player)}
        self.metadata = {"name": self.name, "render_modes": [], "is_parallelizable": False}
        self.possible_agents = list(self._seats)
        parts = {
            "observation": Box((self.observation_size,), np.float32, -np.inf, np.inf),
            "action_mask": Box((self.max_moves,), np.int8, 0, 1),
        }
        self.observation_spaces = dict.fromkeys(self._seats, parts)
        self.action_spaces = {agent: Discrete(self.max_moves) for agent in self._seats}
        self.agents: list[str] = []
        self.rewards: dict[str, float] = {}
        self._cumulative_rewards: dict[str, float] = {}
        self.terminations: dict[str, bool] = {}
        self.truncations: dict[str, bool] = {}
        self.infos: dict[str, dict[str, Any]] = {}

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> "Env":
        return self

    def observation_space(self, agent: str) -> dict[str, Box]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete:
        return self.action_spaces[agent]

    def reset(self, seed: int | str | None = None, options: dict[str, Any] | None = None) -> None:
        """Deals a seed's first game, or without a seed the next game. No `options` are read."""
        self._take(self._reset(seed))

    def step(self, action: int | np.integer[Any] | None) -> None:
        """Takes an index into the legal moves. Once the game is over, each agent leaves with the action None."""
        agent = self._selected()
        if not (self.terminations[agent] or self.truncations[agent]):
            if action is None:
                raise ValueError("The action None is legal only once the game is over.")
            self._take(self._step(action))
            return
        if action is not None:
            raise ValueError("The game is over, so the only legal action is None.")
        self.agents.remove(agent)
        for table in (self._cumulative_rewards, self.terminations, self.truncations, self.infos):
            del table[agent]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if self.agents:
            self.agent_selection = self.agents[0]

    def observe(self, agent: str) -> Observation:
        """Both arrays are zero unless it is this agent's choice."""
        self._selected()
        observation, mask = np.zeros(self.observation_size, np.float32), np.zeros(self.max_moves, np.int8)
        if self._seat_of(agent) == self._now.players[0]:
            observation[:] = self._now.observations[0]
            mask[: self._now.move_counts[0]] = 1
        return {"observation": observation, "action_mask": mask}

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        agent = self._selected()
        return (
            self.observe(agent) if observe else None,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def agent_iter(self, max_iter: int = 2**63) -> Iterator[str]:
        self._selected()
        for _ in range(max_iter):
            if not self.agents:
                return
            yield self.agent_selection

    def move_texts(self) -> list[str]:
        return self._move_texts(0)

    def view(self, agent: str) -> Any:
        """All that this agent may know, as plain data."""
        return self._view(0, self._seat_of(agent))

    def _seat_of(self, agent: str) -> int:
        if agent not in self._seats:
            raise ValueError(f"{agent!r} is not among the agents: {', '.join(self._seats)}.")
        return self._seats[agent]

    def _selected(self) -> str:
        if not self.agents:
            raise ValueError("No game is in play. Call reset() first.")
        return self.agent_selection

    def _take(self, step: Step) -> None:
        self._now = step
        self.agents = list(self._seats)
        self.rewards = {agent: float(step.scores[0, player]) for agent, player in self._seats.items()}
        # The only rewards come at the end.
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, bool(step.terminations[0]))
        self.truncations = dict.fromkeys(self.agents, bool(step.truncations[0]))
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = f"player_{step.players[0]}" if step.move_counts[0] else self.agents[0]
        if step.move_rows is not None:
            self.infos[self.agent_selection]["move_features"] = step.move_rows
