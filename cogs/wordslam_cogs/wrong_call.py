"""Answering Wrong call, in either game."""

from wordslam.errors import Refusal
from wordslam.games import rules
from wordslam.games.lifecycle import Gathering
from wordslam.games.wrong_call import HandOver, Replay, WrongCallWhy
from wordslam.screens import wrong_call
from wordslam.screens.wrong_call import WrongCallVerb
from wordslam.tables.table import Table
from wordslam_cogs.base import Action, Press, Services
from wordslam_cogs.replies import reply_privately


async def answer(action: Action, press: Press) -> None:
    table, by = action.table, action.by
    interaction, verb, place = press.interaction, press.control.verb, press.control.turn
    if table.game.ending and await _next_game_has_begun(action.services, table):
        raise Refusal(WrongCallWhy.NOT_LAST_RESULT)
    if verb == WrongCallVerb.WRONG_CALL:
        remedies = rules.remedies(table.game, by, place)
        await reply_privately(interaction, wrong_call.choice(table.id, place, remedies))
        return
    await table.submit(
        Replay(by, place) if verb == WrongCallVerb.REPLAY else HandOver(by, place, press.value)
    )
    # The public announcement is the answer, and the choice would only push it up.
    await interaction.response.defer()
    await interaction.delete_original_response()


async def _next_game_has_begun(services: Services, table: Table) -> bool:
    here = table.guild_id, table.game.venue.home
    await services.tables.recall_latest(*here)
    played = (t for t in services.tables.using(*here) if not isinstance(t.game, Gathering))
    return any(other.id > table.id for other in played)
