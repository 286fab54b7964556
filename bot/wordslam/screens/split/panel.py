"""A player's private panel. It holds a secret word exactly when it has Ready or They said it."""

from discord import ButtonStyle, ui

from wordslam.games.split.views import HeldWord, PanelView, PlayerView, Speaker, Stage, WriterView
from wordslam.screens.common import open_cards, pick_player
from wordslam.screens.controls import Controls
from wordslam.screens.layout import countdown, screen
from wordslam.screens.split import controls, phrases, table, writing
from wordslam.screens.text import counted, lines, say, word


def panel(game: int, view: PanelView, page: str | None = None) -> ui.LayoutView:
    match view:
        case WriterView():
            return writing.panel(game, view)
        case PlayerView(word=HeldWord() as held, speaker=Speaker() as me):
            if view.public.stage is Stage.BRIEFING:
                return _briefing(game, view, held, me)
            return _describing(game, view, held, me, page)
        case PlayerView():
            return _wordless(game, view)
    if view.ending:
        return screen(say("panel.over"))
    return screen(say("split_panel.lobby" if view.stage is Stage.LOBBY else "panel.left"))


def redraw_key(view: PanelView) -> tuple[object, ...] | None:
    """Changes when a panel must be redrawn although its owner did nothing.

    A redraw closes an open menu, so a panel shows next to nothing that other players change.
    """
    match view:
        case WriterView():
            return ("writing",)
        case PlayerView(word=HeldWord()):
            public = view.public
            return view.word, view.goals, public.stage, public.ends, bool(public.pause)
        case PlayerView():
            return _role(view), view.goals, view.me.cards, view.me.points
    return None


def _briefing(game: int, view: PlayerView, held: HeldWord, me: Speaker) -> ui.LayoutView:
    style = ButtonStyle.secondary if me.ready else ButtonStyle.success
    return screen(
        lines(_heading(view, held), say("split_panel.describe"), say("split_panel.rules")),
        say("split_panel.waiting") if me.ready else None,
        ui.ActionRow(Controls(game, held.turn).button(controls.READY, style)),
        _hand(view),
    )


def _describing(
    game: int, view: PlayerView, held: HeldWord, me: Speaker, page: str | None
) -> ui.LayoutView:
    make = Controls(game, held.turn)
    who = pick_player(make, controls.AWARD, say("split_panel.who"), view.guessers)
    return screen(
        lines(
            _heading(view, held),
            not view.public.pause and say("split_panel.go"),
            say("split_panel.describe"),
            say("split_panel.rules"),
            countdown(view.public.ends),
            me.passing and say("split_panel.passing"),
        ),
        ui.ActionRow(
            make.button(controls.SAID_IT, ButtonStyle.success),
            make.button(controls.PLAY_ON if me.passing else controls.PASS),
        ),
        *(who if page == controls.WHO_PAGE else ()),
        _hand(view),
    )


def _wordless(game: int, view: PlayerView) -> ui.LayoutView:
    role = _role(view)
    return screen(
        say(f"split_role.{role}"),
        *(table.pick_menus(game, view.public) if role == "picking" else ()),
        open_cards(game) if role == "next" else None,
        _hand(view),
    )


def _role(view: PlayerView) -> str:
    public = view.public
    if public.picker and public.picker.id == view.me.id:
        return "picking"
    if view.speaker is None:
        return view.me.seat
    return "fouled" if view.speaker.fouled else "staying" if public.picker else "next"


def _heading(view: PlayerView, held: HeldWord) -> str:
    return lines(
        f"# {word(held.text.upper())}",
        say("split_panel.card", colour=phrases.colour_name(held.colour)),
        view.public.pause and say("panel.paused"),
    )


def _hand(view: PlayerView) -> str:
    me = view.me
    goals = (
        say(
            "split_panel.goal",
            dots=phrases.symbols(goal.condition),
            missing=", ".join(say(f"colour.{colour}") for colour in goal.missing),
        )
        for goal in view.goals
    )
    held = phrases.cards(me.cards) or say("split_panel.no_cards")
    return lines(
        say("split_panel.goals"),
        *goals,
        say("split_panel.hand", cards=held, points=counted("split_count.points", me.points)),
    )
