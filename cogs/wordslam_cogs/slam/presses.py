"""Word Slam's own buttons, menus and forms."""

import secrets

from wordslam.delivery import permissions
from wordslam.games import moves
from wordslam.games.people import Actor
from wordslam.games.refusal import Refusal, Why
from wordslam.games.slam import moves as do
from wordslam.games.slam import views
from wordslam.games.slam.settings import MAX_ROUNDS, Difficulty, Settings, Supply
from wordslam.games.slam.state import Game
from wordslam.screens.controls import Verb
from wordslam.screens.layout import MENU_SIZE
from wordslam.screens.slam import desk
from wordslam.screens.slam.settings import settings_form
from wordslam.tables.table import Table
from wordslam_cogs.base import Press, Services, text_channel
from wordslam_cogs.slam.hosting import game_at

_PLAIN_DESK_MOVES: dict[str, type[moves.PanelMove]] = {
    Verb.SAID_IT: moves.TheySaidIt,
    Verb.TAKE_BACK: do.TakeBack,
    Verb.NEW_ROW: do.NewRow,
    Verb.TIMER: do.AskForTimer,
    Verb.DECLINE: do.DeclineTimer,
    Verb.GIVE_UP: do.GiveUp,
    Verb.PLAY_ON: do.PlayOn,
}
_PRACTICE_MOVES: dict[str, type[do.PracticeMove]] = {
    Verb.NEXT_CARD: do.NextCard,
    Verb.SKIP: do.Skip,
}
# On these, a card's name as the detail means that the press came from the board's editor.
_EDITOR_VERBS = {Verb.EDIT, Verb.EARLIER, Verb.LATER, Verb.REMOVE, Verb.POINT}


async def answer(services: Services, press: Press, table: Table, by: Actor) -> None:
    control = press.control
    if move := _PRACTICE_MOVES.get(control.verb):
        await table.submit(move(by, control.turn))
    elif control.turn:
        await _on_panel(services, press, table, by)
    else:
        await _in_public(services, press, table, by)


async def _in_public(services: Services, press: Press, table: Table, by: Actor) -> None:
    interaction, game = press.interaction, game_at(table)
    adult = permissions.is_adult(text_channel(interaction).guild, game.venue)
    match press.control.verb:
        case Verb.SWITCH:
            await table.submit(do.SwitchTeam(by))
        case Verb.NEW:
            await table.submit(do.MarkNew(by))
        case Verb.SHUFFLE:
            await table.submit(do.Shuffle(by, secrets.randbits(64)))
        case Verb.SETTINGS:
            # Agreeing to what stands refuses anyone whose form would be refused.
            await table.submit(do.Agree(by, game.settings))
            offered = await services.library.offered(table.guild_id, adult=adult)
            packs = list(dict.fromkeys([*game.settings.packs, *offered]))[:MENU_SIZE]
            form = settings_form(table.id, views.public(game), packs, interaction.id)
            await interaction.response.send_modal(form)
        case Verb.AGREE:
            settings = _settings(press.entered, game)
            pack = await services.library.choose(table.guild_id, settings.packs, adult=adult)
            await table.submit(do.Agree(by, settings, Supply.of(pack)))
        case _:
            raise Refusal(Why.STALE)


async def _on_panel(services: Services, press: Press, table: Table, by: Actor) -> None:
    interaction, panels = press.interaction, services.dispatcher.panels
    verb, turn = press.control.verb, press.control.turn
    try:
        await table.submit(_panel_move(press, by))
    except Refusal:
        if verb == Verb.TYPED:
            panels.keep_draft(table, by.id, turn, press.value)
        elif verb in (Verb.PICK_CARD, Verb.PICK_WORD, Verb.SPEAKER):
            # A menu sends the same pick again only after its message has been redrawn.
            panels.redraw(table, by.id)
        raise
    view = views.for_player(game_at(table), by.id) if verb == Verb.TYPE else None
    if isinstance(view, views.DeskView):
        draft = panels.take_draft(table, by.id, turn)
        await interaction.response.send_modal(desk.type_box(table.id, view, draft, interaction.id))
    elif verb == Verb.WHO:
        await panels.show(interaction, table, desk.WHO)
    else:
        editing = verb == Verb.EDIT or (verb in _EDITOR_VERBS and press.value)
        await panels.show(interaction, table, press.value if editing else None)


def _panel_move(press: Press, by: Actor) -> moves.Move:
    turn, value = press.control.turn, press.value
    match press.control.verb:
        case Verb.READY:
            return moves.Ready(by, int(value), turn=turn)
        case Verb.PICK_WORD:
            return do.PickWord(by, int(value), turn=turn)
        case Verb.PICK_CARD:
            return do.PickCard(by, value, turn=turn)
        case Verb.TYPED:
            return do.Retype(by, value, turn=turn)
        case Verb.CLEAR:
            return do.Retype(by, "", turn=turn)
        case Verb.POINT:
            return do.Point(by, value or None, turn=turn)
        case Verb.REMOVE:
            return do.Remove(by, value, turn=turn)
        case Verb.EARLIER | Verb.LATER as verb:
            return do.Shift(by, value, later=verb == Verb.LATER, turn=turn)
        case Verb.SPEAKER:
            return moves.TheySaidIt(by, int(value), turn=turn)
        case Verb.EDIT | Verb.WHO:
            return do.Browse(by, needs_cards=True, turn=turn)
        case Verb.TYPE | Verb.DONE:
            return do.Browse(by, turn=turn)
        case verb if verb in _PLAIN_DESK_MOVES:
            return _PLAIN_DESK_MOVES[verb](by, turn=turn)
    raise Refusal(Why.STALE)


def _settings(form: dict[str, list[str]], before: Game) -> Settings:
    rounds = "".join(form.get("rounds", [])).strip()
    if rounds and not rounds.isdecimal():
        raise Refusal(Why.BAD_ROUNDS, most=MAX_ROUNDS)
    packs = tuple(form.get("packs") or before.settings.packs)
    level = Difficulty(form["level"][0]) if form.get("level") else before.difficulty
    return Settings(
        # A level left as it was stays the default, which moves on after the first game.
        before.settings.difficulty if level is before.difficulty else level,
        int(rounds) if rounds else None,
        packs,
        exact=form["strictness"] == ["exact"] if form.get("strictness") else before.settings.exact,
    )
