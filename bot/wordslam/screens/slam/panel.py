"""A player's private panel. It holds a secret word exactly when it has Ready or They said it."""

from discord import ButtonStyle, SelectOption, ui

from wordslam.games.people import Seat
from wordslam.games.slam.views import CardView, DeskView, PanelView, SeatView
from wordslam.screens.common import open_cards
from wordslam.screens.controls import Controls, Verb
from wordslam.screens.layout import screen, team_name
from wordslam.screens.slam import desk
from wordslam.screens.slam.phrases import round_name, score_line
from wordslam.screens.text import lines, say


def panel(game: int, view: PanelView, editing: str | None = None) -> ui.LayoutView:
    """`editing` opens the board's editor, on that card if it is there."""
    match view:
        case CardView():
            return _guess_card(game, view)
        case DeskView() if editing is not None and view.board.words:
            return desk.editor(game, view, editing)
        case DeskView():
            return desk.desk(game, view)
    return _seat(game, view)


def moment(view: PanelView) -> tuple[object, ...] | None:
    """Changes when a panel must be redrawn although its owner did nothing.

    A redraw closes an open menu, so that is only when a round starts or ends, the word changes
    or a timer is proposed.
    """
    match view:
        case CardView():
            return "card", view.turn, view.position
        case DeskView():
            return "desk", view.turn, view.proposals
    return None


def _guess_card(game: int, view: CardView) -> ui.LayoutView:
    make = Controls(game, view.turn)
    numbered = (
        f"{number}. **{word}**" if number - 1 == view.position else f"{number}. {word}"
        for number, word in enumerate(view.words, start=1)
    )
    card = say(
        "card.rolled" if view.position == view.rolled else "card.picked",
        level=say(f"level.{view.level}"),
        die=view.die,
    )
    others = [
        SelectOption(label=word, value=str(position))
        for position, word in enumerate(view.words)
        if position != view.position
    ]
    style = ButtonStyle.secondary if view.ready else ButtonStyle.success
    return screen(
        lines(
            f"# {view.words[view.position].upper()}",
            say("card.lead", round=round_name(view.progress), team=team_name(view.team)),
        ),
        lines(card, *numbered),
        make.menu(Verb.PICK_WORD, say("card.another"), others) if others else None,
        say("card.waiting" if view.ready else "card.rules"),
        ui.ActionRow(make.button(Verb.READY, style, detail=view.position)),
        team=view.team,
    )


def _seat(game: int, view: SeatView) -> ui.LayoutView:
    public, player = view.public, view.player
    if public.ending:
        return screen(say("panel.over"))
    if player is None:
        return screen(say("panel.left"))
    team = player.team
    if not public.progress:
        return screen(say("panel.lobby", team=team_name(team)), team=team)
    top = f"-# {round_name(public.progress)} · {score_line(public.score)}"
    if public.roster.leads(player.id):
        return screen(
            lines(
                top, say("panel.leader", team=team_name(team)), public.pause and say("panel.paused")
            ),
            open_cards(game),
            team=team,
        )
    key = "panel.guesser" if player.seat is Seat.PLAYING else f"panel.{player.seat}"
    role = say(key, team=team_name(team), room=public.venue.rooms[team])
    return screen(lines(top, role), team=team)
