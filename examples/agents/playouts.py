"""A Kessel agent for any game: it plays each legal move out a few times, and makes the one that scored best.

    kessel match duels --agents "external:command=python3 playouts.py 20" random

The argument is the number of playouts for each move. With 0 it moves at random. See docs/agent-protocol.md.
"""

import json
import random
import sys
from typing import Any

PLAYOUTS = int(sys.argv[1]) if len(sys.argv) > 1 else 10


def ask(answer: object) -> Any:
    """Sends one line and returns Kessel's next message. Ends the program when the run is over."""
    print(json.dumps(answer), flush=True)
    line = sys.stdin.buffer.readline()
    if not line:
        sys.exit()
    return json.loads(line)


def choose(turn: Any) -> Any:
    # turn["view"] holds all that this player may know. Drawing from turn["seed"] keeps a run reproducible.
    moves = turn["moves"]
    if PLAYOUTS > 0:
        results = ask({"playouts": PLAYOUTS})["results"]
        best = max(result["score"] for result in results)
        moves = [result["move"] for result in results if result["score"] == best]
    return random.Random(turn["seed"]).choice(moves)


def main() -> None:
    hello = json.loads(sys.stdin.buffer.readline())
    if hello["protocol"] != 1:
        sys.exit(f"This agent speaks protocol 1, not {hello['protocol']}.")
    turn = ask({"ready": True})
    while True:
        turn = ask({"move": choose(turn)})


if __name__ == "__main__":
    main()
