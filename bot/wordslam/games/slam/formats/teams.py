"""Four or more: two teams race for the same word."""

from collections.abc import Sequence

from wordslam.games.people import Person
from wordslam.games.slam.formats.base import FormatRules, Ranking
from wordslam.games.tally import RecordKind
from wordslam.games.venue import Team, Venue


class Teams(FormatRules):
    headcounts = range(4, 41)
    record = RecordKind("teams", teaches_cards=True)
    teams = tuple(Team)
    seconds = None
    seconds_before_bots_start = 6
    """Whoever led the last round has to change channel."""

    def side(self, team: Team | None) -> Team | None:
        return team

    def keeps_panels_open(self, venue: Venue) -> bool:
        """Without channels of their own, the teams see their boards there."""
        return not venue.rooms

    def pile_size(self, headcount: int) -> int:
        return 21 if headcount <= 5 else 25

    def with_own_points(self, people: Sequence[Person]) -> Sequence[Person]:
        return ()

    def in_front(self, ranking: Ranking) -> Sequence[int]:
        return ranking.team_ahead or ()

    def is_tied(self, ranking: Ranking) -> bool:
        return ranking.team_ahead is None
