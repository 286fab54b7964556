"""Three players: one leads, and scores with whichever of the others guesses the word."""

from wordslam.games.slam.formats.base import FormatRules, Ranking
from wordslam.games.tally import RecordKind


class Trio(FormatRules):
    headcounts = range(3, 4)
    record = RecordKind("trio", teaches_cards=True, listed_with="teams")

    def pile_size(self, headcount: int) -> int:
        return 15

    def is_tied(self, ranking: Ranking) -> bool:
        return self.tiebreak_leader(ranking) is not None

    def tiebreak_leader(self, ranking: Ranking) -> int | None:
        """The one who is not in the tie for first. If all are in it, they share the win."""
        tied = self.in_front(ranking)
        others = [user for user in ranking.in_play if user not in tied]
        return others[0] if others and len(tied) > 1 else None
