"""Split's own buttons, menus and forms."""

from wordslam.games import moves
from wordslam.games.people import Actor
from wordslam.games.refusal import Refusal, Why
from wordslam.games.split import moves as do
from wordslam.games.split import state, views, word_lists
from wordslam.games.split.cards import Colour
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.settings import Length
from wordslam.screens.controls import Verb
from wordslam.screens.split import writing as writing_screens
from wordslam.screens.split.panel import WHO_SAID_IT
from wordslam.screens.split.verbs import SplitVerb
from wordslam.tables.table import Table
from wordslam_cogs.base import Press, Services
from wordslam_cogs.error_handler import reply_privately
from wordslam_cogs.split import hosting


async def answer(services: Services, press: Press, table: Table, by: Actor) -> None:
    interaction, panels, verb = press.interaction, services.dispatcher.panels, press.control.verb
    match verb:
        case SplitVerb.LENGTH:
            await table.submit(do.SetLength(by, Length(press.value)))
        case SplitVerb.BEGIN:
            await hosting.begin(services, interaction, table)
        case SplitVerb.PICK:
            await table.submit(do.PickDescriber(by, int(press.value)))
            if interaction.message and interaction.message.flags.ephemeral:
                await panels.show(interaction, table)
        case SplitVerb.WRITE | SplitVerb.REWRITE:
            afresh = verb == SplitVerb.REWRITE
            form = writing_screens.words_form(
                table.id, _writer_view(table, by), interaction.id, afresh=afresh
            )
            await interaction.response.send_modal(form)
        case SplitVerb.WRITTEN | SplitVerb.REWRITTEN:
            await _write(services, press, table, by)
        case SplitVerb.FILL:
            await table.submit(do.Fill(by, await hosting.stock(services, interaction, table)))
            await panels.show(interaction, table)
        case _:
            try:
                await table.submit(_panel_move(press, by))
            except Refusal:
                if press.entered:
                    # A menu sends the same pick again only after its message has been redrawn.
                    panels.redraw(table, by.id)
                raise
            await panels.show(interaction, table, WHO_SAID_IT if verb == Verb.SAID_IT else None)


async def _write(services: Services, press: Press, table: Table, by: Actor) -> None:
    view, afresh = _writer_view(table, by), press.control.verb == SplitVerb.REWRITTEN
    await table.submit(do.Write(by, press.value, afresh))
    await services.dispatcher.panels.show(press.interaction, table)
    if unused := word_lists.read(press.value, () if afresh else view.words, view.length).unused:
        await reply_privately(press.interaction, writing_screens.unused(unused, view.length))


def _writer_view(table: Table, by: Actor) -> views.WriterView:
    game = table.game
    if game.ending:
        raise Refusal(Why.GAME_OVER)
    game.roster.require(by.id)
    view = views.for_player(game, by.id) if isinstance(game, state.Writing) else None
    if not isinstance(view, views.WriterView):
        raise Refusal(SplitWhy.WRITING_OVER)
    return view


def _panel_move(press: Press, by: Actor) -> moves.Move:
    turn = press.control.turn
    match press.control.verb:
        case SplitVerb.DOT:
            return do.AddDot(by, Colour(press.value))
        case SplitVerb.ERASE_DOT:
            return do.EraseDot(by)
        case Verb.READY:
            return moves.Ready(by, turn=turn)
        case Verb.SAID_IT:
            return moves.TheySaidIt(by, turn=turn)
        case SplitVerb.AWARD:
            return moves.TheySaidIt(by, int(press.value), turn=turn)
        case SplitVerb.PASS | Verb.PLAY_ON as verb:
            return do.Pass(by, verb == SplitVerb.PASS, turn=turn)
    raise Refusal(Why.STALE)
