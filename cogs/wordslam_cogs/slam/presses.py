"""Word Slam's forms: the lobby's settings, and the board as text."""

from collections.abc import Mapping
from typing import assert_never

from wordslam.clues import edits
from wordslam.clues.cards import Pack
from wordslam.clues.themes import Theme
from wordslam.delivery import permissions
from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.refusal import Why
from wordslam.games.slam import moves as do
from wordslam.games.slam import panel_views, views
from wordslam.games.slam.settings import MAX_ROUNDS, Difficulty, Settings
from wordslam.games.slam.state import Game
from wordslam.games.venue import Boards
from wordslam.screens.board import guess_form
from wordslam.screens.controls import Controls
from wordslam.screens.slam import desk
from wordslam.screens.slam.controls import Form
from wordslam.screens.slam.settings import settings_form
from wordslam.screens.text import say
from wordslam_cogs.base import Action, Press
from wordslam_cogs.pack_choice import choose_pack, packs_offered, packs_picked
from wordslam_cogs.slam import own_words
from wordslam_cogs.slam.hosting import game_at, start, supply_of


async def answer(action: Action, press: Press) -> None:
    if press.control.verb not in list(Form):
        raise Refusal(Why.STALE)
    interaction, table, by = action.interaction, action.table, action.by
    match verb := Form(press.control.verb):
        case Form.SETTINGS:
            await table.submit(do.OpenSettings(by))
            view, offered = views.public(game_at(table)), await packs_offered(action)
            form = settings_form(table.id, view, offered, interaction.id)
            await interaction.response.send_modal(form)
        case Form.AGREE:
            settings = _settings(press.entered, await packs_offered(action), game_at(table))
            pack, bots = await _pack(action, settings), game_at(table).roster.bots
            supply = await supply_of(interaction, pack, for_bots=bool(bots))
            await table.submit(do.Agree(by, settings, supply))
        case Form.ADD_BOT:
            pack = await _pack(action, game_at(table).settings)
            await table.submit(do.AddBot(by, await supply_of(interaction, pack, for_bots=True)))
        case Form.ADD_WORDS:
            await own_words.open_form(action)
        case Form.WORDS_ADDED:
            pack = await _pack(action, own_words.lobby_for(action).settings)
            await action.answer_below_panel(await own_words.take(action, press.value, pack.deck))
        case Form.START_WITH:
            await start(action, Boards(press.value))
            await interaction.delete_original_response()
        case Form.GUESS | Form.GUESSED:
            await _guess(action, press)
        case Form.TYPE:
            await _open_type_box(action, press.control.turn)
        case Form.TYPED:
            await _retype(action, press.control.turn, press.value)
        case _:
            assert_never(verb)


async def _guess(action: Action, press: Press) -> None:
    """Open the form for a guess, or take it. One for a round that is over only shows the panel."""
    table, by, turn = action.table, action.by, press.control.turn
    view = panel_views.for_player(game_at(table), by.id)
    if not (isinstance(view, panel_views.BoardsView) and view.boards[0].turn == turn):
        await action.answer_with_panel(moves.Look(by))
    elif press.control.verb == Form.GUESS:
        custom_id = Controls(table.id, turn).id(Form.GUESSED, action.interaction.id)
        form = guess_form(say("panel_boards.form_title"), custom_id, view.boards[0].board)
        await action.interaction.response.send_modal(form)
    else:
        await action.answer_with_panel(moves.Guess(by, table.game.venue.home, press.value))


async def _open_type_box(action: Action, turn: int) -> None:
    interaction, table, by = action.interaction, action.table, action.by
    await table.submit(do.Browse(by, turn=turn))
    if isinstance(view := panel_views.for_player(game_at(table), by.id), panel_views.DeskView):
        draft = action.services.panels.take_draft(table, by.id, turn)
        box = desk.of(table.id, view).type_box(draft, interaction.id)
        await interaction.response.send_modal(box)


async def _retype(action: Action, turn: int, typed: str) -> None:
    try:
        await action.answer_with_panel(do.Arrange(action.by, edits.Retype(typed), turn=turn))
    except Refusal:
        action.services.panels.keep_draft(action.table, action.by.id, turn, typed)
        raise


async def _pack(action: Action, settings: Settings) -> Pack:
    services, interaction = action.services, action.interaction
    adult = permissions.is_adult(interaction.guild, action.table.game.venue)
    return await choose_pack(services, interaction, settings.packs, settings.theme, adult=adult)


def _settings(form: dict[str, list[str]], offered: Mapping[str, str], before: Game) -> Settings:
    rounds = "".join(form.get("rounds", [])).strip()
    if rounds and not rounds.isdecimal():
        raise Refusal(Why.BAD_ROUNDS, most=MAX_ROUNDS)
    packs = packs_picked(form.get("packs") or before.settings.packs, offered, before.language)
    picked = form.get("theme", [before.settings.theme])
    level = Difficulty(form["level"][0]) if form.get("level") else before.difficulty
    return Settings(
        # A level left as it was stays the default, which moves on after the first game.
        before.settings.difficulty if level is before.difficulty else level,
        int(rounds) if rounds else None,
        packs,
        exact=form["strictness"] == ["exact"] if form.get("strictness") else before.settings.exact,
        boards=before.settings.boards,
        skill=before.settings.skill,
        theme=next((theme for theme in Theme if theme in picked), None),
    )
