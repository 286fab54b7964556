"""How a round ended."""

from discord import ui

from wordslam.clues.notation import reference
from wordslam.games.slam.events import HandedOver, Outcome, Result
from wordslam.screens import wrong_call
from wordslam.screens.board import board_line
from wordslam.screens.layout import dot, screen, team_name
from wordslam.screens.slam.phrases import round_name, score_line, side
from wordslam.screens.text import counted, lines, plain, say, word


def result(
    game: int,
    place: int,
    event: Result,
    footnote: str | None = None,
    up_next: str | None = None,
    *,
    quote: bool = True,
) -> ui.LayoutView:
    """`place` is its place in the log."""
    format = event.score.format
    icon = say(f"outcome_icon.{event.outcome}")
    boards = (
        f"{dot(team)} {team_name(team)}: " * (format.rules.has_teams) + board_line(board)
        for team, board in event.boards.items()
    )
    return screen(
        lines(
            f"## {icon} {word(event.word.text.upper())}",
            _how(event),
            quote and wrong_call.quoted(event.guess),
        ),
        lines(*boards, _reference(event), footnote and f"-# {footnote}"),
        say("game.after", score=score_line(event.score), round=round_name(event.progress)),
        up_next and say("call.next", who=up_next),
        wrong_call.button(game, place) if event.leaders else None,
        team=side(format, event.winner),
    )


def handed_over(event: HandedOver) -> ui.LayoutView:
    mended = event.result
    team = side(mended.score.format, mended.winner)
    taker = team_name(team) if team else plain(mended.guesser.name if mended.guesser else "")
    what = wrong_call.handed_over(event.by, mended.word.text, taker)
    return screen(lines(what, f"**{score_line(mended.score)}**"), team=team)


def _how(event: Result) -> str:
    format = event.score.format
    section, outcome = "outcome" if format.rules.has_teams else "outcome_one", event.outcome.value
    if event.outcome is Outcome.GAVE_UP and event.by:
        section, outcome = "outcome_practice", "skipped"
    elif not event.leaders and event.outcome is not Outcome.TIME_UP:
        section = "outcome_practice"
    elif event.outcome is Outcome.AWARDED and event.guesser and event.guesser.bot:
        section, outcome = "outcome", "close_enough"
    elif event.outcome is Outcome.AWARDED and bool(event.guesser) is format.rules.has_teams:
        outcome = "credited" if event.guesser else "unnamed"
    elif event.winner and event.progress.tiebreaker and not format.rules.has_teams:
        outcome = f"{outcome}_alone"
    by, guesser, leader = (
        plain(player.name) if player else "" for player in (event.by, event.guesser, event.led_by)
    )
    return say(
        f"{section}.{outcome}",
        name=by,
        guesser=guesser,
        leader=leader,
        team=team_name(event.winner) if event.winner else "",
        points=counted("score.points", event.points),
    )


def _reference(event: Result) -> str | None:
    """The pack's clue, where it has something left to teach."""
    clue = reference(event.word.clue)
    if not clue.words or clue in event.boards.values():
        return None
    if not event.leaders:
        return say("game.whole_clue", clue=board_line(clue))
    unsolved = event.outcome in (Outcome.TIME_UP, Outcome.GAVE_UP)
    return say("game.reference", clue=board_line(clue)) if unsolved else None
