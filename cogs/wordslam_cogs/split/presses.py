"""Split's controls that take more than a move: forms, and filling words from a pack."""

from typing import assert_never

from wordslam.errors import Refusal
from wordslam.games import rules
from wordslam.games.people import Actor
from wordslam.games.refusal import Why
from wordslam.games.split import moves as do
from wordslam.games.split import state, views, word_lists
from wordslam.games.split.refusal import SplitWhy
from wordslam.screens.split import writing as writing_screens
from wordslam.screens.split.controls import SplitVerb
from wordslam.screens.split.lobby import settings_form
from wordslam.tables.table import Table
from wordslam_cogs.base import Action, Press
from wordslam_cogs.pack_choice import packs_offered
from wordslam_cogs.replies import reply_privately
from wordslam_cogs.split import hosting


async def answer(action: Action, press: Press) -> None:
    if press.control.verb not in list(SplitVerb):
        raise Refusal(Why.STALE)
    interaction, table, by = action.interaction, action.table, action.by
    match verb := SplitVerb(press.control.verb):
        case SplitVerb.SETTINGS:
            table.game.roster.require_host(by)
            if not rules.is_lobby(table.game):
                raise Refusal(Why.ALREADY_STARTED)
            chosen, offered = hosting.pack_names(action), await packs_offered(action)
            form = settings_form(table.id, chosen, offered, interaction.id)
            await interaction.response.send_modal(form)
        case SplitVerb.AGREE:
            await hosting.choose_packs(action, press.entered["packs"])
        case SplitVerb.BEGIN:
            await hosting.begin(action)
        case SplitVerb.WRITE | SplitVerb.REWRITE:
            afresh = verb == SplitVerb.REWRITE
            form = writing_screens.words_form(
                table.id, _writer_view(table, by), interaction.id, afresh=afresh
            )
            await interaction.response.send_modal(form)
        case SplitVerb.WRITTEN | SplitVerb.REWRITTEN:
            write = do.Write(by, press.value, afresh=verb == SplitVerb.REWRITTEN)
            await _write(action, write)
        case SplitVerb.APART | SplitVerb.TOGETHER:
            spaced = _writer_view(table, by).spaced
            text = "\n".join(spaced.split()) if verb == SplitVerb.APART else spaced
            await _write(action, do.Write(by, text, as_written=True))
        case SplitVerb.FILL:
            fill = do.Fill(by, await hosting.stock(action))
            await action.answer_with_panel(fill)
        case _:
            assert_never(verb)


async def _write(action: Action, write: do.Write) -> None:
    view = _writer_view(action.table, write.by)
    await action.answer_with_panel(write)
    if not write.as_written and word_lists.only_spaced(write.text, view.words):
        return
    earlier = () if write.afresh else view.words
    if unused := word_lists.read(write.text, earlier, view.length).unused:
        await reply_privately(action.interaction, writing_screens.unused(unused, view.length))


def _writer_view(table: Table, by: Actor) -> views.WriterView:
    game = table.game
    if game.ending:
        raise Refusal(Why.GAME_OVER)
    game.roster.require(by.id)
    view = views.for_player(game, by.id) if isinstance(game, state.Writing) else None
    if not isinstance(view, views.WriterView):
        raise Refusal(SplitWhy.WRITING_OVER)
    return view
