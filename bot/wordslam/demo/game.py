"""The course of the demo: the lobby, then rounds in turns until the bot names a winner."""

import asyncio
import re
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import simcord

from wordslam import private_api
from wordslam.app import create_bot
from wordslam.config import Config
from wordslam.demo.person import Person
from wordslam.demo.players import Scripted, Seat, Vocabulary
from wordslam.demo.reading import Screen, seen_by
from wordslam.demo.terminal import Quit, Terminal
from wordslam.games.slam.settings import Settings
from wordslam.packs import bundled
from wordslam.process import installation

_ROUNDS = 3
_SECONDS_A_TURN = 6
_YOU = "Badger"
_SCRIPTED = ("Otter", "Heron", "Lynx")
_SCORE = re.compile(r"Blue \d+ – \d+ Orange")


def play(*, auto: bool) -> None:
    private_api.silence_voice_warnings()
    with TemporaryDirectory() as folder:
        asyncio.run(_play(Config(Path(folder) / "demo.db", edit_interval=0), auto=auto))


async def _play(settings: Config, *, auto: bool) -> None:
    bot = create_bot(settings)
    try:
        async with simcord.run(bot) as env:
            await Demo(env, await _open_table(env), auto=auto).play()
    finally:
        await bot.close()


async def _open_table(env: simcord.Env) -> list[Seat]:
    guild = env.create_guild("Game night")
    home = guild.create_text_channel("games")
    host, *guests = members = [guild.add_member(env.create_user(n)) for n in (_YOU, *_SCRIPTED)]
    lobby = (await host.slash(home, "slam", level="easy", rounds=_ROUNDS)).response
    assert lobby is not None
    for guest in guests:
        await guest.click(lobby, label="Join")
    await host.click(lobby, label="Start")
    # Join seats each player on the smaller team, so they alternate.
    return [Seat(member, home, home.threads[i % 2]) for i, member in enumerate(members)]


class Demo:
    """Shows what the first seat sees, and lets the person play it unless `auto` is set."""

    def __init__(self, env: simcord.Env, seats: list[Seat], *, auto: bool) -> None:
        pack = bundled.load(Settings().packs[0])
        vocabulary, rng = Vocabulary(pack), Random()
        self._env = env
        self._me = seats[0]
        self._players = [Scripted(seat, vocabulary, rng) for seat in seats]
        self._terminal = Terminal()
        self._terminal.names = {seat.member.mention: seat.member.name for seat in seats}
        self._person = None if auto else Person(env, self._me, self._terminal, pack.deck)

    async def play(self) -> None:
        me, _, mate, _ = (player.seat.member.name for player in self._players)
        self._terminal.frame(
            "Word Slam",
            "Two leaders explain the same secret word with cards alone, and the first team to "
            f"guess it scores.\n🔵 Blue: **{me}** and **{mate}**, against two scripted rivals."
            + (f"\nYou are **{me}**. /quit leaves." if self._person else ""),
        )
        try:
            while "Rematch" not in self._announced()[-1].buttons:
                await self._round()
        except Quit:
            await self._me.member.slash(self._me.home, "game stop")
        ending = self._announced()[-1].text.removeprefix("## Game over\n").splitlines()
        score = next(line for line in ending if _SCORE.search(line))
        self._terminal.frame("Game over", "\n".join(line for line in ending if line != score))
        self._terminal.frame(
            "Next: play it with friends",
            f"Run **{installation.command('setup')}** to put the bot on your Discord server.\n"
            "There, **/slam** opens this game, and **/split** another.",
            "green",
        )
        # The score is the last line, for scripts that run the demo as a check.
        self._terminal.tell(score)

    async def _round(self) -> None:
        call = self._announced()[-1]
        self._terminal.tell("\n" + "  ".join(re.findall(r"^## .*|.* leads .*", call.text, re.M)))
        leaders = [p for p in self._players if f"{p.seat.member.mention} leads" in call.text]
        guessers = [player for player in self._players if player not in leaders]
        for leader in leaders:
            await leader.seat.member.click(call.message, label="Open my cards")
            await leader.seat.press("Ready")
        for guesser in guessers:
            guesser.tried.clear()

        for turn in count():
            for player in (*leaders, *guessers):
                if player in leaders:
                    await self._lead(player, turn, leaders)
                else:
                    await self._guess(player, turn)
                if result := self._result_since(call):
                    self._terminal.frame("Result", result.text, "green")
                    return
            await self._env.advance_time(_SECONDS_A_TURN)

    async def _lead(self, player: Scripted, turn: int, leaders: list[Scripted]) -> None:
        panel = player.seat.panel()
        assert panel is not None
        assert panel.secret is not None
        if not (self._person and player.seat is self._me):
            await player.lead(turn, panel.secret)
        elif not await self._person.lead(turn, panel.secret):
            for leader in leaders:
                await leader.seat.press("Give up")

    async def _guess(self, player: Scripted, turn: int) -> None:
        mine = player.seat.room.id == self._me.room.id
        if mine:
            board = self._me.board().text.splitlines()
            self._terminal.frame(
                "Blue's board", "\n".join(r for r in board if "Type as" not in r), "blue"
            )
        if self._person and player.seat is self._me:
            await self._person.guess(turn)
            return
        # Scripted players miss on purpose at first, except when the person leads them.
        led_by_person = mine and self._person is not None
        if (word := await player.guess(turn, doubtful=not led_by_person)) and mine:
            self._terminal.tell(f"  **{player.seat.member.name}:** {word}")

    def _announced(self) -> list[Screen]:
        return [s for s in seen_by(self._me.member, self._me.home) if not s.message.flags.ephemeral]

    def _result_since(self, call: Screen) -> Screen | None:
        later = (screen for screen in self._announced() if screen.message.id > call.message.id)
        return next((screen for screen in later if _SCORE.search(screen.text)), None)
