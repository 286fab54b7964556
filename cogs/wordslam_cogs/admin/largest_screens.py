"""Word Slam's real screens at their largest, from a game that is played in memory."""

from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from wordslam.clues import edits
from wordslam.clues.board import Board
from wordslam.games import moves, rules
from wordslam.games.people import Actor
from wordslam.games.rules import Game
from wordslam.games.slam import moves as do
from wordslam.games.slam.lobby import regroup
from wordslam.games.slam.roster import MAX_PLAYERS
from wordslam.games.slam.settings import MAX_ROUNDS, Difficulty, Settings, Supply
from wordslam.games.slam.state import Lobby, Match
from wordslam.games.venue import Team, Venue
from wordslam.packs import bundled, mixing
from wordslam.packs.limits import LONGEST_NAME, MOST_PACKS
from wordslam.screens.interface import Screens, screens_of
from wordslam.screens.pictures import board_picture
from wordslam.screens.posts import Urgency
from wordslam.screens.self_test import Largest
from wordslam.screens.text import say
from wordslam.tables.table import now

_HOME, _ROOMS = 1, {Team.BLUE: 2, Team.ORANGE: 3}
_LONGEST_NICKNAME = 32
_GUESSES_ON_DESK = 4


@dataclass
class _Sample:
    game: Game
    id: int = 10**18
    """As long as a real game's, which the controls carry. A press finds no game."""

    def play(self, move: moves.Move) -> None:
        self.game = rules.step(self.game, move, now())

    @property
    def screens(self) -> Screens:
        return screens_of(self)


def build(language: str) -> Largest:
    """Every seat taken, every pack named, and every explanation card of the language placed."""
    packs = [bundled.load(name) for name in bundled.names() if name.endswith(f"-{language}")]
    classic = bundled.load(bundled.classic(language))
    # The sample is posted in public, so it takes the other packs' cards but none of their words.
    deck = mixing.united_deck(packs)
    pack = replace(classic, deck=deck)
    host, *guests = (
        Actor(n, _filled(say("self_test.player"), n, _LONGEST_NICKNAME), sees_both=True)
        for n in range(1, MAX_PLAYERS + 1)
    )
    names = tuple(_filled("pack", n, LONGEST_NAME) for n in range(MOST_PACKS))
    sample = _Sample(
        Lobby(
            Settings(Difficulty.MIXED, MAX_ROUNDS, names),
            first_game=False,
            supply=Supply.of(pack),
            venue=Venue(_HOME),
            roster=regroup(host, ()),
            touched=now(),
        )
    )
    for guest in guests:
        sample.play(moves.Join(guest))
        sample.play(do.MarkNew(guest))
    lobby = next(sample.screens.posts(_HOME, reads_chat=True))

    sample.play(do.Start(host, _ROOMS, pack, {}, seed=0))
    assert isinstance(sample.game, Match)
    roster = sample.game.roster
    leaders = [leader.actor for leader in roster.leaders]
    for leader in leaders:
        sample.play(moves.Look(leader))
        sample.play(moves.Ready(leader))
    for leader in leaders:
        for card in deck.cards:
            sample.play(do.Arrange(leader, edits.PickCard(max(card.words, key=len))))
    for guesser in [p for p in roster.players if not roster.leads(p.id)][:_GUESSES_ON_DESK]:
        sample.play(moves.Chat(guesser.actor, _ROOMS[guesser.team], guesser.name))
    sample.play(do.AskForTimer(leaders[1]))
    desk = partial(sample.screens.panel(leaders[0].id).draw, None)

    sample.play(moves.TheySaidIt(leaders[0]))
    posts = sample.screens.posts(_HOME, reads_chat=True)
    result = next(post for post in posts if post.urgency is Urgency.RESULT)
    # Boards as large as these are shown as text, so the picture is of another.
    picture = board_picture(Board(tuple((card.words[0],) for card in deck.cards[:8])), deck)
    return Largest(lobby.draw, desk, result.draw, picture)


def _filled(word: str, number: int, length: int) -> str:
    return f"{word}-{number}-".ljust(length, "x")
