"""The daily words: a player's private panel, their shared score, and the morning post."""

from collections.abc import Sequence
from datetime import date, timedelta
from enum import StrEnum

from discord import ButtonStyle, ui
from msgspec import Struct

from wordslam.clues.cards import Word
from wordslam.clues.notation import reference
from wordslam.clues.solving import Judged
from wordslam.games.daily.play import MOST_POINTS
from wordslam.games.daily.puzzle import LEVELS
from wordslam.games.daily.views import Finished, Guessing, PlayView
from wordslam.games.record import Placed, Rank
from wordslam.screens import board
from wordslam.screens.controls import Controls
from wordslam.screens.layout import screen
from wordslam.screens.left import solve_any
from wordslam.screens.records import champions, medal
from wordslam.screens.text import capitals, counted, day_and_month, lines, listed, plain, say

# A turn's digits are the draw, seven for the day, and one for the word.
_PER_DAY, _PER_DRAW = 10, 10**8


class DailyVerb(StrEnum):
    PLAY = "daily_play"
    GUESS = "daily_guess"
    GUESSED = "daily_guessed"
    NEXT_CARD = "daily_next_card"
    GIVE_UP = "daily_give_up"
    SHARE = "daily_share"


class Recap(Struct, frozen=True):
    """A day that is over."""

    day: date
    words: Sequence[Word]
    best: Sequence[Placed]
    players: int = 0


def turn(day: date, view: PlayView) -> int:
    """Names the day and the word in a custom id, so that a late press is not taken for the next."""
    return view.draw * _PER_DRAW + day.toordinal() * _PER_DAY + len(view.finished)


def why_outdated(turn: int, day: date, view: PlayView) -> str:
    draw, rest = divmod(turn, _PER_DRAW)
    if rest // _PER_DAY != day.toordinal():
        return say("daily.new_day")
    return say("daily.moved_on" if draw == view.draw else "daily.drawn_afresh")


def panel(day: date, view: PlayView, news: str | None, unfinished: Recap | None) -> ui.LayoutView:
    """While there is a word to guess. `news` says what the last press did."""
    assert view.guessing
    guessing, make = view.guessing, Controls(turn=turn(day, view))
    number, cards = len(view.finished) + 1, len(guessing.board.words)
    buttons = [
        make.button(DailyVerb.GUESS, ButtonStyle.primary),
        make.button(DailyVerb.NEXT_CARD, detail=cards, disabled=not guessing.cards_to_come),
    ]
    if not guessing.cards_to_come:
        # Not in the place of Next card, where one tap too many would hit it.
        buttons.append(make.button(DailyVerb.GIVE_UP))
    caption = say(
        "daily.caption", number=number, words=len(LEVELS), level=say(f"level.{guessing.level}")
    )
    return screen(
        _unfinished(unfinished) if unfinished else None,
        lines(_title(day), *_results(view, with_clue=cards == 1)),
        *board.live_board(caption, guessing.board),
        lines(news, _what_next(guessing, first=number == cards == 1)),
        ui.ActionRow(*buttons),
    )


def summary(
    day: date, view: PlayView, news: str | None, streak: int, next_words: float
) -> ui.LayoutView:
    """Once the last word is over."""
    return screen(
        lines(_title(day), news),
        lines(*_results(view, with_clue=True)),
        lines(
            say("daily.score", score=view.score, most=MOST_POINTS),
            streak and view.score and counted("daily.streak", streak),
            say("daily.next_words", when=int(next_words)),
            say("left.invitation"),
        ),
        ui.ActionRow(
            Controls(turn=turn(day, view)).button(DailyVerb.SHARE, ButtonStyle.primary), solve_any()
        ),
    )


def about_guess(text: str, judged: Judged) -> str | None:
    """A right guess needs no line: its word moves up among the results."""
    return None if judged is Judged.RIGHT else say(f"daily.{judged}", guess=plain(text))


def about_late_guess(day: date, view: PlayView, news: str | None) -> str:
    """Without `news`, the guess has ended its word."""
    outcome = news or _result(view.finished[-1])
    return lines(say("daily.late_guess", date=day_and_month(day)), outcome)


def guess_form(day: date, view: PlayView, nonce: int) -> ui.Modal:
    assert view.guessing
    custom_id = Controls(turn=turn(day, view)).id(DailyVerb.GUESSED, nonce)
    return board.guess_form(
        say("daily.form_title"), custom_id, view.guessing.board, say("daily.form_label")
    )


def shared(name: str, day: date, view: PlayView, streak: int) -> ui.LayoutView:
    """For those who have yet to play, so it names no word and no card."""
    levels = [(say(f"level.{each.word.level}"), each.cards) for each in view.finished]
    return screen(
        lines(
            _title(day),
            say("daily.shared", name=plain(name), score=view.score, most=MOST_POINTS),
            *(
                counted("daily.needed", cards, level=level)
                if cards
                else say("daily.not_guessed", level=level)
                for level, cards in levels
            ),
            streak > 1 and view.score and counted("daily.streak", streak),
        ),
        ui.ActionRow(Controls().button(DailyVerb.PLAY, ButtonStyle.primary)),
    )


def morning_post(
    day: date, recaps: Sequence[Recap], streak: int, best_of_week: Sequence[Rank], open_clues: int
) -> ui.LayoutView:
    return screen(
        lines(_title(day), say("daily.invitation")),
        champions(best_of_week),
        *(part for recap in recaps for part in _recap(recap, day)),
        counted("daily.server_streak", streak) if streak else None,
        counted("left.waiting", open_clues) if open_clues else say("left.invitation"),
        ui.ActionRow(
            Controls().button(DailyVerb.PLAY, ButtonStyle.primary, detail=day),
            *[solve_any()] * bool(open_clues),
        ),
    )


def morning_post_id(day: date) -> str:
    """The custom id by which that day's post can be found in its channel."""
    return Controls().id(DailyVerb.PLAY, day)


def _title(day: date) -> str:
    return say("daily.title", date=day_and_month(day))


def _results(view: PlayView, *, with_clue: bool) -> list[str]:
    """The words that are over and, `with_clue`, the whole clue of the last."""
    last = view.finished[-1:] if with_clue else ()
    return [*map(_result, view.finished), *(_clue(each.word) for each in last)]


def _result(finished: Finished) -> str:
    key = "daily.solved" if finished.cards else "daily.missed"
    return say(
        key, word=capitals(finished.word.text), points=counted("score.points", finished.points)
    )


def _clue(answer: Word) -> str:
    return f"-# {board.tile_line(reference(answer.clue))}"


def _what_next(guessing: Guessing, *, first: bool) -> str:
    points, to_come = counted("score.points", guessing.worth), guessing.cards_to_come
    if not to_come:
        return lines(counted("daily.tries", guessing.tries), say("daily.worth", points=points))
    return lines(first and say("daily.how"), counted("daily.cards_to_come", to_come, points=points))


def _unfinished(recap: Recap) -> str | None:
    words = listed(f"**{capitals(each.text)}**" for each in recap.words)
    return say("daily.unfinished", date=day_and_month(recap.day), words=words) if words else None


def _recap(recap: Recap, today: date) -> tuple[str, str]:
    was_yesterday = today - recap.day == timedelta(days=1)
    heading = say(
        "daily.yesterday" if was_yesterday else "daily.earlier", date=day_and_month(recap.day)
    )
    scores = (
        f"{medal(each.place)} {plain(each.name)} · {counted('score.points', each.count)}"
        for each in recap.best
    )
    words = (lines(f"**{capitals(each.text)}**", _clue(each)) for each in recap.words)
    players = recap.players and counted("daily.players", recap.players)
    return lines(heading, *words), lines(players, lines(*scores) or say("daily.nobody_solved"))
