"""A player's private panel. It holds a secret word exactly when it has Ready or They said it."""

from discord import ButtonStyle, SelectOption, ui

from wordslam.games.people import Seat
from wordslam.games.slam.views import CardView, DeskView, PanelView, SeatView
from wordslam.screens.common import open_cards
from wordslam.screens.controls import Controls
from wordslam.screens.layout import screen, team_name
from wordslam.screens.slam import controls, deck, desk
from wordslam.screens.slam.phrases import round_name, score_line, side
from wordslam.screens.text import lines, say, word


def panel(game: int, view: PanelView, page: str | None = None) -> ui.LayoutView:
    match view:
        case CardView():
            return _guess_card(game, view)
        case DeskView():
            return desk.draw(game, view, page)
    return _seat(game, view)


def redraw_key(view: PanelView) -> tuple[object, ...] | None:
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
    team = side(view.format, view.team)
    lead = "card.lead" if team else "card.lead_one"
    style = ButtonStyle.secondary if view.ready else ButtonStyle.success
    return screen(
        lines(
            f"# {word(view.words[view.position].upper())}",
            say(lead, round=round_name(view.progress), team=team_name(view.team)),
        ),
        lines(card, *numbered),
        make.menu(controls.PICK_WORD, say("card.another"), others) if others else None,
        lines(say("card.waiting" if view.ready else "card.rules"), not team and say("card.timer")),
        ui.ActionRow(make.button(controls.READY, style, detail=view.position)),
        deck.overview(view.deck),
        team=team,
    )


def _seat(game: int, view: SeatView) -> ui.LayoutView:
    public, player = view.public, view.player
    if public.ending:
        return screen(say("panel.over"))
    if player is None:
        return screen(say("panel.left"))
    team, leads = side(public.format, player.team), public.roster.leads(player.id)
    if not public.progress:
        role = "lobby"
    elif leads:
        role = "leader"
    else:
        role = "guesser" if player.seat is Seat.PLAYING else player.seat
    text = say(
        f"{'panel' if team else 'panel_one'}.{role}",
        team=team_name(player.team),
        room=public.venue.room(player.team),
    )
    if not public.progress:
        return screen(text, team=team)
    top = f"-# {round_name(public.progress)} · {score_line(public.score)}"
    return screen(
        lines(top, text, public.pause and say("panel.paused")),
        open_cards(game) if leads else None,
        team=team,
    )
