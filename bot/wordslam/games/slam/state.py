"""A game at one moment. This is also the saved format: see docs/architecture.md before changing it.

    Lobby ─Start→ Briefing ─Ready→ Explaining ─result→ Briefing … → Over

While a match runs unpaused, it has the players that its format needs, and no guesser is in `seen`.
In the formats where the bot leads, there is no Briefing.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from wordslam.clues.arranging import Arrangement
from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Word
from wordslam.clues.themes import Theme
from wordslam.games.lifecycle import Countdown, Ending, Gathering, Pause
from wordslam.games.people import OwnWord, Person
from wordslam.games.slam.events import Event, GameOver, HandedOver, Progress, Result, Undone
from wordslam.games.slam.formats import Format
from wordslam.games.slam.formats.base import Deal, FormatRules, Ranking
from wordslam.games.slam.piles import Draw, Piles
from wordslam.games.slam.roster import Player, Roster
from wordslam.games.slam.score import Score
from wordslam.games.slam.settings import INTRO_ROUNDS, Difficulty, Settings, Supply
from wordslam.games.venue import Boards, Team, Venue


class Heard(Struct, frozen=True):
    """A guess that did not win. It is never saved."""

    player: int
    team: Team
    text: str
    close: bool
    at: float
    message: int = 0


class Briefing(Struct, frozen=True, tag=True):
    """The leaders look at the guess card."""

    draw: Draw
    position: int
    since: float
    seen: frozenset[int] = frozenset()
    """Who has been shown the word."""
    ready: frozenset[int] = frozenset()
    reminded: bool = False
    skippable: bool = False
    """One has been ready for so long that any player may skip the other."""
    heard: tuple[Heard, ...] = ()
    """The guesses of the round just ended, the last of which are shown with its result."""
    own_word: tuple[OwnWord, ...] = ()
    """Where a leader's own word is on the card: that word, once for each leader who added it."""

    @property
    def word(self) -> Word:
        return self.draw.card.words[self.position]

    @property
    def authors(self) -> set[int]:
        """Who knows a word of the card without having looked."""
        return {own.by for own in self.own_word}

    @property
    def author(self) -> int | None:
        """Whose own word is the one to be played. The leaders may have picked another."""
        return next((own.by for own in self.own_word if own.text == self.word.text), None)

    def called_at(self, now: float) -> Self:
        """With the leaders' time to get ready started afresh."""
        return replace(self, since=now, reminded=False, skippable=False)


class Proposal(Struct, frozen=True, tag=True):
    """A leader has asked for the timer, which starts unless the other objects in time."""

    by: Team
    starts: float

    def delayed(self, seconds: float) -> "Proposal":
        return Proposal(self.by, self.starts + seconds)


class Shown(Struct, frozen=True, omit_defaults=True):
    """What one person has been shown of a round."""

    word: bool = False
    boards: frozenset[Team] = frozenset()


class Explaining(Struct, frozen=True, tag=True):
    """The leaders place cards and the teams guess."""

    word: Word
    seen: frozenset[int]
    sides: dict[Team, Arrangement]
    timer: Proposal | Countdown | None = None
    proposals: int = 0
    giving_up: frozenset[Team] = frozenset()
    warned: frozenset[int] = frozenset()
    heard: tuple[Heard, ...] = ()
    started: float | None = None
    """Moved on by each pause, so that the time since is time played."""
    recalled: float | None = None
    """When the leaders were called back to an idle round, until one of them comes."""
    earlier_messages: frozenset[int] = frozenset()
    """The ids of the messages that held the last round's guesses, in case one is deleted. Not
    saved."""
    said: float | None = None
    """When a lone leader pressed They said it. The round is over but for naming who."""
    shown: dict[str, Shown] = {}
    """By fingerprint, for each person who has left, changed team or been erased in this round."""
    author: Person | None = None
    """Who added the word in the lobby."""

    @property
    def board(self) -> Board:
        """Blue's, which is the only one where there are no teams."""
        return self.sides[Team.BLUE].board

    def with_board(self, board: Board) -> Self:
        """With the cards that the format has laid."""
        if board == self.board:
            return self
        return replace(self, sides={Team.BLUE: Arrangement(board, opened=True)})


class Over(Struct, frozen=True, tag=True):
    ending: Ending


class _Agreed:
    """What the lobby and the match both read off their settings."""

    __slots__ = ()
    settings: Settings

    @property
    def packs(self) -> tuple[str, ...]:
        return self.settings.packs

    @property
    def theme(self) -> Theme | None:
        return self.settings.theme


class Lobby(Gathering[Roster], _Agreed, frozen=True, tag=True):
    settings: Settings
    first_game: bool
    supply: Supply | None = None
    own_words: tuple[OwnWord, ...] = ()
    takes_own_words: bool = True

    def restored(self) -> Self:
        return replace(self, own_words=())

    @property
    def language(self) -> str | None:
        """None in a lobby that an earlier release opened."""
        return self.supply.language if self.supply else None

    @property
    def format(self) -> Format:
        return Format.of(self.roster.headcount)

    @property
    def difficulty(self) -> Difficulty:
        default = Difficulty.INTRO if self.first_game else Difficulty.EASY
        return self.settings.difficulty or default

    @property
    def private_boards(self) -> bool:
        """Whether teams would play on private boards, by choice or for want of channels."""
        return self.settings.boards is Boards.PRIVATE or not self.venue.has_rooms

    @property
    def wants_rooms(self) -> bool:
        """Whether a game that started now would give each team a channel or a thread."""
        return self.format.rules.has_teams and not self.private_boards

    @property
    def peekers(self) -> list[Player]:
        """The players who could read both teams' channels."""
        return [player for player in self.roster.players if self.wants_rooms and player.sees_both]

    @property
    def must_ask_about_boards(self) -> bool:
        """An admin who has mapped team channels has chosen those."""
        return self.settings.boards is None and self.venue.threads and bool(self.peekers)

    @property
    def rounds_wanted(self) -> int:
        usual = self.format.rules.pile_size(self.roster.headcount)
        return self.settings.rounds or (
            INTRO_ROUNDS if self.difficulty is Difficulty.INTRO else usual
        )

    @property
    def rounds(self) -> int:
        if self.supply is None:
            return self.rounds_wanted
        return min(self.rounds_wanted, self.format.rules.count_playable(self.supply))


class Match(Struct, _Agreed, frozen=True, tag=True, dict=True):
    venue: Venue
    roster: Roster
    settings: Settings
    difficulty: Difficulty
    rounds: int
    deck: Deck
    piles: Piles
    phase: Briefing | Explaining | Over
    touched: float
    turn: int = 0
    """Counts the cards drawn. Controls name it, so one from an earlier card does nothing."""
    pause: Pause | None = None
    log: tuple[Event, ...] = ()
    best: int | None = None
    """The score to beat: these players' best, that of `best_of`, or the channel's longest run."""
    best_of: int | None = None
    """Whose best that is, where each player has a score of their own."""
    spectators: frozenset[int] = frozenset()
    """People without a seat who have been shown both boards of this round."""
    panels: frozenset[int] = frozenset()
    """Whose panel stays open from round to round. Not saved, as no panel outlives a restart."""
    asked_to_open: frozenset[int] = frozenset()
    """Who has been pinged for having no panel. Not saved either."""
    outdated_board: int | None = None
    """The latest turn whose finished boards would still show a timer or a deleted guess."""
    own_words: tuple[OwnWord, ...] = ()
    """Those that are yet to be played."""
    could_score: dict[Team, tuple[int, ...]] = {}
    """Whose guess counted in the last result's round. Only they can be credited afterwards."""

    @property
    def language(self) -> str:
        return self.deck.language

    @property
    def private_boards(self) -> bool:
        return self.rules.has_teams and not self.venue.rooms

    @property
    def keeps_panels_open(self) -> bool:
        """Whether the players' panels last from round to round."""
        return self.rules.keeps_panels_open(self.venue)

    @property
    def format(self) -> Format:
        return self.roster.format

    @property
    def rules(self) -> FormatRules:
        return self.roster.rules

    @property
    def ending(self) -> Ending | None:
        return self.phase.ending if isinstance(self.phase, Over) else None

    @cached_property
    def results(self) -> list[Result]:
        results = []
        for event in self.log:
            if isinstance(event, Result):
                results.append(event)
            elif isinstance(event, HandedOver):
                results[-1] = event.result
            elif isinstance(event, Undone):
                results.pop()
        return results

    @property
    def open_result(self) -> Result | None:
        """The latest result, which can still be undone or added to. None straight after an undo."""
        last = next((e for e in reversed(self.log) if isinstance(e, Result | Undone)), None)
        return self.results[-1] if isinstance(last, Result) else None

    @property
    def winners(self) -> tuple[Player, ...]:
        """Nobody wins a game that is played against a best score."""
        over = next((e for e in reversed(self.log) if isinstance(e, GameOver)), None)
        return over.winners if over and self.ending and not self.rules.against_best else ()

    def could_have_scored(self, team: Team) -> list[Player]:
        """In the last result's round, of those who are still here."""
        return [p for p in self.roster.players if p.id in self.could_score.get(team, ())]

    @cached_property
    def score(self) -> Score:
        return self.score_after(self.results)

    @property
    def ranking(self) -> Ranking:
        score, roster = self.score, self.roster
        return Ranking(
            {player.id: score.points(player.id) for player in roster.players},
            [player.id for player in roster.in_play],
            [player.id for player in roster.members(score.ahead)] if score.ahead else None,
        )

    def score_after(self, results: list[Result]) -> Score:
        score = results[-1].score if results else Score(format=self.format)
        return score.among(self.roster.players)

    @property
    def next_settings(self) -> Settings:
        """Those of a rematch, which has as many rounds, whether or not they were chosen."""
        level = self.rules.rematch_level(self.difficulty, self.settings.difficulty)
        return replace(self.settings, difficulty=level, rounds=self.rounds)

    @property
    def progress(self) -> Progress:
        return Progress(len(self.results) + 1, self.rounds)

    def dealt(self, words: Sequence[Word], last_played: Mapping[str, float], rng: Random) -> Self:
        deal = Deal(words, self.difficulty, self.settings.difficulty, self.rounds, last_played, rng)
        piles, difficulty = self.rules.deal(deal)
        return replace(self, piles=piles, difficulty=difficulty)

    def announce(self, *events: Event) -> Self:
        return replace(self, log=(*self.log, *events))


Game: TypeAlias = Lobby | Match
