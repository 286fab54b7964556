"""One player: the bot leads, and a word is worth more the fewer cards it takes."""

from collections.abc import Mapping, Sequence
from random import Random

from msgspec.structs import replace

from wordslam.clues import laying
from wordslam.clues.cards import Level, Pack, Word
from wordslam.games.slam import piles, reference_clue
from wordslam.games.slam.formats.base import FormatRules
from wordslam.games.slam.settings import Difficulty, Supply
from wordslam.games.slam.state import Explaining, Match
from wordslam.games.tally import RecordKind

# For rounds that are undone.
_SPARE_CARDS = 10


class BotLeads(FormatRules):
    """What the formats share in which the bot lays the reference clue."""

    seconds = reference_clue.SECONDS
    bot_leads = True
    anyone_guesses = True

    def playable(self, pack: Pack) -> Sequence[Word]:
        return laying.words_with_clues(pack)

    def count_playable(self, supply: Supply) -> int:
        return supply.clues

    def worth(self, phase: Explaining) -> int:
        return laying.points(reference_clue.cards_laid(phase))


class Practice(BotLeads):
    headcounts = range(1, 2)
    record = RecordKind("practice", contest=False, ranked=False, players_lead=False)

    def dealt(
        self, match: Match, words: Sequence[Word], last_played: Mapping[str, float], rng: Random
    ) -> Match:
        """Easy words take the place of beginner words that have been played more recently.

        Otherwise both default levels would deal ten beginner words for ever. Whoever asks for the
        intro level still gets those.
        """
        if match.settings.difficulty not in (None, Difficulty.EASY):
            return super().dealt(match, words, last_played, rng)
        levels = piles.recipe(match.difficulty, match.rounds)
        first_two = [word for word in words if word.level in (Level.BEGINNER, Level.EASY)]
        first_two.sort(key=lambda word: (last_played.get(word.text, 0), word.level is Level.EASY))
        freshest = [word.level for word in first_two[: levels.count(Level.BEGINNER)]]
        levels[: len(freshest)] = freshest
        levels += levels[-1:] * _SPARE_CARDS
        return replace(
            match,
            piles=piles.deal_in_order(words, levels, last_played, rng),
            difficulty=Difficulty.EASY if Level.EASY in freshest else match.difficulty,
        )

    def rematch_level(self, match: Match) -> Difficulty | None:
        return match.settings.difficulty


RULES = Practice()
