import json
import subprocess
import sys
from pathlib import Path

import kessel

AGENT = """
import json, sys, kessel

def note(entry):
    with open(sys.argv[1], "a") as file:
        print(json.dumps(entry), file=file)

def choose(turn):
    print("This must not be taken for an answer.")
    note([turn.observation.tolist(), turn.move_features.tolist()])
    return turn.moves.index("1")

kessel.run_agent(choose, on_end=note)
"""
OPPONENT = "export default { create: () => ({ choose: ({ moves }) => moves[6] }) };"


def test_an_agent_gets_the_environments_features_and_then_its_score(tmp_path: Path) -> None:
    agent, opponent, notes = tmp_path / "agent.py", tmp_path / "opponent.mjs", tmp_path / "notes"
    agent.write_text(AGENT)
    opponent.write_text(OPPONENT)
    agents = [f'external:command="{sys.executable}" "{agent}" "{notes}"', str(opponent)]
    arguments = ["connect-four", "--agents", *agents, "--games", "2", "--workers", "1", "--out", str(tmp_path / "run")]
    subprocess.run([*kessel.command(), "match", *arguments], check=True)

    expected: list[object] = []
    # Each side fills a column, so the first player wins with a fourth disc.
    for seat, choices, score in ((0, 4, 1), (1, 3, 0)):
        with kessel.Env("connect-four", opponent=str(opponent), seat=seat, move_features=True) as env:
            env.reset()
            name = env.agent_selection
            for _ in range(choices):
                expected.append([env.observe(name)["observation"].tolist(), env.infos[name]["move_features"].tolist()])
                env.step(env.move_texts().index("1"))
            assert env.rewards == {name: score}
            expected.append(score)
    assert [json.loads(line) for line in notes.read_text().splitlines()] == expected
