import math
import os
import queue
import subprocess
import sys
import time

import psutil
import pytest

from cardsuite.api import Advice
from cardsuite.kit import in_parallel
from cardsuite.runner import sharing
from cardsuite.runner.jobs import decide, rest
from cardsuite.runner.worker import Worker


@pytest.fixture
def worker():
    running = Worker(lambda call: call())
    yield running
    running.close()


def answer(worker, function, *arguments, timeout=60):
    answers = queue.SimpleQueue()
    worker.run(function, arguments, answers.put, timeout)
    job = answers.get(timeout=90)
    return job.error or job.value


def test_jobs_run_in_one_other_process(worker):
    assert answer(worker, "os:getpid") == answer(worker, "os:getpid") != os.getpid()


def test_a_job_that_raises_exits_or_cannot_be_sent_leaves_the_worker_usable(worker):
    assert "ValueError" in answer(worker, "math:sqrt", -1)
    assert "SystemExit" in answer(worker, "sys:exit", 1)
    assert "lambda" in answer(worker, lambda: 1)
    assert answer(worker, "math:sqrt", 9) == 3


def test_a_cancelled_job_is_ended_and_never_answered(worker):
    answered = []
    job = worker.run("time:sleep", (600,), answered.append, 600)
    while not worker._jobs.empty():
        pass
    job.cancel()
    assert answer(worker, "math:sqrt", 9) == 3
    assert answered == []


BOTS = """
import os, time
from cardsuite.api import Advice

def names_its_process(_decision):
    return Advice(str(os.getpid()))

def waits_to_be_freed(folder):
    (folder / "begun").touch()
    while not (folder / "free").exists():
        time.sleep(0.01)
    return Advice(str(os.getpid()))
"""


@pytest.fixture
def bots(tmp_path, monkeypatch):
    (tmp_path / "worker_bots.py").write_text(BOTS)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path


def test_a_background_question_needs_no_second_process_but_other_work_gets_one(worker, bots):
    first = answer(worker, "os:getpid")
    assert answer(worker.background, decide, "worker_bots:names_its_process", None) == Advice(str(first))
    assert answer(worker.background, "os:getpid") != first


def test_background_questions_let_later_jobs_go_first(worker, bots):
    order = queue.SimpleQueue()
    worker.run(decide, ("worker_bots:waits_to_be_freed", bots), id)
    worker.background.run(rest, (), lambda _job: order.put("background"))
    worker.run(rest, (), lambda _job: order.put("bot"))
    (bots / "free").touch()
    assert [order.get(timeout=90) for _each in range(2)] == ["bot", "background"]


def test_a_background_question_that_holds_up_a_job_is_answered_by_a_second_process(worker, bots):
    answers = queue.SimpleQueue()
    worker.background.run(decide, ("worker_bots:waits_to_be_freed", bots), answers.put)
    while not (bots / "begun").exists():
        time.sleep(0.01)
    first = answer(worker, "os:getpid")
    (bots / "free").touch()
    second = answers.get(timeout=90).value
    assert second.move != str(first)
    assert answer(worker.background, decide, "worker_bots:names_its_process", None) == second


def test_a_backlog_is_kept_apart_until_it_is_done():
    rule, last = sharing.Sharing(), round(sharing.BACKLOG + 2 * sharing.LINGER)
    for second in range(last + 1):
        assert rule.admits(decide, second) == (second <= sharing.BACKLOG)
        if second <= sharing.BACKLOG:
            rule.ended(second + 0.5)
    assert rule.admits(decide, last + sharing.LINGER + 1)


PARENT = """
import time
from cardsuite.kit import in_parallel
from cardsuite.runner.worker import Worker
worker = Worker(lambda call: call())
worker.run("os:getpid", (), lambda job: print(job.value, flush=True), 60)
worker.run(*{busy}, print, 600)
time.sleep(600)
"""


@pytest.mark.parametrize(
    "busy",
    [
        '("time:sleep", (600,))',
        pytest.param(
            '("builtins:sum", (range(10**15),))',
            marks=pytest.mark.skipif(sys.platform != "linux", reason="needs prctl"),
        ),
    ],
)
def test_a_busy_worker_does_not_outlive_a_killed_window(busy):
    with subprocess.Popen([sys.executable, "-c", PARENT.format(busy=busy)], stdout=subprocess.PIPE) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    _gone, alive = psutil.wait_procs([child], timeout=5)
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in alive)


def test_a_run_in_parallel_keeps_its_order_and_tells_a_failure():
    results = in_parallel(math.sqrt, [(number**2,) for number in range(7)] + [(-1,)], 2)
    assert [next(results) for _each in range(7)] == list(range(7))
    with pytest.raises(RuntimeError, match="ValueError"):
        next(results)
