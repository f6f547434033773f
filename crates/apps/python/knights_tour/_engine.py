"""Calls to the engine: the `tour` program, in a process that is kept for the next call.

`src/lib.rs` says why it is a process, and `src/frames.rs` what it sends.
"""

from __future__ import annotations

import atexit
import contextlib
import json
import logging
import math
import os
import subprocess
import sys
from collections.abc import Generator, Mapping
from importlib import metadata
from pathlib import Path
from typing import IO, cast

from . import _errors

_log = logging.getLogger("knights_tour")

# The program's status for a refused allocation, and what Linux does when all memory is used.
_LACK_OF_MEMORY = (3, -9)

_LAST_FRAMES = (b"Done", b"Error")
_LARGEST_BATCH = 256


def _find_program() -> Path:
    """The one that was installed with this module, which need not be on the PATH."""
    name = "tour.exe" if sys.platform == "win32" else "tour"
    files = metadata.files("knights_tour") or []
    recorded = [Path(str(file.locate())) for file in files if file.name == name]
    # After `pip install --target` the record is wrong, and the program lies here.
    for place in [*recorded, Path(__file__).parent.parent / "bin" / name]:
        if place.is_file():
            return place.resolve()
    raise ImportError("the program `tour` of knights_tour is missing: install the package again")


_PROGRAM = _find_program()


class _Engine:
    def __init__(self) -> None:
        # Ctrl-C at a terminal is for Python alone, which then stops the one engine that it waits for.
        if sys.platform == "win32":
            apart = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        else:
            apart = 0
        self.process = subprocess.Popen(
            [_PROGRAM, "--serve-python"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
            creationflags=apart,
            cwd=_PROGRAM.anchor,
        )
        self.calls = cast(IO[bytes], self.process.stdin)
        self.frames = cast(IO[bytes], self.process.stdout)
        self.last_words = cast(IO[bytes], self.process.stderr)
        _running.add(self)

    def send(self, line: bytes) -> None:
        try:
            self.calls.write(line + b"\n")
            self.calls.flush()
        except BrokenPipeError:
            raise self._cause_of_death() from None

    def receive(self) -> tuple[bytes, bytes]:
        """The kind of the next frame, and its content."""
        heading = self.frames.readline()
        if heading.endswith(b"\n"):
            kind, length = heading.split()
            content = self.frames.read(int(length))
            if len(content) == int(length):
                return kind, content
        raise self._cause_of_death()

    def _cause_of_death(self) -> _errors.Error:
        said = self.last_words.read().decode(errors="replace")
        status = self.process.wait()
        if status in _LACK_OF_MEMORY:
            return _errors.OutOfMemory(said.strip() or "Gave up: the system has killed the engine.")
        return _errors.Error(f"the engine has ended with status {status}. {said}".strip())

    def stop(self) -> None:
        _running.discard(self)
        self.process.kill()
        self.process.wait()
        for pipe in (self.calls, self.frames, self.last_words):
            with contextlib.suppress(OSError):
                pipe.close()


_running: set[_Engine] = set()
_idle: list[_Engine] = []


def _take_engine() -> _Engine:
    # Another thread may take the last one, so the list is not asked first.
    with contextlib.suppress(IndexError):
        while (engine := _idle.pop()).process.poll() is not None:
            engine.stop()
        return engine
    return _Engine()


@atexit.register
def _stop_engines() -> None:
    for engine in list(_running):
        engine.process.kill()
    while _idle:
        _idle.pop().stop()


def _leave_engines_to_parent() -> None:
    """After a fork. Another thread may have held a pipe's lock, so only the system's end is closed."""
    with open(os.devnull, "r+b") as nowhere:
        for engine in _running:
            engine.process.returncode = 0
            for pipe in (engine.calls, engine.frames, engine.last_words):
                os.dup2(nowhere.fileno(), pipe.fileno(), inheritable=False)
    _inherited.extend(_running)
    _running.clear()
    _idle.clear()


# These are kept, since to close them would wait for those locks.
_inherited: list[_Engine] = []

if sys.platform != "win32":
    os.register_at_fork(after_in_child=_leave_engines_to_parent)


def results(call: Mapping[str, object], notes: list[str]) -> Generator[bytes, None, None]:
    """Yields each result as it comes, and adds to `notes`. A lazy call yields b"" first, once accepted."""
    line = json.dumps(call, ensure_ascii=False).encode()
    engine = _take_engine()
    kind = b""
    was_brief = True
    # An iterator asks for one result, and then for more and more at a time. See `src/demand.rs`.
    batch = 1
    awaited = 1 if call["is_lazy"] else math.inf
    try:
        engine.send(line)
        while kind not in _LAST_FRAMES:
            kind, content = engine.receive()
            was_brief &= kind != b"Pulse"
            if kind in (b"Note", b"Caveat"):
                notes.append(content.decode())
                _log.log(logging.WARNING if kind == b"Caveat" else logging.INFO, "%s", notes[-1])
            elif kind in (b"Result", b"Accepted"):
                awaited -= 1
                yield content
                if not awaited:
                    engine.send(b"%d" % batch)
                    awaited = batch
                    batch = min(2 * batch, _LARGEST_BATCH)
    except GeneratorExit:
        with contextlib.suppress(_errors.Error):
            if not awaited:
                engine.send(b"0")
                while kind not in _LAST_FRAMES:
                    kind, _ = engine.receive()
        return
    finally:
        # Otherwise the engine is still at work, or may hold much memory.
        if kind in _LAST_FRAMES and was_brief:
            _idle.append(engine)
        else:
            engine.stop()
    if kind == b"Error":
        raise _exception(content, notes)


def _exception(content: bytes, notes: list[str]) -> _errors.Error:
    told = json.loads(content)
    error: _errors.Error = getattr(_errors, told["class"])(told["message"])
    error.reason = told.get("reason", error.reason)
    error.notes = notes
    if isinstance(error, _errors.NoTour):
        error.squares = told["squares"]
    return error
