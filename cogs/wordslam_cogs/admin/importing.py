"""/wordslam-admin pack-import, and the questions that an import asks before it stores anything."""

from dataclasses import dataclass, replace
from datetime import timedelta
from functools import partial

import discord
from discord import app_commands, ui

from wordslam.delivery.workers import PASSING_FAULTS
from wordslam.errors import Refusal
from wordslam.languages import PLAYABLE
from wordslam.packs import naming
from wordslam.packs.problems import PackProblem
from wordslam.packs.reader.question import ColumnQuestion
from wordslam.packs.reader.reading import Reading, check_size
from wordslam.screens import packs as screens
from wordslam.screens.layout import screen
from wordslam.screens.packs import Answer
from wordslam.screens.text import advice, lines, say
from wordslam_cogs.admin.pack_copies import send_copy
from wordslam_cogs.base import LANGUAGE_CHOICES, GameCog, Press, place, require_admin
from wordslam_cogs.error_handler import answered, reply_privately

_LANGUAGES = [choice for choice in LANGUAGE_CHOICES if choice.value in PLAYABLE]
_QUESTIONS_KEPT = timedelta(hours=1)


@dataclass(frozen=True)
class _Import:
    """A command and its answers. The file stays with Discord, and is read for each answer."""

    id: int
    name: str
    file: discord.Attachment
    language: str | None
    column: int | None = None


@dataclass
class _Waiting:
    job: _Import
    question: screens.Question
    is_being_answered: bool = False


class Importing(GameCog):
    async def cog_load(self) -> None:
        await super().cog_load()
        self._waiting: dict[int, _Waiting] = {}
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
        require_admin(interaction)
        job = _Import(interaction.id, naming.own(name), file, language)
        earlier = await self.services.library.check_room(place(interaction)[0], job.name)
        try:
            check_size(file.size)
            await interaction.response.defer(ephemeral=True)
            outcome = await self._attempt(interaction, job)
        except Refusal as refusal:
            kept = say("packs.kept" if earlier else "packs.not_imported", pack=job.name)
            outcome = lines(advice(refusal), kept)
        if isinstance(outcome, str):
            await reply_privately(interaction, outcome)
        else:
            await interaction.edit_original_response(view=self._ask(interaction, job, outcome))

    async def _answer(self, press: Press) -> None:
        interaction, answer = press.interaction, Answer(press.control.verb)
        require_admin(interaction)
        self._forget_old_imports(interaction)
        if not (waiting := self._waiting.get(int(press.control.detail))):
            raise Refusal(PackProblem.IMPORT_EXPIRED)
        if waiting.is_being_answered:
            # A second Replace would send the new pack as the copy of the old one.
            return
        job = waiting.job
        if answer is Answer.COLUMN:
            job = replace(job, column=int(press.value))
        waiting.is_being_answered = True
        try:
            await interaction.response.defer()
            outcome = await self._attempt(interaction, job, answer)
        except Refusal as refusal:
            view = screens.ask(job.name, waiting.question, job.id, advice(refusal))
        else:
            self._waiting.pop(job.id, None)
            view = (
                screen(outcome)
                if isinstance(outcome, str)
                else self._ask(interaction, job, outcome)
            )
        finally:
            waiting.is_being_answered = False
        await interaction.edit_original_response(view=view)

    async def _attempt(
        self, interaction: discord.Interaction, job: _Import, answer: Answer | None = None
    ) -> str | screens.Question:
        """Store the words and give the report, or store nothing and give the next question."""
        guild, library, name = place(interaction)[0], self.services.library, job.name
        reading = await self._read(guild, job)
        if isinstance(reading, ColumnQuestion):
            return reading
        pack = guild, name, reading.language, reading.words
        if answer is Answer.ADD:
            return screens.added(name, reading, await library.add_words(*pack))
        if answer is Answer.REPLACE:
            send_old = partial(send_copy, interaction, say("packs.old_copy", pack=name), name)
            return screens.imported(name, reading, await library.replace(*pack, send_old))
        if taken := await library.create(*pack):
            return screens.NameTaken(taken.size, len(reading.words))
        return screens.imported(name, reading, None)

    async def _read(self, guild: int, job: _Import) -> Reading | ColumnQuestion:
        try:
            data = await job.file.read()
        except PASSING_FAULTS:
            raise Refusal(PackProblem.DOWNLOAD_FAILED) from None
        earlier = await self.services.library.check_room(guild, job.name)
        usual = earlier.language if earlier else self.services.language(guild)
        return await self.services.library.read(data, job.language, usual, job.column)

    def _ask(
        self, interaction: discord.Interaction, job: _Import, question: screens.Question
    ) -> ui.LayoutView:
        self._forget_old_imports(interaction)
        self._waiting[job.id] = _Waiting(job, question)
        return screens.ask(job.name, question, job.id)

    def _forget_old_imports(self, interaction: discord.Interaction) -> None:
        oldest = discord.utils.time_snowflake(interaction.created_at - _QUESTIONS_KEPT)
        self._waiting = {n: waiting for n, waiting in self._waiting.items() if n > oldest}
