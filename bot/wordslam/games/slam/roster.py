"""Who plays, on which team, and in which order they lead.

The order of `Roster.players` is the order of leading: a team's leader is its first player in
play. Whoever enters play goes to the end, so nobody becomes leader by turning up.
"""

from enum import StrEnum, auto
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from wordslam.games.refusal import Refusal, Why

MIN_TEAM = 2
MIN_PLAYERS = 2 * MIN_TEAM
MAX_PLAYERS = 40


class Team(StrEnum):
    BLUE = auto()
    ORANGE = auto()

    @property
    def other(self) -> "Team":
        return Team.ORANGE if self is Team.BLUE else Team.BLUE


class Seat(StrEnum):
    PLAYING = auto()
    WAITING = auto()
    """Joined during a round, and plays from the next."""
    OUT = auto()
    """Passed over twice running, and sits out until they act."""


class Actor(Struct, frozen=True):
    """Whoever makes a move, seated or not."""

    id: int
    name: str
    moderator: bool = False
    sees_both: bool = False
    """Their permissions open both team channels, whatever the bot does."""


class Player(Struct, frozen=True):
    id: int
    name: str
    team: Team
    sees_both: bool = False
    is_new: bool = False
    seat: Seat = Seat.PLAYING
    passed_over: int = 0


class Roster(Struct, frozen=True):
    host: int
    players: tuple[Player, ...] = ()

    def get(self, user: int) -> Player | None:
        return next((player for player in self.players if player.id == user), None)

    def require(self, user: int) -> Player:
        if player := self.get(user):
            return player
        raise Refusal(Why.NOT_PLAYING)

    def require_host(self, actor: Actor) -> None:
        if actor.id != self.host and not actor.moderator:
            raise Refusal(Why.NOT_HOST, name=self.require(self.host).name)

    def members(self, team: Team) -> list[Player]:
        return [player for player in self.players if player.team is team]

    def playing(self, team: Team) -> list[Player]:
        return [player for player in self.members(team) if player.seat is Seat.PLAYING]

    @property
    def headcount(self) -> int:
        return sum(player.seat is Seat.PLAYING for player in self.players)

    @property
    def leaders(self) -> list[Player]:
        return [player for team in Team for player in self.playing(team)[:1]]

    def leads(self, user: int) -> bool:
        return any(leader.id == user for leader in self.leaders)

    @property
    def guessers(self) -> list[Player]:
        return [player for team in Team for player in self.playing(team)[1:]]

    @property
    def short_team(self) -> Team | None:
        return next((team for team in Team if len(self.playing(team)) < MIN_TEAM), None)

    def join(self, actor: Actor, team: Team | None = None, seat: Seat = Seat.PLAYING) -> Self:
        if self.get(actor.id):
            raise Refusal(Why.ALREADY_SEATED)
        if len(self.players) >= MAX_PLAYERS:
            raise Refusal(Why.TABLE_FULL, most=MAX_PLAYERS)
        team = team or min(Team, key=lambda t: sum(p.seat is not Seat.OUT for p in self.members(t)))
        return self.to_end(Player(actor.id, actor.name, team, actor.sees_both, seat=seat))

    def without(self, user: int) -> Self:
        players = tuple(player for player in self.players if player.id != user)
        host = players[0].id if user == self.host and players else self.host
        return replace(self, host=host, players=players)

    def update(self, player: Player) -> Self:
        return replace(
            self, players=tuple(player if p.id == player.id else p for p in self.players)
        )

    def to_end(self, player: Player) -> Self:
        return replace(self, players=(*(p for p in self.players if p.id != player.id), player))

    def admit(self, seat: Seat) -> Self:
        """Bring everyone who is in that kind of seat into play."""
        roster = self
        for player in self.players:
            if player.seat is seat:
                roster = roster.to_end(replace(player, seat=Seat.PLAYING, passed_over=0))
        return roster

    def rotate(self) -> Self:
        roster = self
        for leader in self.leaders:
            roster = roster.to_end(leader)
        return roster

    def rotate_to(self, user: int) -> Self:
        """Turn this player's team's order until they lead, if they are still in play."""
        roster = self
        if (player := self.get(user)) and player.seat is Seat.PLAYING:
            while (leader := roster.playing(player.team)[0]).id != user:
                roster = roster.to_end(leader)
        return roster
