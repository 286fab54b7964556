"""What the games of one evening add up to. It is worked out from them, and never stored."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from wordslam.clues.board import Board
from wordslam.clues.cards import Deck
from wordslam.games.forgetting import NOBODY
from wordslam.games.people import Person, is_user
from wordslam.games.venue import Team

LONGEST_BREAK = 60 * 60
"""Seconds from one game's last move to the next one's lobby."""

_BEST_BOARDS = 3
# A single card is little to look at, and a long board would not fit beside the others.
_GOOD_LENGTHS = range(2, 9)
_MOST_CARDS = 12


class Solved(NamedTuple):
    """A round in which the word was guessed."""

    guesser: Person | None
    leader: Person | None
    seconds: float


class WinningBoard(NamedTuple):
    word: str
    board: Board
    deck: Deck
    team: Team | None
    leader: Person | None
    seconds: float


class Summary(Struct, frozen=True):
    """What a finished game brings to its evening."""

    winners: Sequence[Person]
    solved: Sequence[Solved]
    boards: Sequence[WinningBoard] = ()
    teams: Mapping[int, Team] = {}
    """Each player's, if it had teams."""

    @property
    def winning_team(self) -> Team | None:
        return self.teams.get(self.winners[0].id) if self.winners else None


class Count(NamedTuple):
    person: Person
    times: int


class Evening(Struct, frozen=True):
    games: Sequence[Summary]
    """From the first to the one that has just ended."""

    @property
    def played(self) -> int:
        return sum(bool(game.winners or game.solved) for game in self.games)

    @property
    def words(self) -> int:
        return len(self._solved)

    @property
    def team_wins(self) -> Counter[Team] | None:
        """In the latest game's colours. None unless every win was between these two teams."""
        teams, wins = self.games[-1].teams, Counter[Team]()
        for game in filter(lambda game: game.winners, self.games):
            kept = {teams[p] is team for p, team in game.teams.items() if is_user(p) and p in teams}
            if len(kept) != 1 or not (winner := game.winning_team):
                return None
            wins[winner if kept.pop() else winner.other] += 1
        return wins if teams and self.played else None

    @property
    def wins(self) -> list[Count]:
        return _ranked((winner, 0) for game in self.games for winner in game.winners)

    @property
    def best_guesser(self) -> Count | None:
        return next(iter(_ranked((each.guesser, each.seconds) for each in self._solved)), None)

    @property
    def best_leader(self) -> Count | None:
        return next(iter(_ranked((each.leader, each.seconds) for each in self._solved)), None)

    @property
    def best_boards(self) -> list[WinningBoard]:
        """The most quickly solved, with people's before bots'."""

        def rank(won: WinningBoard) -> tuple[bool, bool, float, int]:
            cards = len(won.board.words)
            by_bot = won.leader is None or not (is_user(won.leader.id) or _is_erased(won.leader))
            return by_bot, cards not in _GOOD_LENGTHS, won.seconds, cards

        boards = (
            won for game in self.games for won in game.boards if len(won.board.words) <= _MOST_CARDS
        )
        return sorted(boards, key=rank)[:_BEST_BOARDS]

    @property
    def _solved(self) -> list[Solved]:
        return [each for game in self.games for each in game.solved]


def _ranked(feats: Iterable[tuple[Person | None, float]]) -> list[Count]:
    """By how many each has, and then by the seconds that those took. Names are the latest."""
    people, seconds = dict[int, Person](), dict[int, list[float]]()
    for person, taken in feats:
        if person and not _is_erased(person):
            people[person.id] = person.person
            seconds.setdefault(person.id, []).append(taken)
    order = sorted(people, key=lambda p: (-len(seconds[p]), sum(seconds[p]), people[p].name))
    return [Count(people[user], len(seconds[user])) for user in order]


def _is_erased(person: Person) -> bool:
    return not is_user(person.id) and person.name == NOBODY
