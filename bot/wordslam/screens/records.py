"""A player's statistics, the leaderboard, and the receipt for an erasure."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle, ui
from msgspec import Struct

from wordslam.games.catalog import RECORD_KINDS
from wordslam.games.people import Person
from wordslam.games.points import FOR_A_WIN, FOR_A_WORD, MOST_A_DAY, Sources
from wordslam.games.record import DailyRecord, Placed, Rank, Record
from wordslam.games.tally import RecordKind
from wordslam.screens.controls import Controls
from wordslam.screens.layout import screen
from wordslam.screens.text import counted, lines, listed, number, plain, say

FORGET_EVERYWHERE = "forget_everywhere"

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_CHAMPIONS_NAMED = 10


class Erased(Struct, frozen=True):
    everywhere: bool
    tallies: int
    daily_plays: int
    snapshots: int
    seats: Sequence[int]
    """The channels of the games that they left."""
    left_clues: bool = False


def stats(
    name: str,
    records: Mapping[str, Record],
    daily: DailyRecord | None,
    week: Sources,
    ever: Sources,
) -> ui.LayoutView:
    kinds = [kind for name, kind in RECORD_KINDS.items() if name in records]
    kinds.sort(key=lambda kind: (not kind.ranked, not kind.contest))
    return screen(
        lines(
            say("stats.title", name=plain(name)),
            say("stats.scope" if kinds or daily or any(ever) else "stats.empty"),
            any(ever) and _points(week, ever),
            *(_record(kind, records[kind.name]) for kind in kinds),
            daily and _daily_record(daily),
        )
    )


def leaderboard(
    period: str, asker: Person, ranks: Sequence[Rank], streaks: Mapping[int, int]
) -> ui.LayoutView:
    """`ranks` holds the best, and the asker if they have a place."""
    is_placed = any(rank.user == asker.id for rank in ranks)
    return screen(
        lines(
            say("leaderboard.title"),
            say(f"leaderboard.{period}"),
            *(_rank(rank, streaks[rank.user]) for rank in ranks),
        ),
        None if is_placed else say("leaderboard.no_place", name=plain(asker.name)),
        say("leaderboard.method", word=FOR_A_WORD, win=FOR_A_WIN, most=MOST_A_DAY),
    )


def champions(ranks: Sequence[Rank]) -> str | None:
    """Last week's, for the morning post."""
    if not ranks:
        return None
    named = [f"**{plain(rank.name)}**" for rank in ranks[:_CHAMPIONS_NAMED]]
    if others := len(ranks) - len(named):
        named.append(counted("champion.others", others))
    points = counted("score.points", ranks[0].count)
    return counted("champion.named", len(ranks), names=listed(named), points=points)


def medal(place: int) -> str:
    return _MEDALS.get(place) or f"**{place}.**"


def receipt(erased: Erased) -> ui.LayoutView:
    scope = "everywhere" if erased.everywhere else "here"
    gone = lines(
        erased.tallies and counted("erased.tallies", erased.tallies),
        erased.daily_plays and counted("erased.daily", erased.daily_plays),
        erased.left_clues and say("left.erased"),
        erased.snapshots and counted("erased.snapshots", erased.snapshots),
        *(say("erased.seat", channel=channel) for channel in erased.seats),
    )
    button = Controls().button(FORGET_EVERYWHERE, ButtonStyle.danger)
    return screen(
        lines(say(f"erased.{scope}"), gone) if gone else say(f"erased.nothing_{scope}"),
        say("erased.stays"),
        None if erased.everywhere else ui.ActionRow(button),
    )


def _points(week: Sources, ever: Sources) -> str:
    return lines(
        say("points.title"),
        say("points.total", count=sum(week), ever=number(sum(ever))),
        *(
            say(f"points.{source}", count=this_week, ever=number(in_all))
            for source, this_week, in_all in zip(Sources._fields, week, ever, strict=True)
            if in_all
        ),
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


def _rank(rank: Rank, streak: int) -> str:
    beside = [
        counted(f"leaderboard.{key}", count)
        for key, count in (("wins", rank.wins), ("streak", streak))
        if count
    ]
    return lines(placed(rank, "score.points"), beside and f"-# {' · '.join(beside)}")


def _seconds(seconds: float) -> str:
    return say("stats.seconds", seconds=number(seconds, "0.0"))
