from collections.abc import Iterator

import numpy as np
import pytest

import kessel


@pytest.fixture(scope="module")
def env() -> Iterator[kessel.Env]:
    with kessel.Env("connect-four", move_features=True) as opened:
        with pytest.raises(ValueError, match="reset"):
            opened.step(0)
        yield opened


def test_four_in_a_column_win_and_each_agent_then_leaves(env: kessel.Env) -> None:
    env.reset(1)
    turns = []
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last()
        turns.append((agent, reward, terminated, truncated))
        env.step(None if terminated else env.move_texts().index("1" if agent == "player_0" else "2"))
    playing = [(f"player_{turn % 2}", 0, False, False) for turn in range(7)]
    assert turns == [*playing, ("player_0", 1, True, False), ("player_1", 0, True, False)]
    assert env.agents == []


def test_a_full_column_leaves_six_moves_for_the_mover_alone(env: kessel.Env) -> None:
    env.reset(1)
    for _ in range(6):
        env.step(env.move_texts().index("4"))
    observation = env.observe("player_0")
    assert observation["action_mask"].tolist() == [1] * 6 + [0]
    assert env.infos["player_0"]["move_features"].shape == (6, env.move_size)
    assert all(space.contains(observation[key]) for key, space in env.observation_space("player_0").items())
    assert {env.action_space("player_0").sample(observation["action_mask"]) for _ in range(200)} == set(range(6))
    assert not any(np.any(array) for array in env.observe("player_1").values())
    assert env.infos["player_1"] == {}


@pytest.mark.parametrize("action", [7, -1, 2**32, 0.5, float("nan"), None])
def test_an_illegal_action_changes_nothing(env: kessel.Env, action: int) -> None:
    env.reset(1)
    before = env.view("player_0")
    with pytest.raises(ValueError, match="legal"):
        env.step(action)
    assert env.view("player_0") == before


def test_an_unknown_agent_is_named(env: kessel.Env) -> None:
    env.reset(1)
    with pytest.raises(ValueError, match=r"'player_2'.*player_0, player_1"):
        env.observe("player_2")


def test_a_reset_without_a_seed_deals_the_next_game() -> None:
    with kessel.Env("duels:variant=quick", opponent="heuristic", seat=1) as env:
        assert env.possible_agents == ["player_1"]
        views = []
        for seed in (1, None, "1", None):
            env.reset(seed)
            views.append(env.view("player_1"))
    assert views[0] != views[1]
    assert views[:2] == views[2:]
