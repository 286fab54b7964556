"""What one person may see on their private panel.

Only `CardView` and `DeskView` hold a secret word, and only a leader who has looked gets one.
"""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from wordslam.clues.arranging import Arrangement
from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Level, Word
from wordslam.games.lifecycle import TimeLeft
from wordslam.games.slam import seen, spoken
from wordslam.games.slam.events import Progress, Result
from wordslam.games.slam.formats import Format
from wordslam.games.slam.roster import Player
from wordslam.games.slam.score import Score
from wordslam.games.slam.state import (
    Briefing,
    Explaining,
    Game,
    Heard,
    Lobby,
    Match,
    Over,
    Proposal,
)
from wordslam.games.slam.views import (
    LATEST_GUESSES,
    PublicView,
    TeamView,
    for_team,
    public,
    time_left,
)
from wordslam.games.venue import Team

_LATEST_BELOW_A_BOARD = 6


class CardView(Struct, frozen=True):
    turn: int
    progress: Progress
    team: Team
    level: Level
    words: tuple[str, ...]
    die: int
    rolled: int
    position: int
    ready: bool
    format: Format
    deck: Deck
    author: Player | None = None
    """The leader whose own word it is."""


class Guessed(Struct, frozen=True):
    team: Team
    text: str
    close: bool


class DeskView(Struct, frozen=True):
    turn: int
    progress: Progress
    team: Team
    paused: bool
    secret: Word
    deck: Deck
    cards: Arrangement
    time_left: TimeLeft | None
    proposal: Proposal | None
    proposals: int
    giving_up: frozenset[Team]
    guesses: tuple[Guessed, ...]
    format: Format
    guessers: tuple[Player, ...]
    said: bool = False

    @property
    def word(self) -> str:
        return self.secret.text

    @property
    def board(self) -> Board:
        return self.cards.board


class SeatView(Struct, frozen=True):
    """The panel of anyone who holds no word."""

    public: PublicView
    player: Player | None
    to_credit: tuple[Result, tuple[Player, ...]] | None = None
    """The round that they awarded, and who could have said its word."""
    watching: bool = False


class BoardsView(Struct, frozen=True):
    """The panel of a guesser on private boards, with one board, or of a spectator, with both."""

    score: Score
    boards: tuple[TeamView, ...]
    team: Team | None
    """None for a spectator."""
    waiting: bool
    """They have joined this team during the round, and guess from the next."""
    paused: bool
    guesses: tuple[Guessed, ...]
    """None is marked as close, which only leaders are told."""


PanelView: TypeAlias = CardView | DeskView | SeatView | BoardsView


def for_player(game: Game, user: int) -> PanelView:
    player = game.roster.get(user)
    if isinstance(game, Lobby):
        return SeatView(public(game), player)
    if (
        isinstance(phase := game.phase, Over)
        or player is None
        or not game.roster.leads(user)
        or user not in phase.seen
    ):
        return _without_word(game, user, player)
    shared = game.turn, game.progress, player.team
    if isinstance(phase, Briefing):
        return CardView(
            *shared,
            level=phase.word.level,
            words=tuple(word.text for word in phase.draw.card.words),
            die=phase.draw.die,
            rolled=phase.draw.position,
            position=phase.position,
            ready=user in phase.ready,
            format=game.format,
            deck=game.deck,
            author=game.roster.get(phase.author) if phase.author else None,
        )
    return DeskView(
        *shared,
        paused=game.pause is not None,
        secret=phase.word,
        deck=game.deck,
        cards=phase.sides[player.team],
        time_left=time_left(phase, game.pause),
        proposal=phase.timer if isinstance(phase.timer, Proposal) else None,
        proposals=phase.proposals,
        giving_up=phase.giving_up,
        guesses=_latest(phase.heard, LATEST_GUESSES),
        format=game.format,
        guessers=tuple(game.roster.guessers),
        said=phase.said is not None,
    )


def stays_open(game: Game, user: int) -> bool:
    """Whether this person's panel is to last from round to round."""
    if isinstance(game, Lobby) or game.ending:
        return False
    return game.keeps_panels_open if game.roster.get(user) else user in game.spectators


def _without_word(match: Match, user: int, player: Player | None) -> SeatView | BoardsView:
    if player:
        teams = [player.team] if match.private_boards else []
    else:
        teams = list(Team) if user in match.spectators else []
    live = filter(None, (for_team(match, team) for team in teams))
    boards = tuple(replace(board, overheard=(), bots_guessed=()) for board in live)
    if boards and isinstance(match.phase, Explaining) and not match.roster.leads(user):
        guesses = _latest(match.phase.heard, _LATEST_BELOW_A_BOARD)
        return BoardsView(
            match.score,
            boards,
            player.team if player else None,
            waiting=player is not None and not seen.may_guess(match, player),
            paused=match.pause is not None,
            guesses=tuple(replace(guess, close=False) for guess in guesses),
        )
    awarded = spoken.uncredited(match, user)
    to_credit = (awarded[0], tuple(awarded[1])) if awarded and awarded[1] else None
    return SeatView(public(match), player, to_credit, watching=user in match.spectators)


def _latest(guesses: Sequence[Heard], most: int) -> tuple[Guessed, ...]:
    """Each team's last few guesses, without repeats, oldest first."""
    latest: dict[tuple[Team, str], Guessed] = {}
    to_show = dict.fromkeys(Team, most)
    for heard in reversed(guesses):
        if to_show[heard.team] and (key := (heard.team, heard.text)) not in latest:
            latest[key] = Guessed(heard.team, heard.text, heard.close)
            to_show[heard.team] -= 1
    return tuple(reversed(latest.values()))
