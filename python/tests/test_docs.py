import json
import re
import subprocess
from pathlib import Path
from typing import Any

import pytest

import kessel

NETWORK = """
import { readModel, shapeOf } from './dist/agents/neural/model.js';
import { Network } from './dist/agents/neural/network.js';
const [folder, position, rows] = JSON.parse(process.argv[1]);
const model = readModel(folder);
const network = new Network(shapeOf(model), model.weights);
const [values, priors] = [new Float64Array(model.players), new Float64Array(rows.length)];
network.read(Float32Array.from(position));
network.values(values);
network.priors(Float32Array.from(rows.flat()), rows.length, priors);
console.log(JSON.stringify([[...values], [...priors]]));
"""


def run_example(page: str, containing: str) -> dict[str, Any]:
    blocks = re.findall(r"```python\n(.*?)```", Path("docs", page).read_text(encoding="utf-8"), re.DOTALL)
    (code,) = (block for block in blocks if containing in block)
    names: dict[str, Any] = {}
    exec(code, names)
    return names


def test_the_turn_based_example_shares_out_one_win(capsys: pytest.CaptureFixture[str]) -> None:
    run_example("python.md", "kessel.Env(")
    assert sum(float(line.split()[-1]) for line in capsys.readouterr().out.splitlines()) == 1


def test_the_batched_example_loses_to_heuristic(capsys: pytest.CaptureFixture[str]) -> None:
    run_example("python.md", "kessel.BatchEnv(")
    assert 0 < float(capsys.readouterr().out) < 0.4


def test_the_documented_forward_pass_equals_the_agents() -> None:
    folder = "content/models/duels"
    with kessel.BatchEnv("duels", 1, move_features=True, hints=True) as env:
        step = env.reset(1)
    position, rows = step.observations[0], step.move_features[0]
    values, priors = run_example("training.md", "def forward")["forward"](f"{folder}/model.json", position, rows)
    request = json.dumps([folder, position.tolist(), rows.tolist()])
    expected = json.loads(subprocess.check_output(["node", "--input-type=module", "-e", NETWORK, request]))
    assert values.tolist() == pytest.approx(expected[0], abs=1e-5)
    assert priors.tolist() == pytest.approx(expected[1], abs=1e-5)
