"""Has each bot make its moves in time. What it does is for `games.slam.bots` to say."""

import logging
import random
from contextlib import suppress
from dataclasses import dataclass, field

from wordslam.clues import guesser
from wordslam.clues.board import Board
from wordslam.errors import Refusal
from wordslam.games.moves import Move
from wordslam.games.slam import bots, panel_views, views
from wordslam.games.slam.roster import Player
from wordslam.games.slam.state import Match
from wordslam.steps import in_turns, wait_for_turn
from wordslam.tables.table import Change, Table, now
from wordslam_cogs.base import GameCog

log = logging.getLogger(__name__)

# Bots of one skill would otherwise all answer in the same instant, and Blue's always first.
_SLOWER_BY = (1.05, 1.4)
# A bot guesses no sooner than this after a new card.
_GLANCE_SECONDS = 2


@dataclass
class _Attention:
    """What a bot last saw on its board, and when it will guess."""

    turn: int | None = None
    board: Board | None = None
    since: float = 0
    guesses: int = 0
    """Since the board last changed."""
    guess_at: float | None = None

    def notice(self, turn: int, board: Board) -> bool:
        """True if the board has changed."""
        if (turn, board) == (self.turn, self.board):
            return False
        if turn != self.turn:
            self.guess_at = None
        self.turn, self.board, self.since, self.guesses = turn, board, now(), 0
        return True


@dataclass
class _Game:
    knowledge: guesser.Guesser
    attention: dict[int, _Attention] = field(default_factory=dict)


class BotPlayers(GameCog):
    async def cog_load(self) -> None:
        self._games: dict[Table, _Game] = {}
        self._turns = self.workers(self._play)
        self.services.tables.on_change.append(self._changed)

    def _changed(self, table: Table, change: Change) -> None:
        if isinstance(table.game, Match) and table.game.roster.bots:
            self._turns.schedule(table)

    async def _play(self, table: Table) -> float | None:
        match = table.game
        if not isinstance(match, Match) or match.ending or match.pause:
            self._games.pop(table, None)
            return None
        if table not in self._games:
            self._games[table] = _Game(await self._learn(table, match))
        due = [await self._act(table, self._games[table], bot) for bot in match.roster.bots]
        return min((at - now() + 0.01 for at in due if at), default=None)

    async def _learn(self, table: Table, match: Match) -> guesser.Guesser:
        """The packs' words and clues. They were allowed here at Start, so adult ones are too."""
        library = self.services.library
        try:
            pack = await library.choose(table.guild_id, match.packs, match.theme, adult=True)
        except Refusal:
            log.info("A pack of game %d is gone, so its bots know everyday words only", table.id)
            return await in_turns(guesser.prepare(match.language, ()))
        return await in_turns(guesser.prepare(match.language, pack.words))

    async def _act(self, table: Table, game: _Game, bot: Player) -> float | None:
        """Make the bot's move if it is due. Gives when to come back, unless the game changes."""
        attention = game.attention.setdefault(bot.id, _Attention())
        is_due, never = bool(attention.guess_at and attention.guess_at <= now()), frozenset[str]()
        if is_due:
            # Or else laying an open clue's cards for a bot would solve that clue.
            never = await self.services.library.unnameable(table.guild_id)
            # A guess weighs every word of the pack.
            await wait_for_turn()
        match = table.game
        if not isinstance(match, Match) or match.ending:
            return None
        bot = match.roster.require(bot.id)
        if isinstance(desk := panel_views.for_player(match, bot.id), panel_views.DeskView):
            racing = bot.bot if match.roster.people_leading else None
            attention.notice(desk.turn, desk.board)
            return await self._lead(table, bots.lead(bot.actor, desk, racing), attention.since)
        view = views.for_guesser(match, bot)
        if not (view and bot.bot):
            return None
        if attention.notice(view.turn, view.board):
            # Cards in quick succession must not put off a guess that it was about to make.
            fresh = self._after_thought(bot.bot, 0)
            attention.guess_at = min(
                max(attention.guess_at or fresh, now() + _GLANCE_SECONDS), fresh
            )
        if not view.board.words:
            attention.guess_at = None
        if is_due and attention.guess_at and attention.guess_at <= now():
            move = bots.guess(bot.actor, view, game.knowledge, bot.bot, never)
            attention.guesses += 1
            attention.guess_at = self._after_thought(bot.bot, attention.guesses) if move else None
            if move:
                await self._submit(table, move)
        return attention.guess_at

    async def _lead(self, table: Table, intent: bots.Intent | None, since: float) -> float | None:
        if intent and now() < (due := since + intent.seconds):
            return due
        if intent:
            await self._submit(table, intent.move)
        return None

    @staticmethod
    async def _submit(table: Table, move: Move) -> None:
        # Somebody else's move may have ended the round first.
        with suppress(Refusal):
            await table.submit(move)

    @staticmethod
    def _after_thought(skill: guesser.Skill, guesses: int) -> float:
        return now() + guesser.seconds_to_think(skill, guesses) * random.uniform(*_SLOWER_BY)
