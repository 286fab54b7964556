"""A player's private panel. It holds a secret word exactly when it has Ready or They said it."""

from collections.abc import Iterator
from functools import lru_cache

from discord import ButtonStyle, SelectOption, ui

from wordslam.games.people import Seat
from wordslam.games.slam.views import BoardsView, CardView, DeskView, PanelView, SeatView
from wordslam.screens import deck
from wordslam.screens.clock import time_left
from wordslam.screens.common import open_cards, pick_player
from wordslam.screens.controls import Controls, Verb
from wordslam.screens.interface import Upkeep
from wordslam.screens.languages import spoken
from wordslam.screens.layout import dot, screen, team_name
from wordslam.screens.slam import controls, desk
from wordslam.screens.slam.board import bots_guessed, overheard, team_cards
from wordslam.screens.slam.phrases import round_name, score_line, side
from wordslam.screens.text import lines, names, say, word


def panel(game: int, view: PanelView, page: str | None = None) -> ui.LayoutView:
    match view:
        case CardView():
            return _guess_card(game, view)
        case BoardsView():
            return _boards(view, spoken())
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
            return "boards", view
    public = view.public
    if not (public.progress or public.ending):
        return ("lobby", view.player) if view.player else None
    shown = (
        public.progress,
        public.score,
        public.pause,
        public.between_rounds,
        public.roster.leaders,
    )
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


def _guess_card(game: int, view: CardView) -> ui.LayoutView:
    make = Controls(game, view.turn)
    numbered = (
        f"{number}. **{text}**" if number - 1 == view.position else f"{number}. {text}"
        for number, text in enumerate(map(word, view.words), start=1)
    )
    card = say(
        "card.rolled" if view.position == view.rolled else "card.picked",
        level=say(f"level.{view.level}"),
        die=view.die,
    )
    others = [
        SelectOption(label=text, value=str(position))
        for position, text in enumerate(view.words)
        if position != view.position
    ]
    team, secret = side(view.format, view.team), word(view.words[view.position].upper())
    lead = "card.lead" if team else "card.lead_one"
    style = ButtonStyle.secondary if view.ready else ButtonStyle.success
    return screen(
        lines(
            f"# {secret}",
            say(lead, round=round_name(view.progress), team=team_name(view.team)),
        ),
        # A phone shows the bottom of a long message, so the word is there again, beside Ready.
        deck.overview(view.deck),
        lines(card, *numbered),
        make.menu(controls.PICK_WORD, say("card.another"), others) if others else None,
        lines(
            say("card.waiting" if view.ready else "card.rules", word=secret),
            not team and say("card.timer"),
        ),
        ui.ActionRow(make.button(controls.READY, style, detail=view.position)),
        team=team,
    )


# Teammates have equal views, and are drawn one after another.
@lru_cache(maxsize=8)
def _boards(view: BoardsView, language: str) -> ui.LayoutView:
    team, parts = view.team, list[str]()
    for board in view.boards:
        whose = f"{dot(board.team)} {team_name(board.team)}"
        parts += team_cards(board, say("panel.yours", team=whose) if team else whose)
        parts.append(lines(bots_guessed(board), team and overheard(board.team, board.overheard)))
    role = "typing" if (leader := view.boards[0].leader) and leader.bot else "guessing"
    if team is None or view.waiting:
        role = "waiting" if team else "watching"
    return screen(
        *parts,
        lines(
            say("panel.paused") if view.paused else time_left(view.boards[0].time_left),
            say(f"panel_boards.{role}", score=score_line(view.score)),
        ),
        team=team,
    )


def _seat(game: int, view: SeatView) -> ui.LayoutView:
    public, player = view.public, view.player
    if public.ending:
        return screen(say("panel.over"), *_who_said_it(game, view))
    if player is None and not view.watching:
        return screen(say("panel.left"))
    team = side(public.format, player.team) if player else None
    if not public.progress:
        return screen(_role(view), team=team)
    top = f"-# {round_name(public.progress)} · {score_line(public.score)}"
    button = None
    if player is None:
        button = ui.ActionRow[ui.LayoutView](Controls(game).button(Verb.JOIN))
    elif public.roster.leads(player.id):
        button = open_cards(game)
    return screen(
        lines(top, _last_result(view), _role(view), public.pause and say("panel.paused")),
        *_who_said_it(game, view),
        button,
        team=team,
    )


def _last_result(view: SeatView) -> str | None:
    """On a phone, a panel at the bottom of the channel pushes the result's top out of sight."""
    public = view.public
    if not ((public.private_boards or view.watching) and public.between_rounds and public.last):
        return None
    icon, text = say(f"outcome_icon.{public.last.outcome}"), word(public.last.word.text.upper())
    if public.last.winner:
        return say("panel.taken", icon=icon, word=text, team=team_name(public.last.winner))
    return say("panel.not_taken", icon=icon, word=text)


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
