"""A drop-in run. Its channel may be very busy, so its screens are few and short."""

from collections.abc import Container, Iterator
from functools import partial

from discord import ButtonStyle, ui
from msgspec.structs import replace

from wordslam.clues.laying import Hint
from wordslam.games.lifecycle import Ending, Halt, Pause
from wordslam.games.slam import runs, views
from wordslam.games.slam.events import Event, GameOver, News, Notice, Outcome, Result, Undone
from wordslam.games.slam.formats.run import LIVES
from wordslam.games.slam.runs import RunScore, RunView
from wordslam.screens import evening, wrong_call
from wordslam.screens.board import hint_line, live_board
from wordslam.screens.clock import time_left
from wordslam.screens.common import PAUSE, pause_title, why_it_ended
from wordslam.screens.controls import Controls, Verb
from wordslam.screens.layout import screen
from wordslam.screens.posts import LOBBY, Drawing, Life, Post, Urgency, lives_of_results
from wordslam.screens.records import placed
from wordslam.screens.slam import announcements, controls, results
from wordslam.screens.slam.lobby import words_from
from wordslam.screens.text import counted, lines, plain, say


def posts(game: int, view: RunView, *, reads_chat: bool, posted: Container[str]) -> Iterator[Post]:
    yield Post(LOBBY, Drawing(_opening, view.public, reads_chat=reads_chat))
    lives = lives_of_results(view.public.log, Result, Undone)
    for number, (event, played) in enumerate(runs.with_results(view.public.log)):
        if number in lives and isinstance(event, Result):
            is_last = lives[number] is Life.EDITED
            [post] = _event(game, number, event, played, view.public, is_last=is_last)
            bare = post.as_text().draw.given(quote=False)
            yield replace(post, life=lives[number], fallback=bare)
        elif f"event/{number}" not in posted:
            yield from _event(game, number, event, played, view.public)
    if not view.public.ending:
        board = partial(_board_drawing, game, view, reads_chat=reads_chat)
        bare = board(close=())
        yield Post(
            f"board/{view.turn}",
            board(close=view.close),
            Life.LIVE,
            fallback=bare,
            without_asides=bare,
            shows_every_change=True,
        )
    if pause := view.public.pause:
        draw = Drawing(_paused, game, pause, has_leader=bool(view.public.roster.leaders))
        yield Post(f"pause/{pause.why}/{pause.at}", draw, Life.FLEETING)


def status(view: RunView) -> ui.LayoutView:
    public = view.public
    return screen(
        lines(
            f"## {counted('run.words', view.score.words)} · {_lives(view.score)}",
            public.ending and say("status.over"),
            public.pause and say("panel.paused"),
            _record(public),
        ),
        _ranking(view.score),
        _agreed(public),
    )


def _event(
    game: int,
    place: int,
    event: Event,
    played: list[Result],
    view: views.PublicView,
    *,
    is_last: bool = False,
) -> Iterator[Post]:
    """The leader is never called: their panel stays open, and the board says who is waited for."""
    key = f"event/{place}"
    match event:
        case Result():
            draw = Drawing(_result, game, place, event, RunScore.after(played), is_last=is_last)
            yield results.post(key, draw, event, view.deck)
        case GameOver():
            over = Drawing(_game_over, game, event, RunScore.after(played), view)
            yield evening.finale(key, over)
        case Undone():
            yield Post(key, Drawing(_undone, event, RunScore.after(played)))
        case Notice(news=News.TALKED | News.SPOILED):
            notice = Drawing(
                announcements.notice, game, event, view.format, view.venue.home, ping=False
            )
            yield Post(key, notice, urgency=Urgency.NEWS)


def _opening(view: views.PublicView, *, reads_chat: bool) -> ui.LayoutView:
    return screen(
        lines(
            say("run.title"),
            say(f"run_pitch.{view.format}", leader=plain(view.roster.host_name)),
            say("run.anyone_chat" if reads_chat else "run.anyone_command"),
            say("run.rules"),
        ),
        _record(view),
        _agreed(view),
    )


def _board_drawing(
    game: int, view: RunView, *, reads_chat: bool, close: tuple[str, ...]
) -> Drawing:
    """It takes only what is shown, so that it is not drawn again for any other change."""
    assert view.public.progress
    top = view.public.progress.number, view.score
    if view.board:
        return Drawing(_board, game, *top, view.board, view.hint, close, reads_chat=reads_chat)
    return Drawing(_before_a_word, game, *top, view.public.roster.host_name)


def _board(
    game: int,
    number: int,
    score: RunScore,
    board: views.TeamView,
    hint: Hint | None,
    close: tuple[str, ...],
    *,
    reads_chat: bool,
) -> ui.LayoutView:
    worth = say("board.worth", points=counted("score.points", board.worth))
    waiting = lines(f"## {say('board.call_one')}", say("run.first_card"))
    top = f"{_where(number, score)} · {worth}"
    buttons = [Controls(game, board.turn).button(controls.SKIP), Controls(game).button(PAUSE)]
    if board.leader:
        buttons[0] = Controls(game).button(Verb.OPEN)
        buttons.append(Controls(game, board.turn).button(controls.SKIP))
    return screen(
        *(live_board(top, board.board) if board.opened else [lines(top, waiting)]),
        lines(
            hint and hint_line(hint),
            close and say("run.close", guesses=" · ".join(f"**{plain(text)}**" for text in close)),
            time_left(board.time_left),
            say("run.how_chat" if reads_chat else "run.how_command"),
        ),
        ui.ActionRow(*buttons),
    )


def _before_a_word(game: int, number: int, score: RunScore, leader: str) -> ui.LayoutView:
    make = Controls(game)
    return screen(
        lines(_where(number, score), say("run.getting_ready", leader=plain(leader))),
        ui.ActionRow(make.button(Verb.OPEN), make.button(PAUSE)),
    )


def _result(
    game: int,
    place: int,
    event: Result,
    score: RunScore,
    *,
    is_last: bool,
    pictured: bool = False,
    quote: bool = True,
) -> ui.LayoutView:
    by = event.guesser or event.by
    outcome = "skipped" if event.outcome is Outcome.GAVE_UP and by else event.outcome
    how = say(
        f"run_outcome.{outcome}",
        name=plain(by.name) if by else "",
        points=counted("score.points", event.points),
    )
    return screen(
        lines(results.heading(event), how, quote and wrong_call.quoted(event.guess), _score(score)),
        None if pictured else results.boards_in_words(event),
        wrong_call.button(game, place) if is_last else None,
    )


def _undone(event: Undone, score: RunScore) -> ui.LayoutView:
    return screen(say("run.undone", name=plain(event.by.name)), _score(score))


def _game_over(
    game: int, event: GameOver, score: RunScore, view: views.PublicView, tonight: str | None = None
) -> ui.LayoutView:
    words = counted("run.words", score.words)
    is_record = score.words > (event.best or 0)
    if event.ending is not Ending.PLAYED_OUT:
        why = why_it_ended(event.ending, view.roster.hosting.stopped_by)
    else:
        why = say("run.no_words_left" if score.lives else "run.no_lives_left")
    return screen(
        lines(
            say("run.new_record" if is_record else "run.over", words=words),
            why,
            event.best and counted("run.old_record" if is_record else "run.record", event.best),
        ),
        _ranking(score),
        lines(tonight, say("left.invitation")),
        ui.ActionRow(Controls(game).button(Verb.REMATCH, ButtonStyle.success)),
    )


def _paused(game: int, pause: Pause, *, has_leader: bool) -> ui.LayoutView:
    make = Controls(game)
    why = say(f"halt.{pause.why}")
    if pause.why is Halt.ASKED or (has_leader and pause.why in (Halt.IDLE, Halt.RESTART)):
        why = say("run.paused")
    return screen(
        lines(pause_title(pause), why),
        ui.ActionRow(make.button(Verb.RESUME, ButtonStyle.success), make.button(controls.STOP)),
    )


def _where(number: int, score: RunScore) -> str:
    return f"-# {say('run.word', number=number)} · {counted('run.lives', score.lives)}"


def _lives(score: RunScore) -> str:
    return say("run.life") * score.lives + say("run.life_lost") * (LIVES - score.lives)


def _score(score: RunScore) -> str:
    best = " · ".join(f"{plain(row.name)}\N{NO-BREAK SPACE}{row.count}" for row in score.best)
    so_far = counted("run.guessed", score.words)
    return lines(best and f"**{best}**", f"-# {so_far} · {_lives(score)}")


def _ranking(score: RunScore) -> str:
    others = score.scorers - len(score.best)
    return lines(
        *(placed(row, "score.points") for row in score.best),
        others and counted("run.others", others),
    )


def _record(view: views.PublicView) -> str | None:
    return counted("run.record", view.best) if view.best else None


def _agreed(view: views.PublicView) -> str:
    strictness = say("strictness.exact" if view.settings.exact else "strictness.friendly")
    level = say(f"difficulty.{view.difficulty}")
    return f"-# {level} · {strictness} · {words_from(view.settings)}"
