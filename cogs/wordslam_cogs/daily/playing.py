"""/daily, and the buttons of its panel."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date, timedelta

import discord
from discord import app_commands, ui
from discord.utils import snowflake_time
from msgspec.structs import replace

from wordslam.clues.loading import load_language, start_loading
from wordslam.delivery.members import person_of
from wordslam.delivery.panels.private_messages import Handle
from wordslam.errors import Refusal
from wordslam.games.daily import play as rules
from wordslam.games.daily import views
from wordslam.games.daily.play import DailyWhy, Play
from wordslam.games.daily.puzzle import Puzzle
from wordslam.games.people import Person
from wordslam.screens import daily as screens
from wordslam.screens.daily import DailyVerb
from wordslam.screens.languages import speaking
from wordslam.screens.layout import NO_PINGS
from wordslam.screens.text import lines, say
from wordslam.store.daily import DAY_OVER
from wordslam_cogs.base import GameCog, Press, may_write, place
from wordslam_cogs.daily.choosing import fit_to_name, takes_long, words_of
from wordslam_cogs.error_handler import answered
from wordslam_cogs.replies import acknowledge, reply_privately

# A box that has stood open for longer is no guess that midnight interrupted.
_LONGEST_GUESSING = timedelta(minutes=15)


@dataclass
class _Sitting:
    """One player at today's words."""

    guild: int
    day: date
    player: Person
    puzzle: Puzzle
    play: Play
    news: str | None = None

    @property
    def view(self) -> views.PlayView:
        return views.for_player(self.puzzle, self.play)


class Daily(GameCog):
    async def cog_load(self) -> None:
        daily = self.services.daily
        self.services.schedule.handlers[DAY_OVER] = lambda due: daily.end_days(due.guild_id)
        self.services.on_press.update(
            {
                DailyVerb.PLAY: lambda press: self._open(press.interaction),
                DailyVerb.GUESS: self._ask_for_guess,
                DailyVerb.GUESSED: self._take_guess,
                DailyVerb.NEXT_CARD: lambda press: self._move(press, _next_card),
                DailyVerb.GIVE_UP: lambda press: self._move(press, _give_up),
                DailyVerb.SHARE: self._share,
            }
        )

    @app_commands.command(description="Guess today's three words, in private")
    @answered
    async def daily(self, interaction: discord.Interaction) -> None:
        await self._open(interaction)

    async def _open(self, interaction: discord.Interaction) -> None:
        async with self._sitting(interaction) as sitting:
            await reply_privately(interaction, await self._draw(sitting))

    async def _ask_for_guess(self, press: Press) -> None:
        interaction = press.interaction
        async with self._sitting(interaction) as sitting:
            if await self._is_current(press, sitting):
                form = screens.guess_form(sitting.day, sitting.view, interaction.id)
                await interaction.response.send_modal(form)

    async def _take_guess(self, press: Press) -> None:
        daily, (guild, _) = self.services.daily, place(press.interaction)
        day = await daily.last_day(guild, press.interaction.user.id)
        puzzle = day and await daily.puzzle(guild, day)
        if puzzle and start_loading(puzzle.deck.language):
            await acknowledge(press.interaction)
            await load_language(puzzle.deck.language)
        if news := await self._take_late_guess(press):
            async with self._sitting(press.interaction) as sitting:
                sitting.news = lines(news, say("daily.new_day"))
                await self._redraw(press, sitting)
        else:
            await self._move(press, _guess)

    async def _take_late_guess(self, press: Press) -> str | None:
        """A guess that was begun before midnight counts for its own day. Gives its outcome."""
        daily, interaction = self.services.daily, press.interaction
        user, (guild, _) = interaction.user, place(interaction)
        took = interaction.created_at - snowflake_time(int(press.control.detail))
        async with self.services.player_locks.of(user.id):
            # Once they have opened the next day, its panel has named the word.
            day = await daily.last_day(guild, user.id)
            if day is None or day >= await daily.today(guild) or took > _LONGEST_GUESSING:
                return None
            puzzle, play = await daily.playable(guild, day), await daily.play(guild, day, user.id)
            if not (puzzle and play):
                return None
            player, play = person_of(user), rules.catch_up(puzzle, play)
            sitting = _Sitting(guild, day, player, puzzle, play)
            if press.control.turn != screens.turn(day, sitting.view):
                return None
            _guess(press, sitting)
            await self._save(sitting)
            return screens.about_late_guess(day, sitting.view, sitting.news)

    async def _move(self, press: Press, move: Callable[[Press, _Sitting], None]) -> None:
        async with self._sitting(press.interaction) as sitting:
            if await self._is_current(press, sitting):
                move(press, sitting)
                await self._save(sitting)
                await self._redraw(press, sitting)

    async def _share(self, press: Press) -> None:
        interaction = press.interaction
        async with self._sitting(interaction) as sitting:
            if not await self._is_current(press, sitting):
                return
            if sitting.play.shared:
                raise Refusal(DailyWhy.ALREADY_SHARED)
            if not may_write(interaction):
                raise Refusal(DailyWhy.CANNOT_SHARE_HERE)
            streak = await self.services.daily.streak(sitting.guild, sitting.day, sitting.player.id)
            with speaking(
                self.services.language.about(sitting.guild, sitting.puzzle.deck.language)
            ):
                view = screens.shared(sitting.player.name, sitting.day, sitting.view, streak)
            await interaction.response.send_message(view=view, allowed_mentions=NO_PINGS)
            sitting.play = replace(sitting.play, shared=True)
            await self._save(sitting)

    async def _is_current(self, press: Press, sitting: _Sitting) -> bool:
        """A press that was meant for another word or day only brings its panel up to date."""
        turn = press.control.turn
        if turn == screens.turn(sitting.day, sitting.view):
            return True
        sitting.news = screens.why_outdated(turn, sitting.day, sitting.view)
        await self._redraw(press, sitting)
        return False

    @asynccontextmanager
    async def _sitting(self, interaction: discord.Interaction) -> AsyncIterator[_Sitting]:
        daily, user, (guild, _) = self.services.daily, interaction.user, place(interaction)
        if await takes_long(self.services, guild):
            await acknowledge(interaction)
        async with self.services.player_locks.of(user.id):
            day, player = await daily.today(guild), person_of(user)
            puzzle = await words_of(self.services, guild, day)
            start_loading(puzzle.deck.language)
            if play := await daily.play(guild, day, user.id):
                yield _Sitting(guild, day, player, puzzle, rules.catch_up(puzzle, play))
            else:
                play = await daily.begin(guild, day, player, puzzle)
                news = say("daily.erased") if play.results else None
                yield _Sitting(guild, day, player, puzzle, play, news)

    async def _save(self, sitting: _Sitting) -> None:
        await self.services.daily.save(sitting.guild, sitting.day, sitting.player, sitting.play)

    async def _redraw(self, press: Press, sitting: _Sitting) -> None:
        await Handle(press.interaction).answer(await self._draw(sitting), edit=True)

    async def _draw(self, sitting: _Sitting) -> ui.LayoutView:
        guild, day = sitting.guild, sitting.day
        if not sitting.play.is_over:
            left = None if sitting.play.words_used else await self._left_unfinished(sitting)
            return screens.panel(day, sitting.view, sitting.news, left)
        streak = await self.services.daily.streak(guild, day, sitting.player.id)
        midnight = self.services.servers.start_of(guild, day + timedelta(days=1))
        return screens.summary(day, sitting.view, sitting.news, streak, midnight.timestamp())

    async def _left_unfinished(self, sitting: _Sitting) -> screens.Recap | None:
        daily, guild, user = self.services.daily, sitting.guild, sitting.player.id
        if (day := await daily.last_day(guild, user, before=sitting.day)) is None:
            return None
        puzzle, play = await daily.puzzle(guild, day), await daily.play(guild, day, user)
        if not (puzzle and play):
            return screens.Recap(day, [], best=())
        left, language = rules.unfinished(puzzle, play), puzzle.deck.language
        return screens.Recap(day, await fit_to_name(self.services, guild, left, language), best=())


def _guess(press: Press, sitting: _Sitting) -> None:
    before = sitting.play
    sitting.play, judged = rules.guess(sitting.puzzle, before, press.value)
    # Under the next word's cards, it would seem to be about those.
    if sitting.play.results == before.results:
        sitting.news = screens.about_guess(press.value, judged)


def _next_card(press: Press, sitting: _Sitting) -> None:
    # A double tap, or a tap on an older panel, must not cost a card that was not asked for.
    if press.value == str(sitting.play.cards):
        sitting.play = rules.next_card(sitting.puzzle, sitting.play)


def _give_up(press: Press, sitting: _Sitting) -> None:
    sitting.play = rules.give_up(sitting.play)
