import faulthandler
import json
import threading
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

import pytest

import kessel

AUCTION = "tests/experiments/run/fixtures/auction.mjs"


@pytest.fixture(autouse=True)
def fail_on_a_hang() -> Iterator[None]:
    faulthandler.dump_traceback_later(60, exit=True, file=2)
    yield
    faulthandler.cancel_dump_traceback_later()


def test_a_process_that_dies_between_steps() -> None:
    with kessel.BatchEnv("pig", 2) as env:
        env.reset(1)
        env._connection.process.kill()
        env._connection.process.wait()
        with pytest.raises(kessel.KesselError, match="signal 9"):
            env.step([0, 0])
        with pytest.raises(kessel.KesselError, match="closed"):
            env.reset(1)


def test_a_process_that_dies_while_python_waits() -> None:
    # In this game, no move of the deal whose seed ends in 3 ever returns.
    with kessel.BatchEnv(f"{AUCTION}:odd=hang", 4) as env:
        env.reset(1)
        threading.Timer(0.2, env._connection.process.kill).start()
        with pytest.raises(kessel.KesselError, match="signal 9"):
            env.step([0] * 4)


def test_a_game_that_throws_is_named_by_its_deal() -> None:
    with kessel.BatchEnv(f"{AUCTION}:odd=throw", 4) as env:
        env.reset("x")
        with pytest.raises(kessel.KesselError, match=r'"x/3".*the gavel broke'):
            env.step([0] * 4)


def test_a_module_that_writes_to_standard_output(tmp_path: Path) -> None:
    noisy = tmp_path / "noisy.mjs"
    noisy.write_text("process.stdout.write('hello');\n" + Path(AUCTION).read_text())
    with pytest.raises(kessel.KesselError, match="standard output"):
        kessel.Env(noisy)


def test_a_misspelt_game_gets_a_suggestion() -> None:
    with pytest.raises(ValueError, match="connect-four"):
        kessel.Env("conect-four")


def test_closing_lets_the_process_end_by_itself_even_with_an_outside_opponent() -> None:
    with kessel.Env("connect-four", opponent="external:command=python3 examples/agents/playouts.py 0") as env:
        env.reset(1)
        env.step(0)
        assert env.agent_selection == "player_0"
    assert env._connection.process.returncode == 0


def test_a_missing_kessel_says_where_it_looked(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.setenv("KESSEL_HOME", str(tmp_path))
    with pytest.raises(FileNotFoundError, match=tmp_path.name):
        kessel.Env("pig")


def test_the_package_has_kessels_version() -> None:
    assert version("kessel") == json.loads(Path("package.json").read_text())["version"]
