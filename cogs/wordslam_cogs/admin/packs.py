"""A server's own word packs."""

import asyncio
import io
from dataclasses import dataclass
from datetime import timedelta

import discord
from discord import app_commands

from wordslam.delivery import permissions
from wordslam.delivery.workers import PASSING_FAULTS
from wordslam.games.cards import Pack
from wordslam.games.refusal import Refusal
from wordslam.games.venue import Venue
from wordslam.languages import PLAYABLE
from wordslam.packs import bundled, export, naming
from wordslam.packs.problems import PackProblem
from wordslam.packs.reader.question import ColumnQuestion
from wordslam.packs.reader.reading import check_size
from wordslam.screens import packs as screens
from wordslam.screens.layout import screen
from wordslam.screens.text import advice, lines, say
from wordslam_cogs.base import LANGUAGE_CHOICES, GameCog, Press, choices, place, require_admin
from wordslam_cogs.error_handler import answered, reply_privately

_LANGUAGES = [choice for choice in LANGUAGE_CHOICES if choice.value in PLAYABLE]
_QUESTIONS_KEPT = timedelta(hours=1)


@dataclass(frozen=True)
class _OpenImport:
    """One that waits for its column. The file stays with Discord meanwhile."""

    name: str
    file: discord.Attachment
    language: str | None
    question: ColumnQuestion


class Packs(GameCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self._open_imports: dict[int, _OpenImport] = {}
        self.services.on_press[screens.PICK_COLUMN] = self._pick_column

    @app_commands.command(
        name="pack-import", description="Add a word pack from a file, or replace one"
    )
    @app_commands.describe(
        name="What to call it, such as friday-night",
        file="A text list, CSV, TSV, JSON or xlsx file",
        language="The words' language; by default that of the clues, or the server's",
    )
    @app_commands.choices(language=_LANGUAGES)
    @answered
    async def pack_import(
        self,
        interaction: discord.Interaction,
        name: str,
        file: discord.Attachment,
        language: str | None = None,
    ) -> None:
        require_admin(interaction)
        guild, library, name = place(interaction)[0], self.services.library, naming.own(name)
        earlier = await library.check_room(guild, name)
        try:
            check_size(file.size)
            await interaction.response.defer(ephemeral=True)
            usual = self.services.dispatcher.language(guild)
            done = await library.add(guild, name, await _download(file), language, usual)
        except Refusal as refusal:
            outcome = say("packs.kept" if earlier else "packs.not_imported", pack=name)
            await reply_privately(interaction, lines(advice(refusal), outcome))
            return
        if isinstance(done, ColumnQuestion):
            self._forget_old_imports(interaction)
            self._open_imports[interaction.id] = _OpenImport(name, file, language, done)
            picker = screens.column_picker(name, done, interaction.id)
            await interaction.edit_original_response(view=picker)
        else:
            await reply_privately(interaction, screens.imported(name, done.reading, done.replaced))

    async def _pick_column(self, press: Press) -> None:
        interaction, import_id = press.interaction, int(press.control.detail)
        require_admin(interaction)
        self._forget_old_imports(interaction)
        if not (waiting := self._open_imports.get(import_id)):
            raise Refusal(PackProblem.IMPORT_EXPIRED)
        await interaction.response.defer()
        guild, name = place(interaction)[0], waiting.name
        usual = self.services.dispatcher.language(guild)
        try:
            data = await _download(waiting.file)
            done = await self.services.library.add(
                guild, name, data, waiting.language, usual, int(press.value)
            )
        except Refusal as refusal:
            view = screens.column_picker(name, waiting.question, import_id, advice(refusal))
        else:
            assert not isinstance(done, ColumnQuestion)
            self._open_imports.pop(import_id, None)
            view = screen(screens.imported(name, done.reading, done.replaced))
        await interaction.edit_original_response(view=view)

    def _forget_old_imports(self, interaction: discord.Interaction) -> None:
        oldest = discord.utils.time_snowflake(interaction.created_at - _QUESTIONS_KEPT)
        self._open_imports = {n: held for n, held in self._open_imports.items() if n > oldest}

    @app_commands.command(name="pack-list", description="List this server's word packs")
    @answered
    async def pack_list(self, interaction: discord.Interaction) -> None:
        require_admin(interaction)
        own = await self.services.library.own(place(interaction)[0])
        listing = screens.listing(own, bundled.summaries(adult=_is_adult(interaction)))
        await interaction.response.send_message(view=screen(listing), ephemeral=True)

    @app_commands.command(name="pack-export", description="Get a word pack as a CSV file")
    @app_commands.describe(name="The pack's name")
    @answered
    async def pack_export(self, interaction: discord.Interaction, name: str) -> None:
        require_admin(interaction)
        guild, name = place(interaction)[0], naming.spelled(name)
        await interaction.response.defer(ephemeral=True)
        pack = await self.services.library.whole(guild, name, adult=_is_adult(interaction))
        await _hand_over(interaction, screens.exported(name, pack), name, pack)

    @app_commands.command(name="pack-remove", description="Remove one of this server's word packs")
    @app_commands.describe(name="The pack's name")
    @answered
    async def pack_remove(self, interaction: discord.Interaction, name: str) -> None:
        require_admin(interaction)
        guild, name, servers = place(interaction)[0], naming.spelled(name), self.services.servers
        await interaction.response.defer(ephemeral=True)
        pack = await self.services.library.remove(guild, name)
        was_default = name in servers.chosen(guild).slam.packs and say("packs.was_default")
        await servers.drop_pack(guild, name)
        await _hand_over(
            interaction, lines(say("packs.removed", pack=name), was_default), name, pack
        )

    @pack_remove.autocomplete("name")
    async def own_packs(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        if interaction.guild_id is None or not interaction.permissions.manage_guild:
            return []
        return _matching(
            typed, [p.name for p in await self.services.library.own(interaction.guild_id)]
        )

    @pack_export.autocomplete("name")
    async def all_packs(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        if interaction.guild_id is None or not interaction.permissions.manage_guild:
            return []
        adult = _is_adult(interaction)
        return _matching(
            typed, await self.services.library.offered(interaction.guild_id, adult=adult)
        )


def _matching(typed: str, names: list[str]) -> list[app_commands.Choice[str]]:
    part = naming.spelled(typed)
    # Enter takes the first suggestion, so a name that is complete comes first.
    return choices(sorted((name for name in names if part in name), key=lambda name: name != part))


def _is_adult(interaction: discord.Interaction) -> bool:
    guild, here = interaction.guild, Venue.one_channel(place(interaction)[1])
    return guild is not None and permissions.is_adult(guild, here)


async def _download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except PASSING_FAULTS:
        raise Refusal(PackProblem.DOWNLOAD_FAILED) from None


async def _hand_over(interaction: discord.Interaction, text: str, name: str, pack: Pack) -> None:
    data = await asyncio.to_thread(export.as_file, pack.words, say("packs.separator"))
    file = discord.File(io.BytesIO(data), f"{name}.csv")
    await interaction.edit_original_response(content=text, attachments=[file])
