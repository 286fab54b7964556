"""Two players lead by turns, for one shared score."""

from wordslam.games.slam.formats.base import FormatRules
from wordslam.games.tally import RecordKind


class Coop(FormatRules):
    headcounts = range(2, 3)
    record = RecordKind("coop", contest=False, teaches_cards=True)
    shared_score = True
