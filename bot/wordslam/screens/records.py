"""A player's statistics, the leaderboard, and the receipt for an erasure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from discord import ButtonStyle, ui

from wordslam.games.catalog import RECORD_KINDS
from wordslam.games.people import Person
from wordslam.games.record import DailyRecord, Placed, Rank, Record
from wordslam.games.tally import RecordKind
from wordslam.screens.controls import Controls
from wordslam.screens.layout import screen
from wordslam.screens.text import counted, lines, number, plain, say

FORGET_EVERYWHERE = "forget_everywhere"

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True)
class Erased:
    everywhere: bool
    tallies: int
    daily_plays: int
    snapshots: int
    seats: Sequence[int]
    """The channels of the games that they left."""


def stats(
    name: str, records: Mapping[str, Record], daily: DailyRecord | None = None
) -> ui.LayoutView:
    kinds = [kind for name, kind in RECORD_KINDS.items() if name in records]
    kinds.sort(key=lambda kind: (not kind.ranked, not kind.contest))
    return screen(
        lines(
            say("stats.title", name=plain(name)),
            say("stats.scope" if kinds or daily else "stats.empty"),
            *(_record(kind, records[kind.name]) for kind in kinds),
            daily and _daily_record(daily),
        )
    )


def leaderboard(
    period: str,
    asker: Person,
    ranks: Sequence[Rank],
    drop_in: Sequence[Placed],
    streaks: Sequence[Placed],
) -> ui.LayoutView:
    """Each list holds its best, and the asker if they have a place in it."""
    lists: dict[str, Sequence[Rank | Placed]] = {
        "games": ranks,
        "dropin": drop_in,
        "daily": streaks,
    }
    own = [
        say(f"leaderboard.place_{name}", place=row.place)
        for name, rows in lists.items()
        for row in rows
        if row.user == asker.id
    ]
    return screen(
        lines(
            say("leaderboard.title"),
            say(f"leaderboard.{period}"),
            *map(_rank, ranks),
            drop_in and say("leaderboard.dropin"),
            *(placed(row, "score.points") for row in drop_in),
            streaks and say("leaderboard.streaks"),
            *(placed(row, "leaderboard.days") for row in streaks),
        ),
        say("leaderboard.own", name=plain(asker.name), places=" · ".join(own))
        if own
        else say("leaderboard.no_place", name=plain(asker.name)),
        lines(ranks and say("leaderboard.method"), say("leaderboard.what_counts")),
    )


def medal(place: int) -> str:
    return _MEDALS.get(place) or f"**{place}.**"


def receipt(erased: Erased) -> ui.LayoutView:
    scope = "everywhere" if erased.everywhere else "here"
    gone = lines(
        erased.tallies and counted("erased.tallies", erased.tallies),
        erased.daily_plays and counted("erased.daily", erased.daily_plays),
        erased.snapshots and counted("erased.snapshots", erased.snapshots),
        *(say("erased.seat", channel=channel) for channel in erased.seats),
    )
    button = Controls().button(FORGET_EVERYWHERE, ButtonStyle.danger)
    return screen(
        lines(say(f"erased.{scope}"), gone) if gone else say(f"erased.nothing_{scope}"),
        say("erased.stays"),
        None if erased.everywhere else ui.ActionRow(button),
    )


def _record(kind: RecordKind, record: Record) -> str:
    # Games with bots include co-op, where "0 wins of 5" would read as five defeats.
    wins = kind.contest and (kind.ranked or record.wins)
    return lines(
        say(f"stats.{kind.name}"),
        say("stats.wins" if wins else "stats.games", wins=record.wins, games=record.games),
        not kind.contest
        and record.best_score is not None
        and say("stats.best", count=record.best_score),
        say("stats.guesses", count=record.guesses),
        kind.players_lead and say("stats.led", count=record.led),
        record.best_time is not None and say("stats.time", time=_seconds(record.best_time)),
    )


def _daily_record(record: DailyRecord) -> str:
    return lines(
        say("stats.daily"),
        say("stats.days", count=record.days),
        say("stats.best", count=record.best_score),
        say("stats.streak", count=record.streak, longest=record.longest_streak),
    )


def placed(row: Placed, unit: str) -> str:
    return f"{medal(row.place)} **{plain(row.name)}** · {counted(unit, row.count)}"


def _rank(rank: Rank) -> str:
    record = rank.record
    time = "" if record.best_time is None else f" · ⚡\u00a0{_seconds(record.best_time)}"
    return lines(
        f"{medal(rank.place)} **{plain(rank.name)}** · {counted('leaderboard.wins', record.wins)}",
        say("leaderboard.details", guesses=record.guesses, led=record.led) + time,
    )


def _seconds(seconds: float) -> str:
    return say("stats.seconds", seconds=number(seconds, "0.0"))
