"""A player's statistics, the leaderboard, and the receipt for an erasure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from discord import ButtonStyle, ui

from wordslam.games.catalog import RECORD_KINDS
from wordslam.games.record import Rank, Record
from wordslam.games.tally import RecordKind
from wordslam.screens.controls import Controls
from wordslam.screens.layout import screen
from wordslam.screens.text import counted, lines, plain, say

FORGET_EVERYWHERE = "forget_everywhere"

_TOP = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True)
class Erased:
    everywhere: bool
    tallies: int
    snapshots: int
    seats: Sequence[int]
    """The channels of the games that they left."""


def stats(name: str, records: Mapping[str, Record]) -> ui.LayoutView:
    kinds = [kind for name, kind in RECORD_KINDS.items() if name in records]
    kinds.sort(key=lambda kind: (not kind.contest, not kind.ranked))
    return screen(
        lines(
            say("stats.title", name=plain(name)),
            say("stats.scope" if kinds else "stats.empty"),
            *(_record(kind, records[kind.name]) for kind in kinds),
        )
    )


def leaderboard(ranks: Sequence[Rank], asker: int) -> ui.LayoutView:
    """The best, and whoever asked."""
    shown = [*ranks[:_TOP], *(row for row in ranks[_TOP:] if row.user == asker)]
    return screen(lines(say("leaderboard.title"), *map(_rank, shown)), say("leaderboard.method"))


def receipt(erased: Erased) -> ui.LayoutView:
    scope = "everywhere" if erased.everywhere else "here"
    gone = lines(
        erased.tallies and counted("erased.tallies", erased.tallies),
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


def _rank(rank: Rank) -> str:
    record = rank.record
    place = _MEDALS.get(rank.place) or f"**{rank.place}.**"
    time = "" if record.best_time is None else f" · ⚡\u00a0{_seconds(record.best_time)}"
    return lines(
        f"{place} **{plain(rank.name)}** · {counted('leaderboard.wins', record.wins)}",
        say("leaderboard.details", guesses=record.guesses, led=record.led) + time,
    )


def _seconds(seconds: float) -> str:
    whole, tenths = divmod(round(seconds * 10), 10)
    return say("stats.seconds", whole=whole, tenths=tenths)
