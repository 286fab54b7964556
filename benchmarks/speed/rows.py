"""The measurements. Each gives figures by name."""

import asyncio
from dataclasses import replace

from benchmarks.speed import bystanders as chat
from benchmarks.speed import targets
from benchmarks.speed.run import LATENCY_MS, Load, run
from benchmarks.speed.script import CYCLE_SECONDS
from benchmarks.speed.stopwatch import percentile
from testkit.loopback.party import TEAMS

GAMES, SERVERS = 70, 1000
_STEP, _COPIES = 5, 8
_TIMED = ("card", "result", "call", "overheard")


async def quick(seed, games=GAMES):
    """One round of 70 games."""
    return _under_load(await run(Load(games, rounds=1, seed=seed, servers=SERVERS)))


async def busy(seed, games=GAMES):
    """Ten rounds of 70 games on 1,000 servers: times, 429s and memory (8 minutes)."""
    outcome = await run(Load(games, rounds=10, seed=seed, servers=SERVERS))
    growth = outcome.rss_mb[-1] / outcome.rss_mb[0] - 1
    return _under_load(outcome) | {"rss_growth": round(growth, 4)}


async def held(seed, games=GAMES, known=None):
    """The most games, in steps of five, that meet the four times (2.5 minutes a step)."""
    figures = {}

    async def holds(count):
        if count == games and known:
            return targets.holds(known)
        found = _under_load(await run(Load(count, rounds=2, seed=seed, servers=SERVERS)))
        figures.update({f"at_{count}_{kind}_p95_ms": found[f"{kind}_p95_ms"] for kind in _TIMED})
        return targets.holds(found)

    most = games
    if await holds(most):
        while await holds(most + _STEP):
            most += _STEP
    else:
        while (most := max(0, most - _STEP)) and not await holds(most):
            pass
    return {"games_held": most} | figures


async def alone(seed, games=None):
    """One game to a token, beside the baseline on the same scripts (4.5 minutes)."""
    # Each has a server and a process of its own. They are staggered, so as not to meet on the CPU.
    gap = CYCLE_SECONDS / _COPIES
    loads = [
        Load(1, rounds=5, seed=seed * _COPIES + n, delay=n * gap, patience=30)
        for n in range(_COPIES)
    ]
    loads += [
        replace(
            load,
            on_baseline=True,
            delay=load.delay + gap / 2,
            awaited=("card", "result", "overheard"),
        )
        for load in loads
    ]
    together = asyncio.Barrier(len(loads))
    outcomes = await asyncio.gather(*(run(load, together) for load in loads))

    def p95(kind, side):
        return percentile([ms for outcome in side for ms in outcome.watch.times(kind)])

    ours, theirs = outcomes[:_COPIES], outcomes[_COPIES:]
    return {
        "alone_cards": sum(len(outcome.watch.times("card")) for outcome in ours),
        "alone_results": sum(len(outcome.watch.times("result")) for outcome in ours),
        "alone_card_p95_ms": p95("card", ours),
        "alone_result_p95_ms": p95("result", ours),
        "alone_overheard_p95_ms": p95("overheard", ours),
        "alone_games_stuck": sum(outcome.stuck for outcome in outcomes),
        "baseline_card_p95_ms": p95("card", theirs),
        "baseline_result_p95_ms": p95("result", theirs),
        "baseline_overheard_p95_ms": p95("overheard", theirs),
        "times_faster": round(p95("card", theirs) / p95("card", ours), 1),
    }


async def flood(seed, games=None):
    """20 games in which each of Blue's guessers sends five messages a second (3 minutes)."""
    outcome = await run(Load(20, rounds=3, seed=seed, flooding="blue"))
    blue, orange = (percentile(outcome.watch.times("card", team)) for team in TEAMS)
    return {
        "flood_blue_card_p95_ms": blue,
        "flood_orange_card_p95_ms": orange,
        "flood_team_gap_ms": round(abs(blue - orange), 1),
        "flood_games_stuck": outcome.stuck,
        "flood_share_429": outcome.limited / outcome.responses,
    }


async def overload(seed, games=GAMES):
    """Twice the games: acknowledgements, and results that never show (3 minutes)."""
    load = Load(2 * games, rounds=2, seed=seed, servers=SERVERS, awaited=("result",), patience=50)
    outcome = await run(load)
    return {
        "overload_interactions": outcome.interactions,
        "overload_late_acks": outcome.late_acks,
        "overload_games_stuck": outcome.stuck,
        "overload_results": len(outcome.watch.times("result")),
        "overload_results_lost": outcome.watch.unshown("result"),
        "overload_card_p95_ms": percentile(outcome.watch.times("card")),
        "overload_result_p95_ms": percentile(outcome.watch.times("result")),
        "overload_share_429": outcome.limited / outcome.responses,
        "overload_cpu_share": round(outcome.cpu_share, 2),
        "overload_starved_share": round(outcome.starved_share, 2),
    }


async def bystanders(seed, games=None):
    """CPU for a message in a channel with no game (1 minute)."""
    ours, bare = await chat.microseconds()
    return {
        "bystander_us": round(ours, 1),
        "bare_client_us": round(bare, 1),
        "bystander_cpu_ratio": round(ours / bare, 2),
    }


def _under_load(outcome):
    watch = outcome.watch
    blue, orange = (percentile(watch.times("card", team)) for team in TEAMS)
    return {
        "server_latency_ms": LATENCY_MS,
        **{f"{kind}_p95_ms": percentile(watch.times(kind)) for kind in _TIMED},
        "card_p50_ms": percentile(watch.times("card"), 50),
        "card_p99_ms": percentile(watch.times("card"), 99),
        "guess_to_desk_p50_ms": percentile(watch.times("desk"), 50),
        "cards": len(watch.times("card")),
        "results": len(watch.times("result")),
        "guesses": len(watch.times("overheard")),
        "never_shown": watch.unshown(*_TIMED),
        "games_stuck": outcome.stuck,
        "team_gap_ms": round(abs(blue - orange), 1),
        "responses": outcome.responses,
        "share_429": outcome.limited / outcome.responses,
        "late_acks": outcome.late_acks,
        "requests_per_second": round(outcome.requests_per_second, 1),
        "cpu_share": round(outcome.cpu_share, 2),
        "starved_share": round(outcome.starved_share, 2),
        "rss_mb": round(outcome.peak_mb, 1),
    }


FULL = [busy, held, alone, flood, overload, bystanders]
