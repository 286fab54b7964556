"""What each figure has to be."""

from operator import ge, le, lt

GAMES_HELD, PRIVATE_GAMES_HELD = 80, 200

_UNDER_LOAD = {
    "card_p95_ms": (le, 600),
    "result_p95_ms": (le, 750),
    "call_p95_ms": (le, 2000),
    "overheard_p95_ms": (le, 8000),
    "games_stuck": (le, 0),
}
_ON_PRIVATE_BOARDS = {"card_p95_ms": (le, 750), "games_stuck": (le, 0), "late_acks": (le, 0)}
_TARGETS = _UNDER_LOAD | {
    "private_games_held": (ge, PRIVATE_GAMES_HELD),
    **{f"typed_{name}": target for name, target in _ON_PRIVATE_BOARDS.items()},
    "typed_share_429": (lt, 0.001),
    **{f"beside_dropin_{name}": target for name, target in _UNDER_LOAD.items()},
    "dropin_wrong_winners": (le, 0),
    "dropin_result_p95_ms": (le, 750),
    "dropin_share_429": (lt, 0.001),
    "shared_never_shown": (le, 0),
    "shared_team_ratio": (le, 1.2),
    "shared_log_lines": (ge, 1),
    "games_held": (ge, GAMES_HELD),
    "never_shown": (le, 0),
    "alone_card_excess_ms": (le, 100),
    "alone_result_excess_ms": (le, 100),
    "alone_overheard_p95_ms": (le, 3000),
    "team_gap_ms": (le, 100),
    "flood_team_gap_ms": (le, 100),
    **{f"{row}_games_stuck": (le, 0) for row in ("alone", "flood", "overload", "shared")},
    "late_acks": (le, 0),
    "overload_late_acks": (le, 0),
    "overload_results_lost": (le, 0),
    "share_429": (lt, 0.001),
    "flood_share_429": (lt, 0.001),
    "overload_share_429": (lt, 0.001),
    "large_packs_longest_ack_ms": (le, 1000),
    "large_packs_longest_daily_ms": (le, 1000),
    "large_packs_longest_hold_ms": (le, 50),
    "large_packs_bot_games_with_guesses": (ge, 1),
    "restart_needless_requests": (le, 0),
    "restart_card_p95_ms": (le, 600),
    **{f"disk_{name}": target for name, target in _UNDER_LOAD.items()},
    "disk_late_acks": (le, 0),
    # With none, the slow disk was not in use.
    "disk_syncs": (ge, 1),
    "database_longest_save_ms": (le, 20),
    "desks_with_bots_guesses": (ge, 1),
    "bystander_cpu_ratio": (le, 1.5),
    "rss_mb": (le, 170),
    "rss_growth": (lt, 0.1),
}
_WORDS = {le: "at most", lt: "under", ge: "at least"}


def holds(figures):
    return not missed(figures, _UNDER_LOAD)


def holds_on_private_boards(figures):
    return not missed(figures, _ON_PRIVATE_BOARDS)


def missed(figures, targets=_TARGETS):
    return [
        name
        for name, (meets, bound) in targets.items()
        if name in figures and not meets(figures[name], bound)
    ]


def describe(name, value):
    line = f"{name:<38}{value:>10g}"
    if name not in _TARGETS:
        return line
    meets, bound = _TARGETS[name]
    return f"{line}   {'met' if meets(value, bound) else 'MISSED'}: {_WORDS[meets]} {bound}"
