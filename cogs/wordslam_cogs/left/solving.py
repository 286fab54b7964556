"""Solving a left clue, and keeping its word."""

from msgspec.structs import replace

from wordslam.clues import notation
from wordslam.delivery.members import person_of
from wordslam.delivery.panels.private_messages import Handle
from wordslam.errors import Refusal
from wordslam.games import left as rules
from wordslam.games.left import LeftClue, LeftWhy, Stage, Tries
from wordslam.games.venue import Venue
from wordslam.packs import clues
from wordslam.screens import left as screens
from wordslam.screens.daily import about_guess
from wordslam.screens.left import LeftVerb
from wordslam.screens.text import say, word
from wordslam.store import left_clues
from wordslam.tables.table import now
from wordslam_cogs.base import GameCog, Press, place
from wordslam_cogs.left import access
from wordslam_cogs.replies import reply_privately

OUR_PACK = "ours"


class SolvingClues(GameCog):
    async def cog_load(self) -> None:
        self.services.on_press.update(
            {
                LeftVerb.NEXT: self._show_next,
                LeftVerb.ANY: self._show_any,
                LeftVerb.GUESS: self._ask_for_guess,
                LeftVerb.GUESSED: self._take_guess,
                LeftVerb.KEEP: self._keep_word,
            }
        )

    async def _show_next(self, press: Press) -> None:
        await self._show(press, *await self._attempt(press, press.control.turn))

    async def _show_any(self, press: Press) -> None:
        if left := await access.next_clue(self.services, press.interaction):
            view = screens.solving_panel(*await self._attempt(press, left.id), news=None)
        else:
            view = screens.nothing_to_solve()
        await reply_privately(press.interaction, view)

    async def _ask_for_guess(self, press: Press) -> None:
        left, tries = await self._attempt(press, press.control.turn)
        if tries.is_over:
            await self._show(press, left, tries)
        else:
            form = screens.guess_form(left, tries, press.interaction.id)
            await press.interaction.response.send_modal(form)

    async def _take_guess(self, press: Press) -> None:
        services, user = self.services, press.interaction.user
        async with services.player_locks.of(user.id):
            left, before = await self._attempt(press, press.control.turn)
            if before.is_over:
                await self._show(press, left, before)
                return
            after, judged = rules.guess(left.clue, before, press.value)
            by, today = person_of(user), await services.daily.today(left.guild_id)
            points = await left_clues.save_tries(services.db, left, by, before, after, today, now())
            services.schedule.wake()
            await self._show(press, left, after, about_guess(press.value, judged), points)

    async def _attempt(self, press: Press, clue_id: int) -> tuple[LeftClue, Tries]:
        services, interaction = self.services, press.interaction
        left = await left_clues.load(services.db, place(interaction)[0], clue_id)
        if left is None or not left.is_open(now()):
            raise Refusal(LeftWhy.CLUE_OVER)
        if await access.is_forbidden(services, left):
            await services.schedule.put(left_clues.post_due(left, now()))
            raise Refusal(LeftWhy.CLUE_OVER)
        access.require_adult(interaction, needed=left.clue.adult)
        if left.author.id == interaction.user.id:
            raise Refusal(LeftWhy.OWN_CLUE)
        if (tries := await left_clues.tries(services.db, left.id, interaction.user.id)) is None:
            raise Refusal(LeftWhy.TRIED_BEFORE_ERASING)
        return left, tries

    async def _show(
        self,
        press: Press,
        left: LeftClue,
        tries: Tries,
        news: str | None = None,
        points: int | None = None,
    ) -> None:
        """In the private message that was pressed. A press on the post gets a new one."""
        interaction = press.interaction
        if tries.is_over:
            next_clue = await access.next_clue(self.services, interaction)
            view = screens.done(left, tries, points, next_clue)
        else:
            view = screens.solving_panel(left, tries, news)
        is_private = bool(interaction.message and interaction.message.flags.ephemeral)
        await Handle(interaction).answer(view, edit=is_private)

    async def _keep_word(self, press: Press) -> None:
        services, interaction = self.services, press.interaction
        guild, channel = place(interaction)
        if not services.actor(interaction, Venue.one_channel(channel)).moderator:
            raise Refusal(LeftWhy.NOT_KEEPER)
        left = await left_clues.load(services.db, guild, press.control.turn)
        if (
            left is None
            or left.stage in (Stage.OPEN, Stage.WITHDRAWN)
            or not left.clue.may_join_pack
        ):
            raise Refusal(LeftWhy.CLUE_OVER)
        answer, language = left.clue.word, left.clue.deck.language
        if why := await access.why_not(services, guild, answer, language, own=True):
            raise Refusal(why)
        await interaction.response.defer(ephemeral=True, thinking=True)
        clue = clues.spelled_out(notation.write(left.clue.board), language)
        added = await services.library.add_words(
            guild, OUR_PACK, language, [replace(answer, clue=clue)]
        )
        key = "left.word_kept" if added.new else "left.word_was_kept"
        await reply_privately(interaction, say(key, word=word(answer.text), pack=OUR_PACK))
