"""What a format is unless it says otherwise: one leader at a time, and a score for each player."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from wordslam.clues.cards import Pack, Word
from wordslam.games.slam.events import Result
from wordslam.games.slam.piles import deal
from wordslam.games.slam.reference_clue import Pace
from wordslam.games.slam.roster import Player
from wordslam.games.slam.score import Score
from wordslam.games.slam.settings import Difficulty, Supply
from wordslam.games.slam.state import Explaining, Match
from wordslam.games.tally import RecordKind
from wordslam.games.venue import Team


class FormatRules:
    headcounts: range
    """How many players it is for at Start. With fewer than the least, the game pauses."""
    record: RecordKind

    teams: tuple[Team, ...] = (Team.BLUE,)
    """Those that have a board. Where there is one board, everyone is on Blue."""
    seconds: float | None = 120
    """A round's length. With None, the leaders may agree on a timer."""
    bot_leads = False
    """Nobody draws a guess card: the bot lays the word's reference clue."""
    pace = Pace()
    """How quickly it does."""
    shared_score = False
    """The players' points count together, and not against each other."""
    anyone_guesses = False
    """A guess needs no seat. Unless this is a run, a right one brings a seat with it."""
    is_run = False
    """There is no lobby and nothing to join, and only the host and moderators control it."""

    @property
    def has_teams(self) -> bool:
        return len(self.teams) > 1

    @property
    def against_best(self) -> bool:
        """Whether it is played against the same players' best score, so that nobody wins."""
        return not self.record.contest

    def pile_size(self, headcount: int) -> int:
        return 10

    def playable(self, pack: Pack) -> Sequence[Word]:
        return pack.words

    def count_playable(self, supply: Supply) -> int:
        return supply.words

    def dealt(
        self, match: Match, words: Sequence[Word], last_played: Mapping[str, float], rng: Random
    ) -> Match:
        """A new match with its guess piles."""
        return replace(match, piles=deal(words, match.difficulty, match.rounds, last_played, rng))

    def worth(self, phase: Explaining) -> int:
        """The points that a right guess scores now."""
        return 1

    def in_front(self, match: Match) -> list[Player]:
        """Those who would win if the game ended now."""
        score, players = match.score, match.roster.players
        most = max((score.points(player.id) for player in players), default=0)
        return [player for player in players if score.points(player.id) == most]

    def ends_early(self, match: Match) -> bool:
        """Whether it is over although the pile is not through."""
        return False

    def is_tied(self, match: Match) -> bool:
        """Whether a tiebreaker is to be played once the pile is through."""
        return False

    def tiebreak_leader(self, match: Match) -> Player | None:
        """Who must lead the tiebreaker, if it cannot be whoever is next."""
        return None

    def score_of(self, score: Score, user: int, guessed: Sequence[Result]) -> int:
        """What a player's statistics keep as their score. `guessed` are their own results."""
        return score.blue if self.shared_score else score.points(user)

    def rematch_level(self, match: Match) -> Difficulty | None:
        """The level just played, whether or not it was chosen."""
        return match.difficulty
