"""What each viewer may see. Screens are drawn from these, never from the state.

Only `CardView` and `DeskView` hold a secret word, and only a leader who has looked gets one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from msgspec import Struct

from wordslam.games.cards import Deck, Level, Word
from wordslam.games.lifecycle import Countdown, Ending, Pause, TimeLeft
from wordslam.games.people import is_user
from wordslam.games.slam import reference_clue, spoken
from wordslam.games.slam.board import Board
from wordslam.games.slam.events import Event, Outcome, Progress, Result
from wordslam.games.slam.formats import Format
from wordslam.games.slam.notation import Interpretation
from wordslam.games.slam.roster import Player, Roster
from wordslam.games.slam.score import Score
from wordslam.games.slam.settings import Difficulty, Settings
from wordslam.games.slam.state import Briefing, Explaining, Heard, Lobby, Match, Over
from wordslam.games.slam.state import Game as Game
from wordslam.games.slam.state import Proposal as Proposal
from wordslam.games.venue import Team, Venue

_LATEST = 12
_LATEST_OF_A_BOT = 5
# A board can go some seconds without an edit, so a burst of guesses is kept whole, within reason.
_UNSEEN_SECONDS, _MOST_OVERHEARD = 10, 30


class PublicView(Struct, frozen=True):
    venue: Venue
    roster: Roster
    settings: Settings
    difficulty: Difficulty
    rounds: int
    ending: Ending | None
    format: Format
    score: Score
    shortened: bool = False
    """The packs have too few words for the rounds that were wanted."""
    progress: Progress | None = None
    """None until Start."""
    pause: Pause | None = None
    log: tuple[Event, ...] = ()
    deck: Deck | None = None
    best: int | None = None
    solved: tuple[Result, ...] = ()
    """The rounds in which the word was guessed."""
    last: Result | None = None
    private_boards: bool = False
    bots_know_words: bool = True
    between_rounds: bool = False
    outdated_board: int | None = None
    """The turn whose finished boards must be blanked."""


class TeamView(Struct, frozen=True):
    turn: int
    progress: Progress
    team: Team
    deck: Deck
    board: Board
    opened: bool
    time_left: TimeLeft | None
    overheard: tuple[str, ...]
    format: Format
    leader: Player | None
    worth: int
    """In practice, the points that a right guess would score now."""
    cards_to_come: bool
    said: bool
    """The word has been said aloud, and the leader is naming who."""
    bots_guessed: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """The name and latest guesses of each bot on this team, as they write no messages."""


@dataclass(frozen=True)
class GuesserView:
    """All that a bot gets to guess from."""

    turn: int
    channel: int
    board: Board
    heard: tuple[str, ...]


@dataclass(frozen=True)
class CardView:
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


class Guessed(Struct, frozen=True):
    team: Team
    text: str
    close: bool


@dataclass(frozen=True)
class DeskView:
    turn: int
    progress: Progress
    team: Team
    paused: bool
    secret: Word
    deck: Deck
    board: Board
    turned: tuple[tuple[str, str], ...]
    """The cards that the latest change turned over, each as its old word and its new."""
    offer: Interpretation | None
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
    player: Player | None
    paused: bool


PanelView: TypeAlias = CardView | DeskView | SeatView | BoardsView


def public(game: Game) -> PublicView:
    shared = game.venue, game.roster, game.settings, game.difficulty, game.rounds, game.ending
    if isinstance(game, Lobby):
        score = Score(format=game.format).among(game.roster.players)
        shortened = game.rounds < game.rounds_wanted
        return PublicView(
            *shared,
            game.format,
            score,
            shortened,
            private_boards=game.private_boards,
            bots_know_words=not game.supply or game.supply.known_to_bots,
        )
    return PublicView(
        *shared,
        game.format,
        game.score,
        progress=game.progress,
        pause=game.pause,
        log=game.log,
        deck=game.deck,
        best=game.best,
        solved=tuple(r for r in game.results if r.outcome in (Outcome.GUESSED, Outcome.AWARDED)),
        last=next(reversed(game.results), None),
        private_boards=game.private_boards,
        between_rounds=not isinstance(game.phase, Explaining),
        outdated_board=game.outdated_board,
    )


def for_team(game: Game, team: Team) -> TeamView | None:
    if isinstance(game, Lobby) or not isinstance(phase := game.phase, Explaining):
        return None
    side = phase.sides[team]
    return TeamView(
        game.turn,
        game.progress,
        team,
        game.deck,
        side.board,
        side.opened,
        time_left=_time_left(phase, game.pause),
        overheard=overheard(game, team),
        bots_guessed=_bots_guessed(game, phase, team),
        format=game.format,
        leader=next((leader for leader in game.roster.leaders if leader.team is team), None),
        worth=game.rules.worth(phase),
        cards_to_come=game.rules.bot_leads and reference_clue.cards_to_come(phase),
        said=phase.said is not None,
    )


def overheard(game: Game, team: Team) -> tuple[str, ...]:
    """The other team's latest guesses, in this round or the one just ended."""
    if isinstance(game, Lobby) or isinstance(phase := game.phase, Over):
        return ()
    rivals, shown = team.other, list[str]()
    theirs = [heard for heard in phase.heard if heard.team is rivals]
    if game.private_boards:
        # What people type stands in the channel already.
        theirs = [heard for heard in theirs if not is_user(heard.player)]
    for heard in reversed(theirs):
        room = _MOST_OVERHEARD if theirs[-1].at - heard.at < _UNSEEN_SECONDS else _LATEST
        if len(shown) >= room:
            break
        if heard.text not in shown:
            shown.append(heard.text)
    return tuple(reversed(shown))


def for_guesser(game: Game, player: Player) -> GuesserView | None:
    if isinstance(game, Lobby) or not isinstance(phase := game.phase, Explaining):
        return None
    heard = tuple(guess.text for guess in phase.heard)
    return GuesserView(
        game.turn, game.venue.room(player.team), phase.sides[player.team].board, heard
    )


def _bots_guessed(
    match: Match, phase: Explaining, team: Team
) -> tuple[tuple[str, tuple[str, ...]], ...]:
    bots = [bot for bot in match.roster.bots if bot.team is team]
    each = ((bot.name, tuple(h.text for h in phase.heard if h.player == bot.id)) for bot in bots)
    return tuple((name, guesses[-_LATEST_OF_A_BOT:]) for name, guesses in each if guesses)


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
        )
    side = phase.sides[player.team]
    return DeskView(
        *shared,
        paused=game.pause is not None,
        secret=phase.word,
        deck=game.deck,
        board=side.board,
        turned=tuple(side.board.turned_since(side.earlier[-1], game.deck) if side.earlier else ()),
        offer=side.offer,
        time_left=_time_left(phase, game.pause),
        proposal=phase.timer if isinstance(phase.timer, Proposal) else None,
        proposals=phase.proposals,
        giving_up=phase.giving_up,
        guesses=_latest(phase.heard),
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
    boards = tuple(filter(None, (for_team(match, team) for team in teams)))
    if boards and not match.roster.leads(user):
        return BoardsView(match.score, boards, player, paused=match.pause is not None)
    awarded = spoken.uncredited(match, user)
    to_credit = (awarded[0], tuple(awarded[1])) if awarded and awarded[1] else None
    return SeatView(public(match), player, to_credit, watching=user in match.spectators)


def _time_left(phase: Explaining, pause: Pause | None) -> TimeLeft | None:
    running = not (pause or phase.said)
    return phase.timer.shown if isinstance(phase.timer, Countdown) and running else None


def _latest(guesses: Sequence[Heard]) -> tuple[Guessed, ...]:
    """Each team's last few guesses, without repeats, oldest first."""
    latest: dict[tuple[Team, str], Guessed] = {}
    room = dict.fromkeys(Team, _LATEST)
    for heard in reversed(guesses):
        if room[heard.team] and (key := (heard.team, heard.text)) not in latest:
            latest[key] = Guessed(heard.team, heard.text, heard.close)
            room[heard.team] -= 1
    return tuple(reversed(latest.values()))
