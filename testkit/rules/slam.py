"""A game played straight on the rules, with a clock that moves when told."""

from msgspec.structs import replace

from wordslam.clues import edits, notation
from wordslam.clues.cards import Deck, ExplanationCard, Level, Menu, Pack, Word
from wordslam.errors import Refusal
from wordslam.games import moves, rules
from wordslam.games.people import Actor
from wordslam.games.slam import moves as do
from wordslam.games.slam.events import Notice
from wordslam.games.slam.roster import Roster
from wordslam.games.slam.settings import Settings
from wordslam.games.slam.state import Lobby
from wordslam.games.venue import Team, Venue

BLUE, ORANGE = Team
HOME = 100
ROOMS = {BLUE: 101, ORANGE: 102}
MODERATOR = Actor(99, "Moderator", moderator=True)

DECK = Deck(
    "en",
    (
        *(ExplanationCard(Menu.THINGS, (word,)) for word in ("food", "foot", "plant", "planet")),
        ExplanationCard(Menu.PLACES, ("circle",)),
        ExplanationCard(Menu.ADJECTIVES, ("yellow",)),
        ExplanationCard(Menu.ADJECTIVES, ("divided",)),
        ExplanationCard(Menu.ADJECTIVES, ("hot", "cold")),
        ExplanationCard(Menu.SMALL, ("in",)),
        ExplanationCard(Menu.BEINGS, ("insect",)),
    ),
)
COUNTS = dict(zip(Level, (60, 162, 210, 168), strict=True))
WORDS = tuple(
    Word(f"{level} {n}", level, clue="food") for level in Level for n in range(COUNTS[level])
)


def person(number):
    return Actor(number, f"Player {number}")


def refused(why):
    # The benchmarks play on this module too, and are installed without pytest.
    import pytest

    return pytest.raises(Refusal, match=f"^{why}$")


class Table:
    def __init__(self, players=4, *, first_game=False, words=WORDS, **settings):
        self.now = 1000.0
        self.pack = Pack(words, DECK)
        self.host = person(1)
        roster = Roster(self.host.id).join(self.host)
        self.game = Lobby(
            Settings(**settings), first_game, venue=Venue(HOME), roster=roster, touched=self.now
        )
        for number in range(2, players + 1):
            self.do(moves.Join(person(number)))

    def do(self, action):
        self.game = rules.step(self.game, action, self.now)

    def wait(self, seconds):
        until = self.now + seconds
        while (due := rules.deadline(self.game)) is not None and due <= until:
            self.now = max(self.now, due)
            self.do(moves.Tick())
        self.now = until

    def start(self, seed=1, best=None):
        self.do(do.Start(self.host, ROOMS, self.pack, {}, seed, best))
        return self

    def leader(self, team):
        return person(self.game.roster.playing(team)[0].id)

    def guesser(self, team, number=1):
        return person(self.game.roster.playing(team)[number].id)

    def ready(self, *teams):
        for team in teams:
            self.do(moves.Look(self.leader(team)))
            self.do(moves.Ready(self.leader(team)))

    def begin_round(self, cards="food"):
        teams = self.game.roster.teams
        self.ready(*teams)
        for team in teams if cards else ():
            self.place(team, cards)
        return self

    def place(self, team, cards):
        self.arrange(team, edits.Place(cards))

    def arrange(self, team, edit):
        self.do(do.Arrange(self.leader(team), edit))

    def say(self, team, text, by=None):
        self.do(moves.Chat(by or self.guesser(team), self.game.venue.room(team), text))

    def play(self, *winners):
        """A round for each team given; None is a round that both leaders give up."""
        for team in winners:
            self.begin_round()
            if team:
                self.say(team, self.word)
            for each in () if team else Team:
                self.do(do.GiveUp(self.leader(each)))
        return self

    @property
    def word(self):
        return self.game.phase.word.text

    @property
    def score(self):
        return self.game.score.blue, self.game.score.orange

    @property
    def news(self):
        return [(e.news, e.player.id) for e in self.game.log if isinstance(e, Notice)]

    def board(self, team):
        return notation.write(self.game.phase.sides[team].board)


def banana_round(players=4, **settings):
    """A round under way whose word is banana."""
    table = Table(players, **settings).start().begin_round()
    banana = Word("banana", Level.BEGINNER, aliases=("plantain",))
    table.game = replace(table.game, phase=replace(table.game.phase, word=banana))
    return table
