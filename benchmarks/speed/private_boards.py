"""A busy game in one channel, with each guesser's board on a private panel."""

from benchmarks.speed.games import OnWordSlam
from testkit.loopback.party import SAID_IT
from testkit.loopback.private_party import PrivateParty


class Typed(OnWordSlam):
    party_kind = PrivateParty
    awaited = ("card", "result", "call")

    def board_viewers(self, team):
        return [guesser.user for guesser in self.guessers[team]]

    def shows_card(self, message, card):
        return card.lower() in message.laid

    def guess(self, move):
        # It stands in the channel, so the bot has nothing to pass on.
        self.guessers[move.team][move.guesser].say(self.party.home, move.text)


class Spoken(Typed):
    def guess(self, move):
        """The bot hears nothing of it."""

    def guess_right(self, team):
        self.party.leader[team].press(self.party.panel(team), SAID_IT)
