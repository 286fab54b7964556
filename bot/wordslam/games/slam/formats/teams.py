"""Four or more: two teams race for the same word."""

from wordslam.games.slam.formats.base import FormatRules
from wordslam.games.slam.roster import MAX_PLAYERS, Player
from wordslam.games.slam.state import Match
from wordslam.games.tally import RecordKind
from wordslam.games.venue import Team


class Teams(FormatRules):
    headcounts = range(4, MAX_PLAYERS + 1)
    record = RecordKind("teams", teaches_cards=True)
    teams = tuple(Team)
    seconds = None

    def pile_size(self, headcount: int) -> int:
        return 21 if headcount <= 5 else 25

    def in_front(self, match: Match) -> list[Player]:
        return match.roster.members(ahead) if (ahead := match.score.ahead) else []

    def is_tied(self, match: Match) -> bool:
        return match.score.ahead is None


RULES = Teams()
