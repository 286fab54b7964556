"""One player: the bot leads, and a word is worth more the fewer cards it takes."""

from collections.abc import Sequence

from wordslam.games.cards import Pack, Word
from wordslam.games.slam import reference_clue
from wordslam.games.slam.formats.base import FormatRules
from wordslam.games.slam.score import Score
from wordslam.games.slam.settings import Supply
from wordslam.games.slam.state import Explaining
from wordslam.games.tally import RecordKind


class Practice(FormatRules):
    headcounts = range(1, 2)
    record = RecordKind("practice", contest=False, ranked=False, players_lead=False)
    seconds = reference_clue.SECONDS
    bot_leads = True

    def playable(self, pack: Pack) -> Sequence[Word]:
        return reference_clue.words_with_one(pack)

    def count_playable(self, supply: Supply) -> int:
        return supply.clues

    def worth(self, phase: Explaining) -> int:
        return reference_clue.points(reference_clue.cards_laid(phase))

    def score_of(self, score: Score, user: int) -> int:
        return score.blue


RULES = Practice()
