"""Add words, in a lobby."""

from msgspec.structs import replace

from wordslam.clues.cards import Deck
from wordslam.errors import Refusal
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
from wordslam_cogs.base import Action
from wordslam_cogs.slam.hosting import game_at

_LOBBY_TURN = 0


def lobby_for(action: Action) -> Lobby:
    """Refuses unless this person may add words now."""
    if (game := game_at(action.table)).ending:
        raise Refusal(Why.GAME_OVER)
    if not isinstance(game, Lobby):
        raise Refusal(Why.ALREADY_STARTED)
    if not action.services.servers.chosen(action.table.guild_id).own_words:
        raise Refusal(OwnWhy.NO_OWN_WORDS_HERE)
    game.roster.require(action.by.id)
    return game


async def open_form(action: Action) -> None:
    table, user = action.table, action.by.id
    added = "\n".join(own_words.of(lobby_for(action), user))
    so_far = action.services.panels.take_draft(table, user, _LOBBY_TURN) or added
    form = screens.words_form(table.id, so_far, action.interaction.id)
    await action.interaction.response.send_modal(form)


async def take(action: Action, typed: str, deck: Deck) -> str:
    """Add the words of a form that has been sent. Gives the answer to it."""
    services, table, by = action.services, action.table, action.by
    if not typed.strip():
        await table.submit(SetOwnWords(by, ()))
        return say("own_words.none")
    try:
        reading = read_typed(typed, deck.language)
    except Refusal as refusal:
        services.panels.keep_draft(table, by.id, _LOBBY_TURN, typed)
        return typed_words.refused(refusal)
    blocklist = await services.library.blocklist.words(table.guild_id)
    sifted = own_words.sift(reading.words, deck, blocklist.values())
    await table.submit(SetOwnWords(by, sifted.kept))
    repeats = {why: at for why, at in reading.warnings.items() if why is not FileWarning.IS_A_CARD}
    return screens.receipt(views.public(game_at(table)), sifted, replace(reading, warnings=repeats))
