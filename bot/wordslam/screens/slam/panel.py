"""A player's private panel. It holds a secret word exactly when it has Ready or They said it."""

from collections.abc import Iterator

from discord import ButtonStyle, ui
from msgspec.structs import replace

from wordslam.games.people import Seat
from wordslam.games.slam.panel_views import BoardsView, CardView, DeskView, PanelView, SeatView
from wordslam.games.venue import Team
from wordslam.screens.clock import time_left
from wordslam.screens.common import open_cards, pick_player
from wordslam.screens.controls import Controls, Verb
from wordslam.screens.interface import Upkeep
from wordslam.screens.layout import screen, team_name
from wordslam.screens.slam import controls, desk, guess_card
from wordslam.screens.slam.board import team_cards
from wordslam.screens.text import lines, names, plain, say


def panel(game: int, view: PanelView, page: str | None = None) -> ui.LayoutView:
    match view:
        case CardView():
            return guess_card.draw(game, view, page)
        case BoardsView():
            return _boards(game, view)
        case DeskView():
            return desk.draw(game, view, page)
    return _seat(game, view)


def redraw_key(view: PanelView, *, stays_open: bool) -> tuple[object, ...] | None:
    """Changes when a panel must be redrawn although its owner did nothing.

    A redraw closes an open menu, so that is only when a round starts or ends, the word changes
    or a timer is proposed.
    """
    match view:
        case CardView():
            return "card", view.turn, view.position, view.ready
        case DeskView():
            return "desk", view.turn, view.proposals, view.said
        case BoardsView():
            return "boards", replace(view, guesses=())
    public = view.public
    if not (public.progress or public.ending):
        return ("lobby", view.player) if view.player else None
    shown = public.progress, public.pause, public.roster.leaders
    return ("seat", view.player, *shown) if stays_open else None


def upkeep(view: PanelView) -> Upkeep:
    paused = view.paused if isinstance(view, BoardsView | DeskView) else False
    if isinstance(view, SeatView):
        paused = view.public.pause is not None
    return Upkeep(
        between_rounds=paused or not isinstance(view, BoardsView | DeskView),
        only_watched=isinstance(view, BoardsView | SeatView),
        # A paused game's Resume button stays lowest.
        may_move=not paused and not isinstance(view, DeskView),
    )


def _boards(game: int, view: BoardsView) -> ui.LayoutView:
    first, parts = view.boards[0], list[str | ui.Item[ui.LayoutView]]()
    for board in view.boards:
        parts += team_cards(board, team_name(board.team))
    may_guess = view.team and not (view.waiting or view.paused)
    guess = Controls(game, first.turn).button(controls.Form.GUESS, ButtonStyle.primary)
    return screen(
        *parts,
        lines(
            *(_guesses(view, team) for team in Team),
            say("panel.paused") if view.paused else time_left(first.time_left),
            _advice(view),
        ),
        ui.ActionRow(guess) if may_guess else None,
        team=view.team,
    )


def _guesses(view: BoardsView, team: Team) -> str | None:
    guesses = " · ".join(plain(guess.text) for guess in view.guesses if guess.team is team)
    return say("panel_boards.guesses", team=team_name(team), guesses=guesses) if guesses else None


def _advice(view: BoardsView) -> str | None:
    board = view.boards[0]
    if view.team is None or view.waiting:
        return say("panel_boards.waiting" if view.team else "panel_boards.watching")
    if board.leader and board.leader.bot:
        return say("panel_boards.typing")
    return say("panel_boards.guessing") if board.progress.number == 1 else None


def _seat(game: int, view: SeatView) -> ui.LayoutView:
    public, player = view.public, view.player
    if public.ending:
        return screen(say("panel.over"), *_who_said_it(game, view))
    if player is None and not view.watching:
        return screen(say("panel.left"))
    team = public.format.rules.side(player.team) if player else None
    if not public.progress:
        return screen(_role(view), team=team)
    button = None
    if player is None:
        button = ui.ActionRow[ui.LayoutView](Controls(game).button(Verb.JOIN))
    elif public.roster.leads(player.id):
        button = open_cards(game)
    return screen(
        lines(_role(view), public.pause and say("panel.paused")),
        *_who_said_it(game, view),
        button,
        team=team,
    )


def _role(view: SeatView) -> str:
    public, player = view.public, view.player
    if player is None:
        return say("panel.watching")
    if not public.progress:
        role = "lobby"
    elif public.roster.leads(player.id):
        role = "leader"
    elif public.private_boards:
        role = "private"
    else:
        role = "waiting" if player.seat is Seat.WAITING else "guesser"
    return say(
        f"{'panel' if public.format.rules.has_teams else 'panel_one'}.{role}",
        team=team_name(player.team),
        room=public.venue.room(player.team),
        leader=names(leader.name for leader in public.roster.leaders if leader.team is player.team),
    )


def _who_said_it(game: int, view: SeatView) -> Iterator[ui.ActionRow[ui.LayoutView]]:
    if view.to_credit:
        result, speakers = view.to_credit
        make = Controls(game, result.progress.number)
        yield from pick_player(make, controls.CREDIT, say("panel.credit"), speakers)
