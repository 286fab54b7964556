"""What everyone, a team and a bot that guesses may see. None of it holds the word in play."""

from msgspec import Struct

from wordslam.clues.board import Board
from wordslam.clues.cards import Deck
from wordslam.games.lifecycle import Countdown, Ending, Pause, TimeLeft
from wordslam.games.slam.events import Event, Progress, Result
from wordslam.games.slam.formats import Format
from wordslam.games.slam.roster import Player, Roster
from wordslam.games.slam.score import Score
from wordslam.games.slam.settings import Difficulty, Settings
from wordslam.games.slam.state import Briefing, Explaining, Lobby, Match, Over
from wordslam.games.slam.state import Game as Game
from wordslam.games.venue import Team, Venue

LATEST_GUESSES = 12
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
    last: Result | None = None
    private_boards: bool = False
    bots_know_words: bool = True
    between_rounds: bool = False
    outdated_board: int | None = None
    """The turn whose finished boards must be blanked, as they show a timer or a deleted guess."""
    own_words: int | None = None
    """How many the players of a lobby have added. None where they can add none."""
    skip_turn: int | None = None
    """The turn, once one leader has been ready for so long that the other may be skipped."""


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
    """The points that a right guess would score now."""
    cards_to_come: bool
    said: bool
    """The word has been said aloud, and the leader is naming who."""
    bots_guessed: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """The name and latest guesses of each bot on this team, as they write no messages."""


class GuesserView(Struct, frozen=True):
    """All that a bot gets to guess from."""

    turn: int
    channel: int
    board: Board
    heard: tuple[str, ...]


def public(game: Game) -> PublicView:
    shared = game.venue, game.roster, game.settings, game.difficulty, game.rounds, game.ending
    if isinstance(game, Lobby):
        score = Score(format=game.format).among(game.roster.players)
        added = sum(game.roster.get(own.by) is not None for own in game.own_words)
        shortened = game.rounds < game.rounds_wanted
        return PublicView(
            *shared,
            game.format,
            score,
            shortened,
            private_boards=game.private_boards,
            bots_know_words=not game.supply or game.supply.known_to_bots,
            own_words=added if game.takes_own_words else None,
        )
    skippable = isinstance(game.phase, Briefing) and game.phase.skippable
    return PublicView(
        *shared,
        game.format,
        game.score,
        progress=game.progress,
        pause=game.pause,
        log=game.log,
        deck=game.deck,
        best=game.best,
        last=next(reversed(game.results), None),
        private_boards=game.private_boards,
        between_rounds=not isinstance(game.phase, Explaining),
        outdated_board=game.outdated_board,
        skip_turn=game.turn if skippable else None,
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
        time_left=time_left(phase, game.pause),
        overheard=overheard(game, team),
        bots_guessed=_bots_guessed(game, phase, team),
        format=game.format,
        leader=next((leader for leader in game.roster.leaders if leader.team is team), None),
        worth=game.rules.worth(side.board),
        cards_to_come=game.rules.cards_to_come(phase.word, side.board),
        said=phase.said is not None,
    )


def overheard(game: Game, team: Team) -> tuple[str, ...]:
    """The other team's latest guesses, in this round or the one just ended."""
    if isinstance(game, Lobby) or isinstance(phase := game.phase, Over):
        return ()
    rivals, shown = team.other, list[str]()
    theirs = [heard for heard in phase.heard if heard.team is rivals]
    for heard in reversed(theirs):
        most = _MOST_OVERHEARD if theirs[-1].at - heard.at < _UNSEEN_SECONDS else LATEST_GUESSES
        if len(shown) >= most:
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


def time_left(phase: Explaining, pause: Pause | None) -> TimeLeft | None:
    running = not (pause or phase.said)
    return phase.timer.shown if isinstance(phase.timer, Countdown) and running else None
