from collections import defaultdict
from pathlib import Path

import kessel


def test_an_opening_in_kuhn_poker_shows_ones_own_card_and_not_the_other() -> None:
    with kessel.BatchEnv("kuhn-poker", 60, move_features=True) as env:
        step = env.reset(1)
        deals: defaultdict[bytes, set[tuple[str, str]]] = defaultdict(set)
        for index in range(env.size):
            shown = step.observations[index].tobytes() + step.move_features[index].tobytes()
            deals[shown].add((str(env.view(index, 0)), str(env.view(index, 1))))
    # There are three cards to hold, and each leaves two for the opponent.
    assert [(len({own for own, _ in alike}), len(alike)) for alike in deals.values()] == [(1, 2)] * 3


def opening(lists: str, opposing_deck: str | Path) -> tuple[bytes, bytes, list[str]]:
    decks = ["sor-luke", opposing_deck]
    game = f"unlimited:lists={lists}"
    with kessel.BatchEnv(game, 1, decks=decks, opponent="random", seat=0, move_features=True, hints=True) as env:
        step = env.reset(1)
        return step.observations.tobytes(), step.move_features.tobytes(), env.move_texts(0)


def test_a_closed_list_is_not_shown(tmp_path: Path) -> None:
    (bundled,) = Path("content").rglob("sor-vader.txt")
    changed = tmp_path / "changed.txt"
    changed.write_text(bundled.read_text().replace("Death Star Stormtrooper", "Vanquish"))
    assert opening("open", bundled) != opening("open", changed)
    assert opening("closed", bundled) == opening("closed", changed)
