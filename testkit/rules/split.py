"""Split played straight on the rules, with a clock that moves when told."""

from collections import Counter

import msgspec
from msgspec.structs import replace

from testkit.rules.slam import HOME, person
from wordslam.games import moves, rules
from wordslam.games.split import moves as do
from wordslam.games.split.cards import Card, Colour, in_order
from wordslam.games.split.events import Notice, points, results
from wordslam.games.split.lobby import regroup
from wordslam.games.split.settings import COUNT_SECONDS, Length
from wordslam.games.split.state import Lobby, Picking
from wordslam.games.venue import Venue
from wordslam.packs import bundled

STOCK = bundled.load("classic-en").words
WORDS = [word.text for word in STOCK]
RED, BLUE, GREEN, YELLOW, *_ = Colour
DOTS = {"R": RED, "B": BLUE, "G": GREEN, "Y": YELLOW}
QUICK = Length.QUICK


def dots(letters):
    return in_order(DOTS[letter] for letter in letters)


def cards(*slips):
    """From such as "R sunflower"."""
    return tuple(Card(slip[2:], DOTS[slip[0]]) for slip in slips)


class Table:
    def __init__(self, players=4, length=Length.CLASSIC):
        self.now = 1000.0
        self.host = person(1)
        roster = regroup(self.host, [person(number) for number in range(1, players + 1)])
        self.game = Lobby(length, venue=Venue.one_channel(HOME), roster=roster, touched=self.now)

    def do(self, action):
        self.game = rules.step(self.game, action, self.now)
        return self

    def wait(self, seconds):
        until = self.now + seconds
        while (due := rules.deadline(self.game)) is not None and due <= until:
            self.now = max(self.now, due)
            self.do(moves.Tick())
        self.now = until

    def restart(self):
        saved = rules.lasting(self.game)
        self.game = msgspec.json.decode(msgspec.json.encode(saved), type=rules.Game)
        assert self.game == saved
        self.do(moves.Restarted(self.now))

    # Setting up

    def start(self, seed=0, language="en"):
        return self.do(do.Start(self.host, language, seed))

    def write(self, who, words):
        return self.do(do.Write(who, "\n".join(words)))

    def deal(self, seed=0, language="en"):
        return self.start(seed, language).do(do.Begin(self.host, STOCK))

    def stack(self, *slips, only=False):
        """Put these cards into the describers' hands, and then on top of the deck."""
        stacked = cards(*slips)
        for describer, card in zip(self.game.describers, stacked, strict=False):
            self.game = self.game.with_describer(replace(describer, card=card))
        self.game = replace(self.game, deck=stacked[2:] + (() if only else self.game.deck))
        return self

    def give(self, who, holds="", wants=None, next_up=""):
        """Set a player's cards, their win conditions, and the top of those to be drawn."""
        player = self.seat(who)
        player = replace(
            player,
            cards=cards(*(f"{letter} old {n}" for n, letter in enumerate(holds))),
            conditions=tuple(map(dots, wants.split())) if wants else player.conditions,
        )
        conditions = (*map(dots, next_up.split()), *self.game.conditions)
        self.game = replace(
            self.game, roster=self.game.roster.update(player), conditions=conditions
        )

    # Looking

    @property
    def describers(self):
        return [person(describer.id) for describer in self.game.describers]

    @property
    def guessers(self):
        return [person(player.id) for player in self.game.guessers]

    @property
    def result(self):
        return results(self.game.log)[-1]

    @property
    def news(self):
        return [(e.news, e.player.id) for e in self.game.log if isinstance(e, Notice)]

    @property
    def all_cards(self):
        game = self.game
        held = (describer.card for describer in game.describers if describer.card)
        won = (card for player in game.roster.players for card in player.cards)
        # A card loses the other names that its describer has typed.
        return Counter(replace(c, aliases=()) for c in (*game.deck, *held, *won, *game.discards))

    @property
    def all_conditions(self):
        held = (each for player in self.game.roster.players for each in player.conditions)
        return Counter([*held, *self.game.conditions])

    @property
    def discarded(self):
        return sorted(card.text for card in self.game.discards)

    @property
    def winners(self):
        return {winner.id for winner in self.game.log[-1].winners}

    def seat(self, who):
        return self.game.roster.require(who.id)

    def word(self, describer):
        return self.game.describer(describer.id).card.text

    def points(self, who):
        return points(self.game.log)[who.id]

    # Playing

    def ready(self, *describers):
        for describer in describers or self.describers:
            self.do(moves.Look(describer)).do(moves.Ready(describer))
        return self

    def begin_round(self):
        self.ready().wait(COUNT_SECONDS)
        return self.describers

    def chat(self, who, text, media=False, message=0):
        """Whether the message is deleted."""
        message = moves.Chat(who, HOME, text, media, message)
        deleted = rules.must_delete(self.game, message)
        self.do(message)
        return deleted

    def win_round(self, guesser=None):
        first, _ = self.begin_round()
        self.chat(guesser or self.guessers[0], self.word(first))

    def play_out(self):
        while not self.game.ending:
            self.wait(15) if isinstance(self.game.phase, Picking) else self.win_round()


def in_round(*slips, players=4, length=Length.CLASSIC, only=False, language="en"):
    """A table whose first round has begun, by default on a red sunflower and a blue piano."""
    table = Table(players, length).deal(language=language)
    table.stack(*slips or ("R sunflower", "B piano"), only=only).begin_round()
    return table
