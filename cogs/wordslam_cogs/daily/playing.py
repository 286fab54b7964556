"""/daily, and the buttons of its panel."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from weakref import WeakValueDictionary

import discord
from discord import app_commands, ui
from msgspec.structs import replace

from wordslam.games.daily import play as rules
from wordslam.games.daily import puzzle as puzzles
from wordslam.games.daily import views
from wordslam.games.daily.play import Play, Why
from wordslam.games.daily.puzzle import Puzzle
from wordslam.games.people import Person
from wordslam.games.refusal import Refusal
from wordslam.packs import bundled
from wordslam.screens import daily as screens
from wordslam.screens.daily import Verb
from wordslam.screens.languages import speaking
from wordslam.screens.layout import NO_PINGS
from wordslam.screens.text import say
from wordslam_cogs.base import GameCog, Press, Services, place
from wordslam_cogs.error_handler import answered
from wordslam_cogs.hosting import default_packs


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
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._locks: WeakValueDictionary[tuple[int, ...], asyncio.Lock] = WeakValueDictionary()

    async def cog_load(self) -> None:
        self.services.on_press.update(
            {
                Verb.PLAY: lambda press: self._open(press.interaction),
                Verb.GUESS: self._ask_for_guess,
                Verb.GUESSED: lambda press: self._move(press, _guess),
                Verb.NEXT_CARD: lambda press: self._move(press, _next_card),
                Verb.GIVE_UP: lambda press: self._move(press, _give_up),
                Verb.SHARE: self._share,
            }
        )

    @app_commands.command(description="Guess today's three words, in private")
    @answered
    async def daily(self, interaction: discord.Interaction) -> None:
        await self._open(interaction)

    async def _open(self, interaction: discord.Interaction) -> None:
        async with self._sitting(interaction) as sitting:
            await interaction.response.send_message(view=await self._draw(sitting), ephemeral=True)

    async def _ask_for_guess(self, press: Press) -> None:
        interaction = press.interaction
        async with self._sitting(interaction) as sitting:
            if await self._is_current(press, sitting):
                form = screens.guess_form(sitting.day, sitting.view, interaction.id)
                await interaction.response.send_modal(form)

    async def _move(self, press: Press, move: Callable[[Press, _Sitting], None]) -> None:
        async with self._sitting(press.interaction) as sitting:
            if await self._is_current(press, sitting):
                move(press, sitting)
                await self._save(sitting)
                await press.interaction.response.edit_message(view=await self._draw(sitting))

    async def _share(self, press: Press) -> None:
        interaction = press.interaction
        async with self._sitting(interaction) as sitting:
            if not await self._is_current(press, sitting):
                return
            if sitting.play.shared:
                raise Refusal(Why.ALREADY_SHARED)
            if not _may_write(interaction):
                raise Refusal(Why.CANNOT_SHARE_HERE)
            streak = await self.services.daily.streak(sitting.guild, sitting.day, sitting.player.id)
            with speaking(self.services.dispatcher.language(sitting.guild)):
                view = screens.shared(sitting.player.name, sitting.day, sitting.view, streak)
            await interaction.response.send_message(view=view, allowed_mentions=NO_PINGS)
            sitting.play = replace(sitting.play, shared=True)
            await self._save(sitting)

    async def _is_current(self, press: Press, sitting: _Sitting) -> bool:
        """A press that was meant for another word or day only brings its panel up to date."""
        turn = press.control.turn
        if turn == screens.turn(sitting.day, sitting.view):
            return True
        sitting.news = say(
            "daily.moved_on" if screens.is_of_day(turn, sitting.day) else "daily.new_day"
        )
        await press.interaction.response.edit_message(view=await self._draw(sitting))
        return False

    @asynccontextmanager
    async def _sitting(self, interaction: discord.Interaction) -> AsyncIterator[_Sitting]:
        """A player's presses take turns, so that two at once cannot share one try."""
        daily, user, (guild, _) = self.services.daily, interaction.user, place(interaction)
        async with self._lock(guild, user.id):
            day = await daily.today(guild)
            puzzle = await daily.puzzle(guild, day) or await self._first_played(guild, day)
            play = await daily.play(guild, day, user.id)
            yield _Sitting(guild, day, Person(user.id, user.display_name), puzzle, play)

    async def _first_played(self, guild: int, day: date) -> Puzzle:
        async with self._lock(guild):
            if (puzzle := await self.services.daily.puzzle(guild, day)) is None:
                puzzle = await self._choose(guild)
                await self.services.daily.set_words(guild, day, puzzle)
            return puzzle

    async def _choose(self, guild: int) -> Puzzle:
        """From the server's default packs or, if they have too few clues, the classic one."""
        services = self.services
        classic = bundled.classic(services.dispatcher.language(guild))
        last_played = await services.tables.last_played(guild)
        for names in (default_packs(services, guild), [classic]):
            with suppress(Refusal):
                pack = await services.library.choose(guild, names, adult=False)
                if puzzle := await asyncio.to_thread(puzzles.choose, pack, last_played, Random()):
                    return puzzle
        raise Refusal(Why.NO_DAILY_WORDS)

    async def _save(self, sitting: _Sitting) -> None:
        await self.services.daily.save(sitting.guild, sitting.day, sitting.player, sitting.play)

    async def _draw(self, sitting: _Sitting) -> ui.LayoutView:
        guild, day = sitting.guild, sitting.day
        if not sitting.play.is_over:
            return screens.panel(day, sitting.view, sitting.news)
        streak = await self.services.daily.streak(guild, day, sitting.player.id)
        midnight = self.services.servers.start_of(guild, day + timedelta(days=1))
        return screens.summary(day, sitting.view, sitting.news, streak, midnight.timestamp())

    def _lock(self, *key: int) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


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


def _may_write(interaction: discord.Interaction) -> bool:
    may, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    return may.send_messages_in_threads if in_thread else may.send_messages
