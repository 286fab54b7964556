"""A player's private panel. It holds a secret word exactly when it has Ready or They said it."""

from discord import ButtonStyle, ui

from wordslam.games.split.cards import Colour
from wordslam.games.split.views import HeldWord, PanelView, PlayerView, Speaker, Stage, WriterView
from wordslam.screens.clock import time_left
from wordslam.screens.controls import Controls, Verb
from wordslam.screens.interface import Upkeep
from wordslam.screens.layout import screen
from wordslam.screens.split import controls, phrases, table, writing
from wordslam.screens.text import capitals, lines, plain, say


def panel(game: int, view: PanelView, page: str | None = None) -> ui.LayoutView:
    match view:
        case WriterView() | PlayerView() if page == controls.CONDITIONS_PAGE and view.conditions:
            return writing.conditions(game, view.conditions)
        case WriterView():
            return writing.panel(game, view)
        case PlayerView(word=HeldWord() as held, speaker=Speaker() as me):
            if view.public.stage is Stage.DESCRIBING:
                return _describing(game, view, held, me)
            return _briefing(game, view, held, me)
        case PlayerView(speaker=Speaker() as me) if view.public.awarder == me.person:
            return _awarding(game, view, me)
        case PlayerView():
            return _wordless(game, view)
    if view.ending:
        return screen(say("panel.over"))
    return screen(say("split_panel.lobby" if view.stage is Stage.LOBBY else "panel.left"))


def redraw_key(view: PanelView) -> tuple[object, ...] | None:
    """Changes when a panel must be redrawn although its owner did nothing.

    Each redraw is a request, so a guesser's panel shows neither the count nor the clock.
    """
    match view:
        case WriterView():
            return ("writing",)
        case PlayerView(word=HeldWord(), speaker=Speaker() as me):
            public = view.public
            clock = public.count, public.time_left, bool(public.pause)
            return view.word, view.goals, view.guessers, me.ready, me.passing, public.stage, clock
        case PlayerView():
            public, role = view.public, _role(view)
            offered = {"awarding": view.guessers, "picking": public.candidates}.get(role)
            return role, offered, public.round == 1, _needed(view), view.goals, view.me
    return None


def upkeep(view: PanelView) -> Upkeep | None:
    """A word follows the chat, and so does a choice that the others are waiting for."""
    if redraw_key(view) is None:
        return None
    has_word = isinstance(view, PlayerView) and view.word is not None
    chooses = isinstance(view, PlayerView) and _role(view) in ("picking", "awarding")
    return Upkeep(between_rounds=not has_word, only_watched=False, may_move=has_word or chooses)


def _briefing(game: int, view: PlayerView, held: HeldWord, me: Speaker) -> ui.LayoutView:
    make, public = Controls(game, held.turn), view.public
    counting = public.stage is Stage.COUNTING
    style = ButtonStyle.secondary if me.ready else ButtonStyle.success
    state = say("split_panel.waiting" if me.ready else "split_panel.describe")
    rules = not me.ready and say("split_panel.rules")
    return screen(
        lines(_heading(view, held), table.count(public) if counting else state, rules),
        ui.ActionRow(
            make.button(controls.READY, style, disabled=counting),
            *(() if me.ready else _write_conditions(game, view)),
        ),
        None if counting else _hand(view, large=False),
    )


def _describing(game: int, view: PlayerView, held: HeldWord, me: Speaker) -> ui.LayoutView:
    make, public = Controls(game, held.turn), view.public
    several = len(view.guessers) > 1
    return screen(
        lines(
            _heading(view, held),
            table.count(public),
            time_left(public.time_left),
            me.passing and say("split_panel.passing"),
        ),
        ui.ActionRow(
            make.button(controls.SAID_IT, ButtonStyle.success),
            make.button(controls.PLAY_ON if me.passing else controls.PASS),
        ),
        say("split_panel.or_who") if several else None,
        *controls.name_buttons(make, controls.AWARD, view.guessers if several else ()),
    )


def _awarding(game: int, view: PlayerView, me: Speaker) -> ui.LayoutView:
    make = Controls(game, me.turn)
    return screen(
        say("split_role.awarding"),
        *controls.name_buttons(make, controls.AWARD, view.guessers),
        ui.ActionRow(make.button(controls.NOBODY)),
    )


def _wordless(game: int, view: PlayerView) -> ui.LayoutView:
    role = _role(view)
    if role == "picking":
        return screen(
            lines(say("split_role.picking"), table.otherwise(view.public)),
            *controls.name_buttons(Controls(game), controls.PICK, view.public.candidates),
        )
    buttons = _write_conditions(game, view)
    if role == "next":
        buttons.insert(0, Controls(game).button(Verb.OPEN, ButtonStyle.primary))
    cards = (
        say(f"split_panel.{use}", name=plain(name), colour=phrases.symbols([colour]))
        for name, colour, use in _needed(view)
    )
    return screen(
        lines(say(f"split_role.{role}"), *cards),
        _hand(view, large=True),
        *controls.in_rows(buttons),
    )


def _role(view: PlayerView) -> str:
    public, me = view.public, view.speaker
    if public.picker and public.picker.id == view.me.id:
        return "picking"
    if me is None:
        return view.me.seat
    if public.awarder == me.person:
        return "awarding"
    return "fouled" if me.fouled else "staying" if public.picker or public.awarder else "next"


def _needed(view: PlayerView) -> tuple[tuple[str, Colour, str], ...]:
    """The cards in play that a guesser needs: each one's describer, colour and use."""
    if view.speaker or view.public.awarder or view.public.picker:
        return ()
    cards = []
    for speaker in view.public.describers:
        if speaker.colour and not speaker.fouled:
            wanting = [goal.missing for goal in view.goals if speaker.colour in goal.missing]
            if wanting:
                use = "scores" if (speaker.colour,) in wanting else "needed"
                cards.append((speaker.person.name, speaker.colour, use))
    return tuple(cards)


def _write_conditions(game: int, view: PlayerView) -> list[ui.Button[ui.LayoutView]]:
    return [Controls(game).button(controls.CONDITIONS)] if view.conditions else []


def _heading(view: PlayerView, held: HeldWord) -> str:
    return lines(
        f"# {capitals(held.text)}",
        say("split_panel.card", colour=phrases.colour_name(held.colour)),
        view.public.pause and say("panel.paused"),
    )


def _hand(view: PlayerView, *, large: bool) -> str:
    """Win conditions are what a guesser's panel is for. On a describer's, the word is larger."""
    goals = []
    for goal in sorted(view.goals, key=lambda goal: len(goal.missing)):
        dots, missing = phrases.symbols(goal.condition), phrases.symbols(goal.missing)
        row = dots if dots == missing else say("split_panel.goal", dots=dots, missing=missing)
        goals.append(f"### {row}" if large else row)
    return lines(
        say("split_panel.goals_explained" if view.public.round == 1 else "split_panel.goals"),
        *goals,
        view.me.cards and say("split_panel.cards", cards=phrases.cards(view.me.cards)),
    )
