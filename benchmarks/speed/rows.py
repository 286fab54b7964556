"""The measurements. Each gives figures by name."""

import asyncio
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import database as statistics_work
from benchmarks.speed import bystanders as chat
from benchmarks.speed import large_packs as crowded
from benchmarks.speed import restart as paused_games
from benchmarks.speed import targets
from benchmarks.speed.dropin import BusyRun
from benchmarks.speed.games import OnBaseline
from benchmarks.speed.private_boards import Spoken, Typed
from benchmarks.speed.run import BASELINE, Load, run
from benchmarks.speed.script import CYCLE_SECONDS
from benchmarks.speed.slow_disk import slow_disk
from benchmarks.speed.stopwatch import percentile
from benchmarks.speed.with_bots import WithBots
from testkit.loopback.limits import Limits
from testkit.loopback.party import TEAMS

GAMES, SERVERS = 70, 1000
# A round has one result, and a 95th percentile needs about a hundred.
_TOKENS, _ROUNDS_ALONE = 16, 6
_TIMED = ("card", "result", "call", "overheard")


class Options(NamedTuple):
    """From the command line. What is None is left to each row."""

    seed: int = 1
    games: int | None = None
    rounds: int | None = None

    def load(self, games, *, rounds, **details):
        return Load(self.games or games, rounds=self.rounds or rounds, seed=self.seed, **details)


async def quick(options):
    """One round of 80 games in threads (1.5 minutes)."""
    load = options.load(targets.GAMES_HELD, rounds=1, servers=SERVERS)
    return {"games": load.games} | _under_load(await run(load))


async def busy(options):
    """70 games and one with bots, on 1,000 servers: times, 429s and memory (7 minutes)."""
    load = options.load(GAMES, rounds=10, servers=SERVERS, beside=(WithBots,))
    outcome = await run(load)
    growth = outcome.rss_mb[-1] / outcome.rss_mb[0] - 1
    return {
        "games": load.games,
        **_under_load(outcome),
        "rss_growth": round(growth, 4),
        "desks_with_bots_guesses": outcome.beside[0].desks_with_guesses,
    }


async def held(options):
    """The most games in threads that meet the four times, in steps of 5 (1.5 minutes a step)."""
    load, figures = options.load(targets.GAMES_HELD, rounds=1, servers=SERVERS), {}

    async def holds(count):
        found = _under_load(await run(replace(load, games=count)))
        names = *(f"{kind}_p95_ms" for kind in _TIMED), "requests_per_second"
        figures.update({f"at_{count}_{name}": found[name] for name in names})
        return targets.holds(found)

    return {"games_held": await most_held(holds, load.games, step=5, stride=5)} | figures


async def private(options):
    """The most spoken games on private boards, in steps of 25 (1.5 minutes a step)."""
    load, figures = options.load(targets.PRIVATE_GAMES_HELD, rounds=1, kind=Spoken), {}

    async def holds(count):
        outcome = await run(replace(load, games=count))
        found = _on_private_boards(outcome)
        figures.update({f"private_at_{count}_{name}": value for name, value in found.items()})
        return targets.holds_on_private_boards(found)

    return {"private_games_held": await most_held(holds, load.games, step=25, stride=50)} | figures


async def typed(options):
    """70 games on private boards, with guesses typed in the channel (1.5 minutes)."""
    found = _on_private_boards(await run(options.load(GAMES, rounds=1, kind=Typed)))
    return {f"typed_{name}": value for name, value in found.items()}


async def shared(options):
    """20 spoken games, where private edits count under a server's follow-ups (2.5 minutes)."""
    limits = Limits(private_edits_count_as_follow_ups=True)
    outcome = await run(options.load(20, rounds=2, kind=Spoken, limits=limits, patience=40))
    blue, orange = (fmean(outcome.watch.times("card", team)) for team in TEAMS)
    return {f"shared_{name}": value for name, value in _on_private_boards(outcome).items()} | {
        "shared_blue_card_mean_ms": round(blue, 1),
        "shared_orange_card_mean_ms": round(orange, 1),
        "shared_team_ratio": round(max(blue, orange) / min(blue, orange), 2),
        "shared_log_lines": outcome.log.count("Private panels are slow"),
    }


async def dropin(options):
    """A drop-in run with 500 people typing 50 guesses a second, beside 50 games (2 minutes)."""
    outcome = await run(options.load(50, rounds=2, beside=(BusyRun,), awaited=(*_TIMED, "dropin")))
    return {
        "dropin_words": len(outcome.watch.times("dropin")),
        "dropin_wrong_winners": outcome.beside[0].wrong_winners,
        "dropin_result_p95_ms": outcome.p95("dropin"),
        **{f"beside_dropin_{kind}_p95_ms": outcome.p95(kind) for kind in _TIMED},
        "beside_dropin_games_stuck": outcome.stuck,
        "dropin_share_429": outcome.share_429,
        "dropin_cpu_share": round(outcome.cpu_share, 2),
    }


async def alone(options):
    """One game to a token, beside the baseline on the same scripts (5 minutes)."""
    # Each has a server and a process of its own. They are staggered, so as not to meet on the CPU.
    copies, rounds = min(options.games or _TOKENS, _TOKENS), options.rounds or _ROUNDS_ALONE
    gap = CYCLE_SECONDS / copies
    loads = [
        Load(1, rounds=rounds, seed=options.seed * copies + n, delay=n * gap, patience=30)
        for n in range(copies)
    ]
    loads += [
        replace(load, kind=OnBaseline, command=BASELINE, delay=load.delay + gap / 2)
        for load in loads
    ]
    outcomes = await asyncio.gather(*map(run, loads))
    ours, theirs = outcomes[:copies], outcomes[copies:]

    def p95(kind, side):
        return percentile([ms for outcome in side for ms in outcome.watch.times(kind)])

    figures = {}
    for kind in ("card", "result"):
        servers = [ms for outcome in ours for ms in outcome.watch.server_times(kind)]
        figures[f"alone_{kind}s"] = len(servers)
        figures[f"alone_{kind}_p95_ms"] = p95(kind, ours)
        figures[f"alone_{kind}_server_p95_ms"] = percentile(servers)
        figures[f"alone_{kind}_excess_ms"] = round(p95(kind, ours) - percentile(servers), 1)
    return figures | {
        "alone_overheard_p95_ms": p95("overheard", ours),
        "alone_games_stuck": sum(outcome.stuck for outcome in outcomes),
        "baseline_card_p95_ms": p95("card", theirs),
        "baseline_result_p95_ms": p95("result", theirs),
        "baseline_overheard_p95_ms": p95("overheard", theirs),
    }


async def flood(options):
    """20 games in which each of Blue's guessers sends five messages a second (2 minutes)."""
    outcome = await run(options.load(20, rounds=2, flooding="blue"))
    return {
        "flood_blue_card_p95_ms": outcome.p95("card", "blue"),
        "flood_orange_card_p95_ms": outcome.p95("card", "orange"),
        "flood_team_gap_ms": outcome.team_gap_ms,
        "flood_games_stuck": outcome.stuck,
        "flood_share_429": outcome.share_429,
    }


async def overload(options):
    """Twice the games: acknowledgements, and results that never show (2.5 minutes)."""
    load = options.load(GAMES, rounds=2, servers=SERVERS, awaited=("result",), patience=50)
    outcome = await run(replace(load, games=2 * load.games))
    return {
        "overload_interactions": outcome.interactions,
        "overload_late_acks": outcome.late_acks,
        "overload_games_stuck": outcome.stuck,
        "overload_results": len(outcome.watch.times("result")),
        "overload_results_lost": outcome.watch.unshown("result"),
        "overload_card_p95_ms": outcome.p95("card"),
        "overload_result_p95_ms": outcome.p95("result"),
        "overload_share_429": outcome.share_429,
        "overload_requests_per_second": round(outcome.requests_per_second, 1),
        "overload_cpu_share": round(outcome.cpu_share, 2),
        "overload_starved_share": round(outcome.starved_share, 2),
    }


async def large_packs(options):
    """Six games with bots and 20 runs on packs of 20,000 words, beside /daily (1.5 minutes)."""
    outcome = await crowded.play(options.seed)
    return {
        "large_packs_interactions": len(outcome.ack_ms),
        "large_packs_longest_ack_ms": round(max(outcome.ack_ms), 1),
        "large_packs_longest_daily_ms": round(max(outcome.daily_ms), 1),
        "large_packs_longest_hold_ms": round(max(outcome.hold_ms), 1),
        "large_packs_last_run_started_ms": round(max(outcome.run_ms), 1),
        "large_packs_bot_games_with_guesses": outcome.bot_games_with_guesses,
        "large_packs_starved_share": round(outcome.starved_share, 2),
    }


async def restart(options):
    """A restart with 500 paused games, of which 20 are resumed at once (1.5 minutes)."""
    outcome = await paused_games.restart(options.games or 500, options.seed)
    return {
        "restart_needless_requests": outcome.needless_requests,
        "restart_card_p95_ms": percentile(outcome.card_times),
        "restart_seconds_to_ready": round(outcome.seconds_to_ready, 1),
    }


async def database(options):
    """The longest wait of a game's save, beside 500,000 rows of statistics (1 minute)."""
    with TemporaryDirectory() as folder:
        runs = [saves async for _, _, saves in statistics_work.measure(Path(folder, "wordslam.db"))]
    return {"database_longest_save_ms": round(max(map(max, runs)), 1)}


async def disk(options):
    """70 games on a disk where each sync takes 10 ms; needs a C compiler (2 minutes)."""
    if not shutil.which("cc"):
        print("Skipped: there is no C compiler.", file=sys.stderr)
        return {}
    with slow_disk() as (settings, count_syncs):
        outcome = await run(options.load(GAMES, rounds=2, settings=settings))
        syncs = count_syncs()
    return {
        **{f"disk_{kind}_p95_ms": outcome.p95(kind) for kind in _TIMED},
        "disk_games_stuck": outcome.stuck,
        "disk_late_acks": outcome.late_acks,
        "disk_syncs": syncs,
        "disk_starved_share": round(outcome.starved_share, 2),
    }


async def bystanders(options):
    """CPU for a message in a channel with no game (1 minute)."""
    ours, bare = await chat.microseconds()
    return {
        "bystander_us": round(ours, 1),
        "bare_client_us": round(bare, 1),
        "bystander_cpu_ratio": round(ours / bare, 2),
    }


async def most_held(holds, first, *, step, stride):
    """The most games that were seen to hold, or 0, up to two steps above `first`.

    Below `first`, `stride` is the first drop, and each further one is twice as long.
    """
    if await holds(first + step):
        return first + 2 * step if await holds(first + 2 * step) else first + step
    if await holds(first):
        return first
    too_many = first
    while (most := max(0, too_many - stride)) and not await holds(most):
        too_many, stride = most, 2 * stride
    while half := (too_many - most) // step // 2 * step:
        if await holds(most + half):
            most += half
        else:
            too_many = most + half
    return most


def _on_private_boards(outcome):
    return {
        "card_p95_ms": outcome.p95("card"),
        "card_server_p95_ms": percentile(outcome.watch.server_times("card")),
        "result_p95_ms": outcome.p95("result"),
        "never_shown": outcome.watch.unshown(*_TIMED),
        "games_stuck": outcome.stuck,
        "late_acks": outcome.late_acks,
        "share_429": outcome.share_429,
        "cpu_share": round(outcome.cpu_share, 2),
        "starved_share": round(outcome.starved_share, 2),
    }


def _under_load(outcome):
    watch = outcome.watch
    return {
        "server_latency_ms": percentile(outcome.latencies_ms, 50),
        "server_latency_p95_ms": percentile(outcome.latencies_ms),
        **{f"{kind}_p95_ms": outcome.p95(kind) for kind in _TIMED},
        "card_p50_ms": percentile(watch.times("card"), 50),
        "card_p99_ms": percentile(watch.times("card"), 99),
        "result_server_p95_ms": percentile(watch.server_times("result")),
        "guess_to_desk_p50_ms": percentile(watch.times("desk"), 50),
        "cards": len(watch.times("card")),
        "results": len(watch.times("result")),
        "guesses": len(watch.times("overheard")),
        "never_shown": watch.unshown(*_TIMED),
        "games_stuck": outcome.stuck,
        "team_gap_ms": outcome.team_gap_ms,
        "responses": outcome.responses,
        "share_429": outcome.share_429,
        "late_acks": outcome.late_acks,
        "requests_per_second": round(outcome.requests_per_second, 1),
        "cpu_share": round(outcome.cpu_share, 2),
        "starved_share": round(outcome.starved_share, 2),
        "rss_mb": round(outcome.peak_mb, 1),
    }


FULL = [
    busy,
    held,
    private,
    typed,
    shared,
    dropin,
    alone,
    flood,
    overload,
    large_packs,
    restart,
    database,
    disk,
    bystanders,
]

SIDE_BY_SIDE = [(busy, alone, shared), (typed, flood), (dropin, disk)]
"""Rows that a full run plays at once. They spend most of their time waiting."""
