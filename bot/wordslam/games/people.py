"""Who sits at a table, whatever its game."""

from enum import StrEnum, auto
from functools import cached_property
from hashlib import sha256
from typing import Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from wordslam.clues.guesser import Skill
from wordslam.errors import Refusal
from wordslam.games.refusal import Why
from wordslam.words.folding import fold

_LEFT_OUT_AFTER = 2
_LONGEST_QUOTE = 100


class Seat(StrEnum):
    PLAYING = auto()
    WAITING = auto()
    """Joined during a round, and plays from the next."""


class Voice(StrEnum):
    """Where a player is who has been in the game's voice call."""

    IN_CALL = auto()
    HUNG_UP = auto()


def is_user(player_id: int) -> bool:
    """Whether it is a Discord account's id. Bots and erased people are numbered from -1 down."""
    return player_id > 0


class Person(Struct, frozen=True):
    """The only struct that may hold a name, so that erasing a person finds every one."""

    id: int
    name: str

    @property
    def person(self) -> "Person":
        """The id and name alone, without what a subclass adds."""
        return Person(self.id, self.name)


class Quote(Struct, frozen=True):
    """The guess that won a round, which is the only chat that is kept."""

    by: int
    text: str
    """Empty once its message is deleted, or its author erased."""
    message: int

    @classmethod
    def unless_it_is(cls, word: str, by: int, text: str, message: int) -> Self | None:
        return None if fold(text) == fold(word) else cls(by, text[:_LONGEST_QUOTE], message)

    def withdrawn(self) -> Self:
        return replace(self, text="", message=0)


class OwnWord(Struct, frozen=True, omit_defaults=True):
    """A word that a player has added in a lobby. Erasing them takes it out of the game."""

    by: int
    text: str
    barred: bool = False
    """From this game. Its author is not told, as it may be a secret elsewhere on the server."""


class Actor(Person, frozen=True):
    """Whoever makes a move, seated or not."""

    moderator: bool = False
    sees_both: bool = False
    """Their permissions open both team channels, whatever the bot does."""
    username: str = ""
    """Unlike their name, nobody else has it."""


class Seated(Person, frozen=True, kw_only=True):
    sees_both: bool = False
    seat: Seat = Seat.PLAYING
    passed_over: int = 0
    bot: Skill | None = None
    """Set where the bot plays this seat, from a player's view and with a player's moves."""
    voice: Voice | None = None

    @property
    def hung_up(self) -> bool:
        return self.voice is Voice.HUNG_UP

    @property
    def is_erased(self) -> bool:
        return not self.bot and not is_user(self.id)

    @property
    def actor(self) -> Actor:
        return Actor(self.id, self.name, sees_both=self.sees_both)

    @property
    def is_left_out(self) -> bool:
        """Passed over twice running: when their turn comes, it goes to the next player."""
        return self.passed_over >= _LEFT_OUT_AFTER

    def missed_call(self) -> Self:
        return replace(self, passed_over=self.passed_over + 1)

    def called_again(self) -> Self:
        """After the turn for which they were left out."""
        return replace(self, passed_over=_LEFT_OUT_AFTER - 1)

    def in_play(self) -> Self:
        return replace(self, seat=Seat.PLAYING, passed_over=0)


P = TypeVar("P", bound=Seated)


class Hosting(Struct, frozen=True):
    """What a table keeps about people who have no seat at it."""

    without_seat: Person | None = None
    """The host, if they run the game without playing."""
    kicked: frozenset[str] = frozenset()
    """The `fingerprint` of each."""
    departures: tuple[str, ...] = ()
    """A `fingerprint` for each time that somebody left the running game."""
    stopped_by: Person | None = None


def fingerprint(user: int) -> str:
    """Stands for an id that must outlast forget-me, or erasing oneself would lift a kick."""
    return sha256(str(user).encode()).hexdigest()[:16]


class SeatingRules:
    """Who may take part in a game, and in what. A format of Word Slam overrides some of this."""

    replaceable_after: float = 10 * 60
    """The seconds of a pause after which anyone may open another game in its place."""
    why_channel_is_taken = Why.CHANNEL_BUSY
    """The advice for somebody who tries to open another game here."""
    why_not_seated = Why.NOT_PLAYING

    def hears(self, roster: "Seating[P]", user: int) -> bool:
        """Whether what this person writes reaches the game."""
        return roster.get(user) is not None

    def next_host(self, successor: int) -> int:
        return successor

    def require_part(self, roster: "Seating[P]", by: Actor) -> None:
        """For what any player may do, as may the host and moderators without a seat."""
        if not roster.may_host(by):
            roster.require(by.id)

    def anyone_may_resume(self, *, asked: bool, abandoned: bool) -> bool:
        """`asked`: a person paused the game. `abandoned`: another game could replace it by now."""
        return False

    def has_desk_anywhere(self) -> bool:
        """Whether a seated player may open their panel in a channel that is not the game's."""
        return False


class _Hosted(Struct, frozen=True, kw_only=True):
    """A base of its own, since msgspec makes fields keyword-only for a whole class at once."""

    hosting: Hosting = Hosting()


class Seating(_Hosted, Generic[P], frozen=True, dict=True):
    """Players in order. Whoever enters play goes to the end, so nobody jumps the queue."""

    host: int
    players: tuple[P, ...] = ()

    @property
    def rules(self) -> SeatingRules:
        return SeatingRules()

    @property
    def people(self) -> list[P]:
        return [player for player in self.players if not player.bot]

    @property
    def host_name(self) -> str:
        """Empty once everybody has left."""
        host = self.hosting.without_seat or self.get(self.host)
        return host.name if host else ""

    def get(self, user: int) -> P | None:
        return self._by_id.get(user)

    @cached_property
    def _by_id(self) -> dict[int, P]:
        return {player.id: player for player in self.players}

    def require(self, user: int) -> P:
        if player := self.get(user):
            return player
        raise Refusal(self.rules.why_not_seated)

    def may_host(self, actor: Actor) -> bool:
        return actor.id == self.host or actor.moderator

    def require_host(self, actor: Actor) -> None:
        if not self.may_host(actor):
            raise Refusal(Why.NOT_HOST if self.host_name else Why.NO_HOST, name=self.host_name)

    def require_part(self, actor: Actor) -> None:
        self.rules.require_part(self, actor)

    def hears(self, user: int) -> bool:
        return self.rules.hears(self, user)

    @property
    def in_play(self) -> list[P]:
        return [player for player in self.players if player.seat is Seat.PLAYING]

    @property
    def headcount(self) -> int:
        return len(self.in_play)

    def add(self, player: P, *, most: int) -> Self:
        if self.get(player.id):
            raise Refusal(Why.ALREADY_SEATED)
        if len(self.players) >= most:
            raise Refusal(Why.TABLE_FULL, most=most)
        return self.to_end(player)

    def without(self, user: int) -> Self:
        players = tuple(player for player in self.players if player.id != user)
        seating = replace(self, players=players)
        return seating.with_next_host() if user == self.host else seating

    def with_next_host(self) -> Self:
        """With the role passed on, if anybody is there to take it."""
        successors = sorted(self.people, key=lambda player: player.is_left_out or player.hung_up)
        host = self.rules.next_host(successors[0].id if successors else self.host)
        return replace(self, host=host, hosting=replace(self.hosting, without_seat=None))

    def update(self, player: P) -> Self:
        return replace(
            self, players=tuple(player if p.id == player.id else p for p in self.players)
        )

    def to_end(self, player: P) -> Self:
        return replace(self, players=(*(p for p in self.players if p.id != player.id), player))

    def admit(self, seat: Seat) -> Self:
        """Bring everyone who is in that kind of seat into play."""
        seating = self
        for player in self.players:
            if player.seat is seat:
                seating = seating.to_end(player.in_play())
        return seating
