"""A game's screens, with what depends on its channel, of which the rules know nothing."""

from collections.abc import Container, Iterable, Iterator
from weakref import WeakKeyDictionary

import discord
from msgspec.structs import replace

from wordslam.delivery import calls, permissions
from wordslam.games.evening import Evening
from wordslam.games.lifecycle import Gathering
from wordslam.games.rules import Game, is_lobby
from wordslam.packs import bundled
from wordslam.screens import slowmode
from wordslam.screens.calls import lobby_in_call
from wordslam.screens.interface import Screens, screens_of
from wordslam.screens.posts import LOBBY, Drawing, Post
from wordslam.screens.withheld import Withheld
from wordslam.tables.registry import Tables
from wordslam.tables.table import Table


class Surroundings:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self._client = client
        self._tables = tables
        self._screens: WeakKeyDictionary[Table, tuple[Game, Screens]] = WeakKeyDictionary()
        self._evenings: WeakKeyDictionary[Table, tuple[Game, Evening]] = WeakKeyDictionary()

    def screens(self, table: Table) -> Screens:
        """One for each state, so that a game's channels share the work of making its views."""
        latest = self._screens.get(table)
        if latest is None or latest[0] is not table.game:
            latest = self._screens[table] = table.game, screens_of(table)
        return Withheld(table.id, *latest) if self.must_withhold(table) else latest[1]

    def must_withhold(self, table: Table) -> bool:
        """Whether it has words for adults, and a channel that is not age-restricted right now."""
        game, guild = table.game, self._client.get_guild(table.guild_id)
        # In an outage nothing is known of a server's channels, and nothing can be shown in them.
        if isinstance(game, Gathering) or guild is None or guild.unavailable:
            return False
        return bundled.any_adult(game.packs) and not permissions.is_adult(guild, game.venue)

    async def look_up_evening(self, table: Table) -> None:
        """Without this, `fitted` leaves a finale out."""
        game, guild = table.game, self._client.get_guild(table.guild_id)
        if game.ending and not (isinstance(game, Gathering) or self._evening(table)):
            adult = permissions.is_age_restricted(guild, game.venue.home)
            self._evenings[table] = game, await self._tables.evening(table, adult=adult)

    def fitted(
        self, table: Table, channel: int, wanted: Iterable[Post], posted: Container[str]
    ) -> Iterator[Post]:
        guild, game = self._client.get_guild(table.guild_id), table.game
        for post in wanted:
            if post.with_evening and post.key not in posted:
                # A game that has ended during a pass has none yet. Its finale goes in the next.
                if not (evening := self._evening(table)):
                    continue
                post = post.with_evening(evening)
            if post.key == LOBBY and guild and isinstance(game, Gathering) and not game.ending:
                if is_lobby(game) and calls.find(self._client, guild.id, game.venue.home):
                    post = replace(post, draw=Drawing(lobby_in_call, post.draw, table.id))
                if slowed := permissions.slowmodes(guild, game.venue):
                    warning = Drawing(slowmode.lobby_with_warning, post.draw, slowed)
                    post = replace(post, draw=warning)
            if post.picture and not (guild and permissions.may_attach(guild, game.venue, channel)):
                post = post.as_text()
            yield post

    def _evening(self, table: Table) -> Evening | None:
        game, evening = self._evenings.get(table, (None, None))
        return evening if game is table.game else None
