"""Finds the Kessel that this package came with."""

import json
import os
import shutil
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

MAIN = Path("dist", "cli", "main.js")


def _homes() -> Iterator[Path]:
    if named := os.environ.get("KESSEL_HOME"):
        yield Path(named).absolute()
        return
    yield Path(__file__).resolve().parents[2]
    # pip records the folder that it installed from (PEP 610).
    for installed in distributions(name="kessel"):
        if origin := installed.read_text("direct_url.json"):
            yield Path(url2pathname(urlparse(json.loads(origin)["url"]).path)).parent


def command() -> list[str]:
    """The words that run the `kessel` command, to which its arguments can be added."""
    node = shutil.which("node")
    if node is None:
        raise FileNotFoundError("Kessel needs Node.js, and there is no `node` on the PATH.")
    tried = []
    for home in _homes():
        if (home / MAIN).is_file():
            return [node, str(home / MAIN)]
        tried.append(str(home))
    raise FileNotFoundError(
        f"There is no {MAIN} in {' or '.join(tried)}. "
        "Run `npm run build` in a checkout, or set KESSEL_HOME to Kessel's folder."
    )
