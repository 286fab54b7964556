"""A drop-in run played straight on the rules."""

from random import Random

from testkit.rules.slam import BLUE, DECK, HOME, WORDS, Table, person
from wordslam.clues.cards import Pack
from wordslam.games.slam import runs
from wordslam.games.slam.formats import Format
from wordslam.games.slam.settings import Settings


class Run(Table):
    def __init__(self, format=Format.DROPIN, *, words=WORDS, record=None, played=None, **settings):
        self.now, self.host, self.pack = 1000.0, person(1), Pack(words, DECK)
        self.game = runs.begin(
            *(format, self.host, HOME, Settings(**settings), self.pack),
            *(played or {}, Random(1), self.now),
            record=record,
        )

    @property
    def view(self):
        return runs.view(self.game)

    @property
    def best(self):
        return [(row.user, row.count) for row in self.view.score.best]

    def guess(self, number, text=None):
        """With no text, the right one."""
        self.say(BLUE, text or self.word, person(number))
        return self
