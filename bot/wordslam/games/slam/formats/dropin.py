"""A run: the bot leads, anyone in the channel guesses, and the words grow harder."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from wordslam.clues.cards import Level, Word
from wordslam.games.slam import piles, runs
from wordslam.games.slam.events import Result
from wordslam.games.slam.formats.base import FormatRules
from wordslam.games.slam.formats.practice import BotLeads
from wordslam.games.slam.reference_clue import Pace
from wordslam.games.slam.score import Score
from wordslam.games.slam.settings import Difficulty
from wordslam.games.slam.state import Match
from wordslam.games.tally import DROP_IN

_WORDS_A_LEVEL = 5
_LADDER = (Level.BEGINNER, *Level)
"""A run climbs it from the step of its difficulty, and stays on the last."""
_FIRST_STEP = {Difficulty.INTRO: 0, Difficulty.EXPERIENCED: 2, Difficulty.EXPERT: 3}


class Run(FormatRules):
    """What runs share, whoever leads them."""

    headcounts = range(0)
    record = DROP_IN
    anyone_guesses = True
    is_run = True
    words_per_card = 1

    def pile_size(self, headcount: int) -> int:
        """The pile is saved at every move, which is why a run has an end at all."""
        return 200 // self.words_per_card

    def dealt(
        self, match: Match, words: Sequence[Word], last_played: Mapping[str, float], rng: Random
    ) -> Match:
        ladder = _LADDER[_FIRST_STEP.get(match.difficulty, 1) :]
        levels = [ladder[min(n // _WORDS_A_LEVEL, len(ladder) - 1)] for n in range(match.rounds)]
        return replace(
            match, piles=piles.deal_in_order(words, levels, last_played, rng, self.words_per_card)
        )

    def ends_early(self, match: Match) -> bool:
        return not runs.RunScore.after(match.results).lives

    def score_of(self, score: Score, user: int, guessed: Sequence[Result]) -> int:
        return sum(result.points for result in guessed)


class DropIn(BotLeads, Run):
    # Quicker than practice, as nobody can ask for the next card, and the hints need their time.
    pace = Pace(card_every=6, all_down_by=36)


RULES = DropIn()
