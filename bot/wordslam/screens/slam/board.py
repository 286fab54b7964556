"""The board that guessers watch."""

from discord import ButtonStyle, ui

from wordslam.games.slam.views import TeamView
from wordslam.games.venue import Team
from wordslam.screens.board import card_rows, legend
from wordslam.screens.clock import time_left
from wordslam.screens.common import open_cards
from wordslam.screens.controls import Controls
from wordslam.screens.layout import dot, screen, team_name
from wordslam.screens.slam import controls
from wordslam.screens.slam.phrases import round_name
from wordslam.screens.text import counted, lines, plain, say


def board(game: int, view: TeamView, *, reads_chat: bool) -> ui.LayoutView:
    how = say("board.how_chat" if reads_chat else "board.how_command")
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


def team_cards(view: TeamView, caption: str | None = None) -> tuple[str, str]:
    first = view.progress.calls_word
    call = say("board.call", first=dot(first), second=dot(first.other))
    return _cards(view, call, caption or call)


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
        *team_cards(view),
        lines(time_left(view.time_left), bots_guessed(view), heard or how),
        team=view.team,
    )


def _of_the_bot(game: int, view: TeamView, how: str) -> ui.LayoutView:
    make = Controls(game, view.turn)
    worth = say("board.worth", points=counted("score.points", view.worth))
    return screen(
        *_cards(view, "", worth),
        lines(
            view.progress.number == 1 and lines(say("board.practice"), legend()),
            time_left(view.time_left),
            how,
        ),
        ui.ActionRow(
            make.button(controls.NEXT_CARD, ButtonStyle.primary, disabled=not view.cards_to_come),
            make.button(controls.SKIP),
        ),
    )


def _cards(view: TeamView, call: str, caption: str) -> tuple[str, str]:
    """The top of a board and its cards. Until the first is down, it calls WORD, SLAM."""
    name = round_name(view.progress)
    if not view.opened:
        waiting = lines(say("board.waiting"), view.progress.number == 1 and legend())
        return lines(f"-# {name}", f"## {call}"), waiting
    return f"-# {name} · {caption}", card_rows(view.board, view.deck) or say("board.cleared")
