"""The library plays each game whole, and so is an independent check on a batch, which interleaves them."""

import json
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import kessel

SEED, SIZE, GAMES = "a seed", 2, 4
TWIN_SUNS = ["ts26-against-the-odds", "ts26-aggressive-negotiations", "ts26-blood-brothers"]
CASES: list[dict[str, Any]] = [
    {"game": "duels:variant=quick", "decks": [], "opponent": "ismcts:iterations=20", "hints": False},
    {"game": "duels:maxRounds=12", "decks": [], "opponent": None, "hints": True},
    {"game": "unlimited", "decks": ["sor-luke", "sor-vader"], "opponent": None, "hints": False},
    {"game": "twin-suns", "decks": TWIN_SUNS, "opponent": "heuristic", "hints": True},
    {"game": "twin-stars", "decks": [], "opponent": None, "hints": False},
    {"game": "pig:goal=20", "decks": [], "opponent": "random", "hints": False},
]


@pytest.fixture(scope="module")
def played() -> Any:
    request = json.dumps({"cases": CASES, "seed": SEED, "size": SIZE, "games": GAMES})
    return json.loads(subprocess.check_output(["node", Path(__file__).with_name("library-episodes.mjs"), request]))


def check_choice(env: kessel.BatchEnv, step: kessel.Step, index: int, choice: dict[str, Any]) -> None:
    rows = step.move_features[index, step.action_masks[index]].ravel()
    assert step.players[index] == choice["player"]
    assert env.move_texts(index) == choice["real"]["texts"]
    assert step.observations[index].tolist() == choice["real"]["position"]
    assert rows.tolist() == choice["real"]["rows"]
    # With the hidden cards dealt again, only the order of a sum may change.
    assert env.move_texts(index) == choice["redealt"]["texts"]
    assert np.allclose(step.observations[index], choice["redealt"]["position"], rtol=0, atol=1e-5)
    assert np.allclose(rows, choice["redealt"]["rows"], rtol=0, atol=1e-5)


@pytest.mark.parametrize("case", CASES, ids=[case["game"] for case in CASES])
def test_episodes_equal_the_librarys_and_do_not_depend_on_hidden_cards(case: dict[str, Any], played: Any) -> None:
    episodes = played[CASES.index(case)]
    unended = {number for number, episode in enumerate(episodes) if episode["choices"]}
    assert len(unended) > SIZE
    with kessel.BatchEnv(size=SIZE, move_features=True, **case) as env:
        step = env.reset(SEED)
        while unended:
            known = [(index, number) for index, number in enumerate(step.game_numbers) if number < GAMES]
            actions, movers = np.zeros(SIZE), step.players
            for index, number in known:
                choice = episodes[number]["choices"].pop(0)
                check_choice(env, step, index, choice)
                actions[index] = choice["action"]
            step = env.step(actions)
            for index, number in known:
                episode = episodes[number]
                is_over = not episode["choices"]
                assert step.truncations[index] == (is_over and episode["unfinished"])
                assert step.terminations[index] == (is_over and not episode["unfinished"])
                scores = episode["scores"] if is_over else [0] * env.num_players
                assert step.scores[index].tolist() == pytest.approx(scores)
                assert step.rewards[index] == pytest.approx(scores[movers[index]])
                if is_over:
                    unended.remove(number)
