"""Bringing words into a pack: typed, or from a file, which is stored once the host agrees."""

import asyncio
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

import discord
from discord import app_commands
from msgspec.structs import replace

from wordslam.delivery.workers import PASSING_FAULTS
from wordslam.errors import Refusal
from wordslam.languages import OTHER, PLAYABLE, played_in
from wordslam.packs import naming
from wordslam.packs.problems import PackProblem
from wordslam.packs.reader.choosing import ColumnQuestion
from wordslam.packs.reader.reading import Reading, check_size, read_typed
from wordslam.screens import importing as screens
from wordslam.screens import typed_words
from wordslam.screens.importing import Answer, ImportDraft
from wordslam.screens.languages import spoken
from wordslam.screens.layout import screen
from wordslam.screens.text import advice, lines, say
from wordslam.steps import in_turns
from wordslam.words.languages import recognising
from wordslam_cogs.admin.pack_copies import send_copy
from wordslam_cogs.base import LANGUAGE_CHOICES, GameCog, Press, place, require_admin
from wordslam_cogs.error_handler import answered
from wordslam_cogs.replies import reply_privately
from wordslam_cogs.suggestions import suggested

_LANGUAGES = [
    *(choice for choice in LANGUAGE_CHOICES if choice.value in PLAYABLE),
    app_commands.Choice(name="Another language", value=OTHER),
]
_QUESTIONS_KEPT = timedelta(hours=1)


@dataclass
class _Import:
    """The file stays with Discord, and is read again for each answer."""

    file: discord.Attachment
    draft: ImportDraft
    is_being_answered: bool = False


class Importing(GameCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self._waiting: dict[int, _Import] = {}
        self.services.on_press.update(dict.fromkeys(Answer, self._answer))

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
        guild = require_admin(interaction)
        name = naming.own(name)
        earlier = await self.services.library.check_room(guild, name)
        try:
            check_size(file.size)
            await interaction.response.defer(ephemeral=True)
            draft = await self._previewed(
                interaction, file, ImportDraft(interaction.id, name, language)
            )
        except Refusal as refusal:
            kept = say("packs.kept" if earlier else "packs.not_imported", pack=name)
            await reply_privately(interaction, lines(advice(refusal), kept))
            return
        self._forget_old_imports(interaction)
        self._waiting[draft.id] = _Import(file, draft)
        await interaction.edit_original_response(view=screens.ask(draft))

    @app_commands.command(name="pack-add", description="Make or extend a word pack by typing words")
    @app_commands.describe(
        name="What to call it, such as friday-night",
        words="The words, with commas between",
        language="A new pack's language; by default the server's",
    )
    @app_commands.choices(language=_LANGUAGES)
    @answered
    async def pack_add(
        self, interaction: discord.Interaction, name: str, words: str, language: str | None = None
    ) -> None:
        guild = require_admin(interaction)
        name = naming.own(name)
        await interaction.response.defer(ephemeral=True)
        try:
            reading = await self._read_typed(interaction, name, words, language)
            if not reading.dealt:
                raise Refusal(PackProblem.NOTHING_TO_DEAL)
            added = await self.services.library.add_words(
                guild, name, reading.language, reading.words
            )
        except Refusal as refusal:
            await reply_privately(interaction, typed_words.refused(refusal))
        else:
            await reply_privately(interaction, typed_words.added_to_pack(name, reading, added))

    @pack_add.autocomplete("name")
    @suggested
    async def packs_to_extend(self, interaction: discord.Interaction, typed: str) -> list[str]:
        """What is typed comes first, or Enter would put a new pack's words into an old one."""
        guild = require_admin(interaction)
        part, own = naming.spelled(typed), await self.services.library.own(guild)
        names = dict.fromkeys([part, *(pack.name for pack in own if part in pack.name)])
        return [name for name in names if name]

    async def _answer(self, press: Press) -> None:
        interaction, answer = press.interaction, Answer(press.control.verb)
        require_admin(interaction)
        self._forget_old_imports(interaction)
        if not (job := self._waiting.get(int(press.control.detail))):
            raise Refusal(PackProblem.IMPORT_EXPIRED)
        if job.is_being_answered:
            # A second Replace would send the new pack as the copy of the old one.
            return
        job.is_being_answered = True
        try:
            await interaction.response.defer()
            if answer in (Answer.COLUMN, Answer.LANGUAGE):
                # If this pick is refused, the one before it must not be on offer.
                if answer is Answer.COLUMN:
                    job.draft = replace(job.draft, column=int(press.value), preview=None)
                else:
                    job.draft = replace(job.draft, named=press.value, preview=None)
                job.draft = await self._previewed(interaction, job.file, job.draft)
                view = screens.ask(job.draft)
            else:
                view = screen(await self._finish(interaction, job, answer))
                self._waiting.pop(job.draft.id, None)
        except Refusal as refusal:
            view = screens.ask(job.draft, advice(refusal))
        finally:
            job.is_being_answered = False
        await interaction.edit_original_response(view=view)

    async def _previewed(
        self, interaction: discord.Interaction, file: discord.Attachment, draft: ImportDraft
    ) -> ImportDraft:
        """With what the file gives under the answers so far: its words, or a question."""
        guild = place(interaction)[0]
        earlier = await self.services.library.check_room(guild, draft.name)
        draft = replace(draft, earlier=earlier, language=draft.named)
        found = await self._read(guild, file, draft)
        if isinstance(found, ColumnQuestion):
            return replace(draft, columns=found)
        if (likely := await _likeliest(found)) != found.language:
            draft = replace(draft, doubted=draft.doubted or found.language)
            if not draft.named and _is_plain(likely, interaction):
                found = await self._read(guild, file, replace(draft, language=likely))
                assert isinstance(found, Reading), "columns do not depend on the language"
        elif not draft.named:
            draft = replace(draft, doubted=None)
        return replace(draft, language=found.language, preview=screens.preview(found))

    async def _finish(self, interaction: discord.Interaction, job: _Import, answer: Answer) -> str:
        guild, library, name = place(interaction)[0], self.services.library, job.draft.name
        if answer is Answer.CANCEL:
            return say("packs.not_imported")
        reading = await self._read(guild, job.file, job.draft)
        assert isinstance(reading, Reading), "Add and Replace are offered only with a preview"
        pack = guild, name, reading.language, reading.words
        if answer is Answer.REPLACE:
            send_old = partial(send_copy, interaction, say("packs.old_copy", pack=name), name)
            return screens.imported(name, reading, await library.replace(*pack, send_old))
        added = await library.add_words(*pack)
        if added.new == added.size:
            return screens.imported(name, reading, None)
        return screens.added(name, reading, added)

    async def _read(
        self, guild: int, file: discord.Attachment, draft: ImportDraft
    ) -> Reading | ColumnQuestion:
        try:
            data = await file.read()
        except PASSING_FAULTS:
            raise Refusal(PackProblem.DOWNLOAD_FAILED) from None
        usual = await self._usual_language(guild, draft.name)
        return await self.services.library.read(data, draft.language, usual, draft.column)

    async def _read_typed(
        self, interaction: discord.Interaction, name: str, words: str, named: str | None
    ) -> Reading:
        """Nothing is asked here, so a new pack is in the language that its words plainly are."""
        guild = place(interaction)[0]
        language = named or await self._usual_language(guild, name)
        reading = await asyncio.to_thread(read_typed, words, language)
        if named or await self.services.library.check_room(guild, name):
            return reading
        if (likely := await _likeliest(reading)) != language and _is_plain(likely, interaction):
            return await asyncio.to_thread(read_typed, words, likely)
        return reading

    async def _usual_language(self, guild: int, name: str) -> str:
        """That of the pack of this name, or else that in which the caller's games would open."""
        earlier = await self.services.library.check_room(guild, name)
        return earlier.language if earlier else played_in(self.services.language(guild, spoken()))

    def _forget_old_imports(self, interaction: discord.Interaction) -> None:
        oldest = discord.utils.time_snowflake(interaction.created_at - _QUESTIONS_KEPT)
        self._waiting = {n: job for n, job in self._waiting.items() if n > oldest}


async def _likeliest(reading: Reading) -> str:
    texts = [word.text for word in reading.words]
    [language] = await in_turns(recognising.likeliest([(texts, reading.language)]))
    return language


def _is_plain(likely: str, interaction: discord.Interaction) -> bool:
    """Words of no known language are mostly names and in-jokes, unless the host speaks another."""
    return likely != OTHER or str(interaction.locale).partition("-")[0] not in PLAYABLE
