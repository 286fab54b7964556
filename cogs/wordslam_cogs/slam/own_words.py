"""Add words, in a lobby."""

from msgspec.structs import replace

from wordslam.clues.cards import Deck
from wordslam.errors import Refusal
from wordslam.games.people import Actor
from wordslam.games.refusal import Why
from wordslam.games.slam import own_words, views
from wordslam.games.slam.moves import SetOwnWords
from wordslam.games.slam.own_words import OwnWhy
from wordslam.games.slam.state import Lobby
from wordslam.packs.problems import FileWarning
from wordslam.packs.reader.reading import read_typed
from wordslam.screens import typed_words
from wordslam.screens.slam import own_words as screens
from wordslam.screens.text import say
from wordslam.tables.table import Table
from wordslam_cogs.base import Press, Services
from wordslam_cogs.slam.hosting import game_at

_LOBBY_TURN = 0


def lobby_for(services: Services, table: Table, by: Actor) -> Lobby:
    """Refuses unless this person may add words now."""
    if (game := game_at(table)).ending:
        raise Refusal(Why.GAME_OVER)
    if not isinstance(game, Lobby):
        raise Refusal(Why.ALREADY_STARTED)
    if not services.servers.chosen(table.guild_id).own_words:
        raise Refusal(OwnWhy.NO_OWN_WORDS_HERE)
    game.roster.require(by.id)
    return game


async def open_form(services: Services, press: Press, table: Table, by: Actor) -> None:
    added = "\n".join(own_words.of(lobby_for(services, table, by), by.id))
    so_far = services.panels.take_draft(table, by.id, _LOBBY_TURN) or added
    form = screens.words_form(table.id, so_far, press.interaction.id)
    await press.interaction.response.send_modal(form)


async def take(services: Services, press: Press, table: Table, by: Actor, deck: Deck) -> str:
    """Add the words of a form that has been sent. Gives the answer to it."""
    if not press.value.strip():
        await table.submit(SetOwnWords(by, ()))
        return say("own_words.none")
    try:
        reading = read_typed(press.value, deck.language)
    except Refusal as refusal:
        services.panels.keep_draft(table, by.id, _LOBBY_TURN, press.value)
        return typed_words.refused(refusal)
    blocklist = await services.library.blocklist.words(table.guild_id)
    sifted = own_words.sift(reading.words, deck, blocklist.values())
    await table.submit(SetOwnWords(by, sifted.kept))
    repeats = {why: at for why, at in reading.warnings.items() if why is not FileWarning.IS_A_CARD}
    return screens.receipt(views.public(game_at(table)), sifted, replace(reading, warnings=repeats))
