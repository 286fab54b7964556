"""A run whose caller leads every word, as a streamer or a host does. Only they have a seat."""

from wordslam.clues import laying
from wordslam.games.slam import reference_clue
from wordslam.games.slam.formats.dropin import Run
from wordslam.games.slam.state import Explaining


class DropInLed(Run):
    words_per_card = 2

    def worth(self, phase: Explaining) -> int:
        return laying.points(max(1, reference_clue.cards_laid(phase)))


RULES = DropInLed()
