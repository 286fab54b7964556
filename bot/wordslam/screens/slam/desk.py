"""The leader's desk during a round, and the guesses that go with it."""

from collections.abc import Sequence

from discord import ButtonStyle, ui

from wordslam.games.slam.panel_views import DeskView, Guessed
from wordslam.games.venue import Team
from wordslam.screens.clock import time_left
from wordslam.screens.common import pick_player
from wordslam.screens.controls import Controls
from wordslam.screens.desk import Desk, fitting
from wordslam.screens.layout import dot, screen, team_name
from wordslam.screens.slam import controls
from wordslam.screens.slam.phrases import secret_heading
from wordslam.screens.text import lines, plain, say

# In characters. Longer lists would push the desk's word off a phone's screen.
_ROOM_ON_DESK, _ROOM_BELOW = 30, 96


def draw(game: int, view: DeskView, page: str | None) -> ui.LayoutView:
    return who_said_it(game, view) if view.said else of(game, view).draw(page)


def of(game: int, view: DeskView) -> Desk:
    make = Controls(game, view.turn)
    asked = view.proposal is not None and view.proposal.by is not view.team
    timer = make.button(
        controls.TIMER,
        ButtonStyle.primary if asked else ButtonStyle.secondary,
        disabled=view.time_left is not None,
    )
    latest = _guess_list(view.guesses, _ROOM_ON_DESK)
    return Desk(
        make,
        _heading(view),
        view.deck,
        view.cards,
        buttons=[make.button(controls.SAID_IT, ButtonStyle.success)],
        more=[
            *[timer] * view.format.rules.has_teams,
            make.button(controls.PLAY_ON if view.team in view.giving_up else controls.GIVE_UP),
        ],
        urgent=[timer, make.button(controls.DECLINE)] * asked,
        news=say("desk.latest", guesses=latest) if latest else None,
        team=view.format.rules.side(view.team),
    )


def who_said_it(game: int, view: DeskView) -> ui.LayoutView:
    make = Controls(game, view.turn)
    return screen(
        say("desk.who"),
        *pick_player(make, controls.SPEAKER, say("desk.pick_guesser"), view.guessers),
    )


def guesses(view: DeskView) -> ui.LayoutView:
    """A message of its own, since refreshing the desk would close a leader's open menu."""
    if not view.format.rules.has_teams:
        heard = _guess_list(view.guesses, _ROOM_BELOW) or say("desk.no_guesses")
        return screen(lines(say("desk.guesses", guesses=heard), _clock(view)))
    alert = lines(_clock(view), _giving_up(view))
    room = (_ROOM_BELOW - len(alert)) // len(Team)
    teams = (
        say(
            "desk.team_guesses",
            dot=dot(team),
            team=team_name(team),
            guesses=_guess_list([g for g in view.guesses if g.team is team], room)
            or say("desk.no_guesses"),
        )
        for team in Team
    )
    return screen(lines(*teams, alert))


def has_news(view: DeskView) -> bool:
    """Whether that message has anything to show. In a spoken game it mostly has not."""
    # With one board and only bots, the board right below the desk shows all of it.
    on_board = (
        not view.format.rules.has_teams and view.guessers and all(p.bot for p in view.guessers)
    )
    return not (view.said or on_board) and any(
        (view.guesses, view.paused, view.proposals, view.time_left, view.giving_up)
    )


def alerts(view: DeskView) -> tuple[object, ...]:
    """What that message shows besides guesses, and must show at once."""
    return view.turn, view.paused, view.proposal, view.proposals, view.time_left, view.giving_up


def _heading(view: DeskView) -> str:
    return secret_heading(view.word, view.format)


def _guess_list(guessed: Sequence[Guessed], room: int) -> str:
    """The latest that fit, and the latest close one, which its leader may want to award."""
    newest = guessed[::-1]
    count = len(fitting([plain(guess.text) for guess in newest], room))
    kept = [*newest[:count], *[guess for guess in newest if guess.close][:1]]
    return " · ".join(
        say("desk.close", guess=plain(g.text)) if g.close else plain(g.text)
        for g in guessed
        if g in kept
    )


def _clock(view: DeskView) -> str | None:
    if view.paused:
        return say("panel.paused")
    if proposal := view.proposal:
        key = "desk.you_propose" if proposal.by is view.team else "desk.they_propose"
        return say(key, team=team_name(view.team.other))
    return time_left(view.time_left) or (say("desk.declined") if view.proposals else None)


def _giving_up(view: DeskView) -> str | None:
    if not view.giving_up:
        return None
    key = "desk.you_give_up" if view.team in view.giving_up else "desk.they_give_up"
    return say(key, team=team_name(view.team.other))
