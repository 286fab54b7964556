"""Screens and rows of buttons that every game has."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle, SelectOption, ui

from wordslam.games import moves
from wordslam.games.lifecycle import Ending, Halt, Pause
from wordslam.games.people import Person
from wordslam.screens.controls import Controls, MoveControl, MoveControls, Verb
from wordslam.screens.layout import extended, in_menus, screen
from wordslam.screens.text import label, lines, plain, say

CONTROLS = MoveControls()
LEAVE = CONTROLS.public("leave", lambda p: moves.Leave(p.by))
PAUSE = CONTROLS.public("pause", lambda p: moves.PauseGame(p.by))
SKIP_LEADER = CONTROLS.public("skip_leader", lambda p: moves.SkipLeader(p.by, p.turn))

UNDER_MORE = "under_more"
"""The detail of the buttons that More offers. Once one has done its work, the offer goes."""


def call_buttons(
    game: int, *, skip_turn: int | None = None, under_more: MoveControl | None = None
) -> ui.ActionRow[ui.LayoutView]:
    """Where a round is announced. `skip_turn` is given once its leader can be skipped."""
    row = open_cards(game).add_item(Controls(game).button(Verb.MORE, detail=under_more or ""))
    if skip_turn is not None:
        row.add_item(Controls(game, skip_turn).button(SKIP_LEADER))
    return row


def more(game: int, status: ui.LayoutView, own_verb: str) -> ui.LayoutView:
    """`own_verb` is that of the control which `call_buttons` put under More, if any."""
    verbs = filter(None, (Verb.JOIN, PAUSE.verb, own_verb))
    buttons = (Controls(game).button(verb, detail=UNDER_MORE) for verb in verbs)
    texts = (item.content for item in status.walk_children() if isinstance(item, ui.TextDisplay))
    return screen(*texts, ui.ActionRow(*buttons))


def open_cards(game: int, style: ButtonStyle = ButtonStyle.primary) -> ui.ActionRow[ui.LayoutView]:
    return ui.ActionRow(Controls(game).button(Verb.OPEN, style))


def play_again(game: int, other_game: str, *, shuffle: bool = False) -> ui.ActionRow[ui.LayoutView]:
    make = Controls(game)
    row: ui.ActionRow[ui.LayoutView] = ui.ActionRow(make.button(Verb.REMATCH, ButtonStyle.success))
    if shuffle:
        row.add_item(make.button(Verb.RESHUFFLE))
    return row.add_item(make.button(Verb.SWITCH_GAME, label=other_game))


def pick_player(
    make: Controls, verb: MoveControl, placeholder: str, players: Sequence[Person]
) -> Iterator[ui.ActionRow[ui.LayoutView]]:
    """Menus of players by name, whose values are their ids."""
    by_name = sorted(players, key=lambda player: player.name.casefold())
    for number, some in enumerate(in_menus(by_name)):
        options = [SelectOption(label=label(player.name), value=str(player.id)) for player in some]
        yield make.menu(verb, placeholder, options, detail=number)


def paused(game: int, pause: Pause) -> ui.LayoutView:
    make = Controls(game)
    buttons = [make.button(Verb.RESUME, ButtonStyle.success)]
    if pause.why is Halt.TOO_FEW:
        buttons.append(make.button(Verb.JOIN))
    return screen(lines(pause_title(pause), say(f"halt.{pause.why}")), ui.ActionRow(*buttons))


def pause_title(pause: Pause) -> str:
    return say("game.paused_by", name=plain(pause.by.name)) if pause.by else say("game.paused")


def why_it_ended(ending: Ending, stopped_by: Person | None) -> str:
    if stopped_by:
        return say("ending.stopped_by", name=plain(stopped_by.name))
    return say(f"ending.{ending}")


def host_without_seat(host: Person | None) -> str | None:
    return say("game.host_without_seat", name=plain(host.name)) if host else None


def ask_for_tap(game: int, panel: ui.LayoutView) -> ui.LayoutView:
    """The panel with a button whose press gives the bot 15 more minutes to edit it."""
    renew = Controls(game).button(
        Verb.OPEN, ButtonStyle.success, detail="renew", label=say("button.renew")
    )
    return extended(panel, ui.TextDisplay(say("lapse.soon")), ui.ActionRow(renew))


def lapsed(game: int) -> ui.LayoutView:
    return screen(say("lapse.over"), open_cards(game))
