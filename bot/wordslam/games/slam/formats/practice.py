"""One player: the bot leads, and a word is worth more the fewer cards it takes."""

from collections.abc import Sequence

from wordslam.clues.cards import Level
from wordslam.games.people import Person, Seated
from wordslam.games.slam import piles
from wordslam.games.slam.formats.base import Deal, S
from wordslam.games.slam.formats.bot_led import BotLed
from wordslam.games.slam.settings import Difficulty
from wordslam.games.tally import RecordKind

# For rounds that are undone.
_SPARE_CARDS = 10


class Practice(BotLed):
    headcounts = range(1, 2)
    record = RecordKind("practice", contest=False, ranked=False, players_lead=False)

    def with_scorer(self, roster: S, passer_by: Seated) -> S:
        return roster.to_end(passer_by)

    def deal(self, deal: Deal) -> tuple[piles.Piles, Difficulty]:
        """Easy words take the place of beginner words that have been played more recently.

        Otherwise both default levels would deal ten beginner words for ever. Whoever asks for the
        intro level still gets those.
        """
        words, difficulty, chosen, rounds, last_played, rng = deal
        if chosen not in (None, Difficulty.EASY):
            return super().deal(deal)
        levels = piles.recipe(difficulty, rounds)
        first_two = [word for word in words if word.level in (Level.BEGINNER, Level.EASY)]
        first_two.sort(key=lambda word: (last_played.get(word.text, 0), word.level is Level.EASY))
        freshest = [word.level for word in first_two[: levels.count(Level.BEGINNER)]]
        levels[: len(freshest)] = freshest
        levels += levels[-1:] * _SPARE_CARDS
        dealt = piles.deal_in_order(words, levels, last_played, rng)
        return dealt, Difficulty.EASY if Level.EASY in freshest else difficulty

    def rematch_level(self, played: Difficulty, chosen: Difficulty | None) -> Difficulty | None:
        return chosen

    def best_of(self, people: Sequence[Person]) -> int:
        return people[0].id
