"""The score, in each format's terms."""

from collections.abc import Iterable, Mapping
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from wordslam.games.people import Person
from wordslam.games.slam.formats import Format
from wordslam.games.venue import Team


class Standing(Person, frozen=True):
    points: int


class Score(Struct, frozen=True):
    blue: int = 0
    """In co-op and practice, what the players have scored together."""
    orange: int = 0
    format: Format = Format.TEAMS
    standings: tuple[Standing, ...] = ()
    """Each player's own points where there are no teams, the highest first. A run keeps none."""

    @property
    def ahead(self) -> Team | None:
        if self.blue == self.orange:
            return None
        return Team.BLUE if self.blue > self.orange else Team.ORANGE

    def points(self, user: int) -> int:
        return next((standing.points for standing in self.standings if standing.id == user), 0)

    def plus(self, team: Team, points: int) -> Self:
        if team is Team.BLUE:
            return replace(self, blue=self.blue + points)
        return replace(self, orange=self.orange + points)

    def among(self, players: Iterable[Person], gains: Mapping[int, int] = {}) -> Self:
        """With a standing for each of these players. Those who have left keep any points."""
        scorers = (standing for standing in self.standings if standing.points)
        people = {p.id: p for p in self.format.rules.with_own_points([*scorers, *players])}
        standings = [
            Standing(user, person.name, self.points(user) + gains.get(user, 0))
            for user, person in people.items()
        ]
        standings.sort(key=lambda standing: (-standing.points, standing.name.casefold()))
        return replace(self, standings=tuple(standings))
