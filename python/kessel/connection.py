"""The pipe to `kessel serve`. experiments/commands/serve/frames.ts is its other end."""

import contextlib
import json
import struct
import subprocess
import weakref
from io import BufferedReader
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from .locate import command

HEADER = struct.Struct("=II")
JSON, ARRAYS = 0xFE55E100, 0xFE55E101
GRACE_SECONDS = 2


class KesselError(RuntimeError):
    """Kessel's process has ended, or a game has failed. The environment cannot be used again."""


def _stop(process: "subprocess.Popen[bytes]") -> None:
    for pipe in filter(None, (process.stdin, process.stdout)):
        with contextlib.suppress(OSError):
            pipe.close()
    try:
        process.wait(GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


class Connection:
    def __init__(self) -> None:
        # In a session of its own, so that Ctrl-C between steps leaves it running. It ends when its input does.
        self.process = subprocess.Popen(
            [*command(), "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        self.close = weakref.finalize(self, _stop, self.process)

    def ask(self, **request: object) -> Any:
        """Gives a dictionary, or the bytes of some arrays. Bad input raises ValueError, and changes nothing."""
        return self._exchange(JSON, json.dumps(request).encode())

    def send_actions(self, actions: NDArray[np.float64]) -> Any:
        return self._exchange(ARRAYS, actions.tobytes())

    def _exchange(self, kind: int, body: bytes) -> Any:
        if not self.close.alive:
            raise KesselError("The environment is closed.")
        try:
            self._write(HEADER.pack(kind, len(body)) + body)
            kind, length = HEADER.unpack(self._read(HEADER.size).data)
            if kind not in (JSON, ARRAYS):
                raise KesselError("A module wrote to Kessel's standard output. Notes go to standard error.")
            received = self._read(length)
        except BaseException:
            # Even after Ctrl-C, the rest of an answer would be taken for the start of the next.
            self.close()
            raise
        if kind == ARRAYS:
            return received
        answer = json.loads(received.tobytes())
        if "error" not in answer:
            return answer
        if answer["isBadInput"]:
            raise ValueError(answer["error"])
        self.close()
        raise KesselError(answer["error"])

    def _write(self, frame: bytes) -> None:
        assert self.process.stdin is not None
        try:
            self.process.stdin.write(frame)
            self.process.stdin.flush()
        except OSError:
            raise self._ended() from None

    def _read(self, length: int) -> NDArray[np.uint8]:
        received = np.empty(length, np.uint8)
        if cast(BufferedReader, self.process.stdout).readinto(received.data) < length:
            raise self._ended()
        return received

    def _ended(self) -> KesselError:
        self.close()
        code = self.process.returncode
        how = f"was ended by signal {-code}" if code < 0 else f"exited with code {code}"
        return KesselError(f"Kessel's process {how}. Anything that it said is on standard error.")
