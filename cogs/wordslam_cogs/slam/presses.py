"""Word Slam's forms: the lobby's settings, and the board as text."""

from collections.abc import Mapping
from typing import assert_never

from wordslam.clues import edits
from wordslam.clues.cards import Pack
from wordslam.clues.themes import Theme
from wordslam.delivery import permissions
from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.people import Actor
from wordslam.games.refusal import Why
from wordslam.games.slam import moves as do
from wordslam.games.slam import views
from wordslam.games.slam.settings import MAX_ROUNDS, Difficulty, Settings
from wordslam.games.slam.state import Game
from wordslam.games.venue import Boards
from wordslam.screens.board import guess_form
from wordslam.screens.controls import Controls
from wordslam.screens.slam import desk
from wordslam.screens.slam.controls import Form
from wordslam.screens.slam.settings import settings_form
from wordslam.screens.text import advice, say
from wordslam.tables.table import Table
from wordslam_cogs.base import Press, Services
from wordslam_cogs.pack_choice import choose_pack, packs_offered, packs_picked
from wordslam_cogs.slam import own_words
from wordslam_cogs.slam.hosting import game_at, start, supply_of


async def answer(services: Services, press: Press, table: Table, by: Actor) -> None:
    if press.control.verb not in list(Form):
        raise Refusal(Why.STALE)
    match verb := Form(press.control.verb):
        case Form.SETTINGS:
            await _open_settings(services, press, table, by)
        case Form.AGREE:
            offered = await packs_offered(services, table)
            game = game_at(table)
            settings, bots = _settings(press.entered, game, offered), game.roster.bots
            pack = await _pack(services, press, table, settings)
            supply = await supply_of(press.interaction, pack, for_bots=bool(bots))
            await table.submit(do.Agree(by, settings, supply))
        case Form.ADD_BOT:
            pack = await _pack(services, press, table, game_at(table).settings)
            await table.submit(
                do.AddBot(by, await supply_of(press.interaction, pack, for_bots=True))
            )
        case Form.ADD_WORDS:
            await own_words.open_form(services, press, table, by)
        case Form.WORDS_ADDED:
            lobby = own_words.lobby_for(services, table, by)
            pack = await _pack(services, press, table, lobby.settings)
            receipt = await own_words.take(services, press, table, by, pack.deck)
            await services.answer_below_panel(press.interaction, table, receipt)
        case Form.START_WITH:
            await start(services, press.interaction, table, Boards(press.value))
            await press.interaction.delete_original_response()
        case Form.GUESS | Form.GUESSED:
            await _guess(services, press, table, by)
        case Form.TYPE:
            await _open_type_box(services, press, table, by)
        case Form.TYPED:
            await _retype(services, press, table, by)
        case _:
            assert_never(verb)


async def _open_settings(services: Services, press: Press, table: Table, by: Actor) -> None:
    await table.submit(do.OpenSettings(by))
    offered = await packs_offered(services, table)
    form = settings_form(table.id, views.public(game_at(table)), offered, press.interaction.id)
    await press.interaction.response.send_modal(form)


async def _guess(services: Services, press: Press, table: Table, by: Actor) -> None:
    """Open the form for a guess, or take it. One for a round that is over only shows the panel."""
    interaction, turn = press.interaction, press.control.turn
    view = views.for_player(game_at(table), by.id)
    if not (isinstance(view, views.BoardsView) and view.boards[0].turn == turn):
        await services.answer_with_panel(interaction, table, moves.Look(by))
    elif press.control.verb == Form.GUESS:
        custom_id = Controls(table.id, turn).id(Form.GUESSED, interaction.id)
        form = guess_form(say("panel_boards.form_title"), custom_id, view.boards[0].board)
        await interaction.response.send_modal(form)
    else:
        guess = moves.Guess(by, table.game.venue.home, press.value)
        await services.answer_with_panel(interaction, table, guess)


async def _open_type_box(services: Services, press: Press, table: Table, by: Actor) -> None:
    interaction, turn = press.interaction, press.control.turn
    await table.submit(do.Browse(by, turn=turn))
    if isinstance(view := views.for_player(game_at(table), by.id), views.DeskView):
        draft = services.panels.take_draft(table, by.id, turn)
        box = desk.of(table.id, view).type_box(draft, interaction.id)
        await interaction.response.send_modal(box)


async def _retype(services: Services, press: Press, table: Table, by: Actor) -> None:
    move = do.Arrange(by, edits.Retype(press.value), turn=press.control.turn)
    try:
        await services.answer_with_panel(press.interaction, table, move)
    except Refusal as refusal:
        services.panels.keep_draft(table, by.id, press.control.turn, press.value)
        await services.answer_below_panel(press.interaction, table, advice(refusal))


async def _pack(services: Services, press: Press, table: Table, settings: Settings) -> Pack:
    adult, theme = permissions.is_adult(press.interaction.guild, table.game.venue), settings.theme
    return await choose_pack(services, press.interaction, settings.packs, theme, adult=adult)


def _settings(form: dict[str, list[str]], before: Game, offered: Mapping[str, str]) -> Settings:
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
