import asyncio
from types import SimpleNamespace

import discord
import pytest

from testkit.skipping_clock import run
from wordslam.delivery.limits.rate_limiter import Outdated, clock
from wordslam.delivery.workers import Workers


def http_error(status, **headers):
    return discord.HTTPException(SimpleNamespace(status=status, reason="", headers=headers), "")


def runs(errors=(), scheduled=(0,), delay=0, how=Workers.schedule, again=()):
    """When a job of half a second runs, if it is scheduled at these times and fails so."""
    began, errors, again = [], list(errors), iter(again)

    async def job(key):
        began.append(round(clock(), 2))
        await asyncio.sleep(0.5)
        if errors:
            raise errors.pop(0)
        return next(again, None)

    async def scene():
        workers = Workers(job)
        for at in scheduled:
            asyncio.get_running_loop().call_at(at, how, workers, "key", delay)
        await asyncio.sleep(1000)

    run(scene)
    return began


def test_whatever_comes_up_during_a_run_makes_one_more():
    assert runs(scheduled=[0, 0.1, 0.2, 0.3]) == [0, 0.5]


def test_a_delay_gathers_what_comes_up_meanwhile():
    assert runs(scheduled=[0, 1, 2.5], delay=2) == [2, 4.5]


@pytest.mark.parametrize(("scheduled", "run_at"), [([0], [0, 5.5]), ([0, 2], [0, 2])])
def test_a_job_runs_again_when_it_says_unless_it_is_scheduled_sooner(scheduled, run_at):
    assert runs(scheduled=scheduled, again=[5]) == run_at


@pytest.mark.parametrize(("delay", "run_at"), [(0, 0.1), (0.1, 0.2), (1.5, 1.75)])
def test_a_rough_delay_ends_on_a_tick_unless_it_is_short(delay, run_at):
    assert runs(scheduled=[0.1], delay=delay, how=Workers.schedule_roughly) == [run_at]


def test_an_outdated_job_starts_again_at_once():
    assert runs([Outdated()]) == [0, 0.5]


def test_passing_faults_are_retried_ever_more_slowly(caplog):
    assert runs([TimeoutError(), http_error(503), ConnectionResetError()]) == [0, 1.5, 10, 18.5]
    assert "TimeoutError" in caplog.text


@pytest.mark.parametrize(
    "error", [discord.RateLimited(120), http_error(429, **{"Retry-After": "120"})]
)
def test_no_change_cuts_a_retry_after_short(error):
    assert runs([error], scheduled=[0, 0.2, 5, 60, 200]) == [0, 120.5, 200]


@pytest.mark.parametrize(("error", "level"), [(http_error(403), "WARNING"), (KeyError(), "ERROR")])
def test_a_refusal_or_a_bug_is_logged_and_waits_for_the_next_change(error, level, caplog):
    assert runs([error], scheduled=[0, 100]) == [0, 100]
    assert [record.levelname for record in caplog.records] == [level]


def test_closing_waits_briefly_for_a_job_and_starts_no_other():
    began = []

    async def job(key):
        began.append(key)
        await asyncio.sleep(60)

    async def scene():
        workers = Workers(job)
        workers.schedule("now")
        workers.schedule("later", 1)
        await workers.close()
        closed = clock()
        workers.schedule("afterwards")
        await asyncio.sleep(100)
        return closed

    assert run(scene) == pytest.approx(2, abs=0.01)
    assert began == ["now"]
