"""Runs the script that its first argument names, and notes how the script's functions recurse.

src/programs/recursion.rs explains the figures.
"""

from __future__ import annotations

import os
import runpy
import sys
import threading
from types import CodeType, FrameType

PLAIN_DEPTHS = 256


def is_power_of_two(number: int) -> bool:
    return number & (number - 1) == 0


class Function:
    def __init__(self, entry: int) -> None:
        # The instruction at which a call begins. A generator is resumed at others.
        self.entry = entry
        self.active = 0
        self.depth = 0
        self.branches = 0
        self.roots = 0
        self.has_just_returned = False

    def begin_call(self, instruction: int) -> None:
        is_fresh = instruction == self.entry
        is_news = False
        if is_fresh and self.active == 0:
            self.roots += 1
            is_news = is_power_of_two(self.roots)
        elif is_fresh and self.has_just_returned:
            self.branches += 1
            is_news = is_power_of_two(self.branches)
        self.has_just_returned = False
        self.active += 1
        if self.active > self.depth:
            self.depth = self.active
            is_news |= self.depth <= PLAIN_DEPTHS or self.depth % PLAIN_DEPTHS == 0
        if is_news and self.depth > 1:
            with open(os.environ["TOUR_CALLS"], "a") as notes:
                print(id(self), self.depth, self.branches, self.roots, file=notes)

    def end_call(self) -> None:
        self.active -= 1
        self.has_just_returned = True


SUBMISSION = os.environ["PYTHONPATH"]
functions: dict[CodeType, Function] = {}


def watch(frame: FrameType, event: str, _: object) -> None:
    code = frame.f_code
    if event == "call":
        # Libraries recurse too, as when they are imported.
        if code not in functions and code.co_filename.startswith(SUBMISSION):
            functions[code] = Function(frame.f_lasti)
        if code in functions:
            functions[code].begin_call(frame.f_lasti)
    elif event == "return" and code in functions:
        functions[code].end_call()


del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
threading.setprofile(watch)
sys.setprofile(watch)
runpy.run_path(sys.argv[0], run_name="__main__")
