"""The board that guessers watch."""

from collections.abc import Iterable

from discord import ButtonStyle, ui

from wordslam.games.slam.views import TeamView
from wordslam.games.venue import Team
from wordslam.screens.board import live_board
from wordslam.screens.clock import time_left
from wordslam.screens.common import open_cards
from wordslam.screens.controls import Controls
from wordslam.screens.layout import dot, screen, team_name
from wordslam.screens.slam import controls
from wordslam.screens.slam.phrases import round_name
from wordslam.screens.text import counted, lines, plain, say


def board(game: int, view: TeamView, *, reads_chat: bool) -> ui.LayoutView:
    # Typing needs saying once, but nobody would think of the command.
    is_first = view.progress.number == 1
    how = (say("board.how_chat") if is_first else "") if reads_chat else say("board.how_command")
    if view.format.rules.has_teams:
        return _of_a_team(view, how)
    if not view.leader:
        return _of_the_bot(game, view, how)
    leader = plain(view.leader.name)
    return screen(
        *_cards(view, say("board.call_one"), say("board.leads", leader=leader)),
        say("board.said", leader=leader)
        if view.said
        else lines(bots_guessed(view), time_left(view.time_left), how),
        # Guesses push the leader's desk up, and the board follows them down.
        ui.ActionRow(Controls(game, view.turn).button(controls.SKIP))
        if view.leader.bot
        else open_cards(game, ButtonStyle.secondary),
    )


def finished() -> ui.LayoutView:
    """In place of a board whose round is over. The result below it shows the cards."""
    return screen(say("board.finished"))


def team_cards(view: TeamView, caption: str) -> Iterable[str | ui.Item[ui.LayoutView]]:
    first = view.progress.calls_word
    return _cards(view, say("board.call", first=dot(first), second=dot(first.other)), caption)


def overheard(team: Team, guesses: tuple[str, ...]) -> str | None:
    """What this team has heard the other guess."""
    listed = " · ".join(map(plain, guesses))
    return say("board.overheard", team=team_name(team.other), guesses=listed) if listed else None


def bots_guessed(view: TeamView) -> str:
    return lines(
        *(f"**{plain(name)}:** {' · '.join(map(plain, said))}" for name, said in view.bots_guessed)
    )


def _of_a_team(view: TeamView, how: str) -> ui.LayoutView:
    heard = overheard(view.team, view.overheard)
    return screen(
        *team_cards(view, say("board.call_one")),
        lines(time_left(view.time_left), bots_guessed(view), heard or how),
        team=view.team,
    )


def _of_the_bot(game: int, view: TeamView, how: str) -> ui.LayoutView:
    make = Controls(game, view.turn)
    worth = say("board.worth", points=counted("score.points", view.worth))
    return screen(
        *_cards(view, "", worth),
        lines(
            view.progress.number == 1 and say("board.practice"),
            time_left(view.time_left),
            how,
        ),
        ui.ActionRow(
            make.button(controls.NEXT_CARD, ButtonStyle.primary, disabled=not view.cards_to_come),
            make.button(controls.SKIP),
        ),
    )


def _cards(view: TeamView, call: str, caption: str) -> Iterable[str | ui.Item[ui.LayoutView]]:
    """Until the first card is down, a board calls WORD, SLAM."""
    top = f"-# {round_name(view.progress)}"
    if view.opened:
        return live_board(f"{top} · {caption}", view.board)
    return [lines(top, f"## {call}", say("board.waiting"))]
