"""What each figure has to be."""

from operator import ge, le, lt

GAMES_HELD = 80

_UNDER_LOAD = {
    "card_p95_ms": (le, 600),
    "result_p95_ms": (le, 750),
    "call_p95_ms": (le, 2000),
    "overheard_p95_ms": (le, 8000),
    "games_stuck": (le, 0),
}
_TARGETS = _UNDER_LOAD | {
    "games_held": (ge, GAMES_HELD),
    "never_shown": (le, 0),
    "alone_card_excess_ms": (le, 100),
    "alone_result_excess_ms": (le, 100),
    "alone_overheard_p95_ms": (le, 3000),
    "times_faster": (ge, 20),
    "team_gap_ms": (le, 100),
    "flood_team_gap_ms": (le, 100),
    **{f"{row}_games_stuck": (le, 0) for row in ("alone", "flood", "overload", "cpu")},
    "late_acks": (le, 0),
    "overload_late_acks": (le, 0),
    "overload_results_lost": (le, 0),
    "share_429": (lt, 0.001),
    "flood_share_429": (lt, 0.001),
    "overload_share_429": (lt, 0.001),
    "cpu_ratio": (le, 0.667),
    "restart_needless_requests": (le, 0),
    "restart_card_p95_ms": (le, 600),
    "bystander_cpu_ratio": (le, 1.5),
    "rss_mb": (le, 160),
    "rss_growth": (lt, 0.1),
}
_WORDS = {le: "at most", lt: "under", ge: "at least"}


def holds(figures):
    return not missed({name: figures[name] for name in _UNDER_LOAD})


def missed(figures):
    return [
        name
        for name, (meets, bound) in _TARGETS.items()
        if name in figures and not meets(figures[name], bound)
    ]


def describe(name, value):
    line = f"{name:<34}{value:>10g}"
    if name not in _TARGETS:
        return line
    meets, bound = _TARGETS[name]
    return f"{line}   {'met' if meets(value, bound) else 'MISSED'}: {_WORDS[meets]} {bound}"
