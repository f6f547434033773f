"""Whatever becomes of a call, the interpreter lives on, and no process is left behind."""

import _thread
import itertools
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import knights_tour as kt
from knights_tour import _engine


def busy_engines():
    return _engine._running - set(_engine._idle)


def once_busy(action):
    """Acts from another thread, which also shows that a call lets other threads run."""

    def wait_and_act():
        while not busy_engines():
            time.sleep(0.01)
        time.sleep(0.2)
        action()

    threading.Thread(target=wait_and_act, daemon=True).start()


def endless():
    kt.experiment(10**15)


@pytest.mark.parametrize("interrupt", [lambda: os.kill(os.getpid(), signal.SIGINT), _thread.interrupt_main])
def test_ctrl_c(interrupt):
    # A job in the background starts with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    once_busy(interrupt)
    with pytest.raises(KeyboardInterrupt):
        endless()
    assert not busy_engines() and kt.count(5) == 1728


def test_an_engine_that_dies():
    once_busy(lambda: busy_engines().pop().process.send_signal(signal.SIGABRT))
    with pytest.raises(kt.Error, match="has ended"):
        endless()
    kt.solve(5)
    for engine in _engine._idle:
        engine.process.kill()
        engine.process.wait()
    assert kt.count(5) == 1728


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_lack_of_memory():
    script = """
import resource, knights_tour as kt
resource.setrlimit(resource.RLIMIT_AS, (300 << 20, 300 << 20))
try:
    kt.solve(5000, piece="king")
except MemoryError as error:
    print(isinstance(error, kt.GaveUp), kt.solve(5).rows)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True 5\n"


def test_iterators_are_lazy_and_apart():
    first, second = kt.tours(8), kt.tours(8)
    assert [next(first), kt.count(5), next(first)] == [next(second), 1728, next(second)]
    unbegun = kt.tours(8)
    del first, second, unbegun
    assert not busy_engines()
    for wanted in range(20):
        assert list(itertools.islice(kt.tours("3x7"), wanted)) == list(kt.tours("3x7"))[:wanted]
    assert not busy_engines()


def rows_of(size):
    return kt.solve(size).rows


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_threads_and_forks():
    sizes, open_iterator = list(range(5, 60)), kt.tours(8)
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(rows_of, sizes)) == sizes
    with multiprocessing.get_context("fork").Pool(3) as pool:
        assert pool.map(rows_of, sizes, 1) == sizes
    assert next(open_iterator).rows == rows_of(8)


def test_the_engine_ends_with_a_killed_interpreter():
    script = """
import os, threading, knights_tour as kt
kt.solve(5)
print(kt._engine._idle[0].process.pid, flush=True)
threading.Timer(0.3, os._exit, [0]).start()
kt.experiment(10**15)
"""
    engine = subprocess.check_output([sys.executable, "-c", script], text=True).strip()
    for _ in range(600):
        state = subprocess.run(
            ["ps", "-o", "stat=", "-p", engine], capture_output=True, check=False, text=True
        ).stdout
        if state.strip()[:1] in ("", "Z"):
            return
        time.sleep(0.1)
    pytest.fail("the engine is still running")
