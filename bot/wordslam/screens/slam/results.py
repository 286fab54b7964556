"""How a round ended."""

from functools import partial

from discord import ui
from msgspec.structs import replace

from wordslam.clues.cards import Deck
from wordslam.clues.notation import reference
from wordslam.games.slam.events import HandedOver, Outcome, Result
from wordslam.games.venue import Team
from wordslam.screens import wrong_call
from wordslam.screens.board import tile_line
from wordslam.screens.layout import screen, team_name
from wordslam.screens.posts import Drawing, Post, Urgency
from wordslam.screens.slam.phrases import score_line
from wordslam.screens.slam.picture import is_worth_drawing, picture
from wordslam.screens.text import capitals, counted, lines, plain, say


def result(
    game: int,
    place: int,
    event: Result,
    footnote: str | None = None,
    up_next: str | None = None,
    *,
    is_last: bool = True,
    quote: bool = True,
    pictured: bool = False,
) -> ui.LayoutView:
    """`place` is its place in the log. Unless they are `pictured`, it has the boards as text."""
    score = f"**{score_line(event.score)}**"
    return screen(
        lines(heading(event), _how(event), quote and wrong_call.quoted(event.guess), score),
        lines(
            not pictured and boards_in_words(event),
            _one_way(event),
            event.author and say("own_words.by", name=plain(event.author.name)),
            footnote and f"-# {footnote}",
            up_next and f"-# {say('call.next', who=up_next)}",
        ),
        wrong_call.button(game, place) if is_last else None,
        team=event.score.format.rules.side(event.winner),
    )


def post(key: str, draw: Drawing, event: Result, deck: Deck | None) -> Post:
    """A result with the picture as its board. `draw` takes `pictured`."""
    shown = _with_whole_clue(event)
    if not (deck and is_worth_drawing(shown)):
        return Post(key, draw, urgency=Urgency.RESULT)
    return Post(
        key,
        draw.given(pictured=True),
        picture=partial(picture, shown, deck),
        without_picture=draw,
        urgency=Urgency.RESULT,
    )


def heading(event: Result) -> str:
    return f"# {say(f'outcome_icon.{event.outcome}')} {capitals(event.word.text)}"


def boards_in_words(event: Result) -> str:
    boards = _with_whole_clue(event).boards
    if not any(board.words for board in boards.values()):
        return ""
    if not event.score.format.rules.has_teams:
        return tile_line(boards[Team.BLUE])
    return lines(*(f"{team_name(team)}: {tile_line(board)}" for team, board in boards.items()))


def _with_whole_clue(event: Result) -> Result:
    """Where nobody led, the board was the start of the word's clue, and the rest can be seen."""
    clue = reference(event.word.clue)
    return replace(event, boards={Team.BLUE: clue}) if clue.words and not event.leaders else event


def handed_over(event: HandedOver) -> ui.LayoutView:
    mended = event.result
    team = mended.score.format.rules.side(mended.winner)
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


def _one_way(event: Result) -> str | None:
    """The pack's clue, where the leaders found none that worked."""
    clue = reference(event.word.clue)
    unsolved = event.leaders and event.outcome in (Outcome.TIME_UP, Outcome.GAVE_UP)
    if unsolved and clue.words and clue not in event.boards.values():
        return say("game.reference", clue=tile_line(clue))
    return None
