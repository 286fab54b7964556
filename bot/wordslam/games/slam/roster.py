"""Who plays, on which team, and in which order they lead.

The order of `Roster.players` is the order of leading: a team's leader is its first player in
play.
"""

from typing import Self

from wordslam.games.people import Actor, Seat, Seated, Seating
from wordslam.games.venue import Team

MIN_TEAM = 2
MIN_PLAYERS = 2 * MIN_TEAM
MAX_PLAYERS = 40


class Player(Seated, frozen=True):
    team: Team
    is_new: bool = False


class Roster(Seating[Player], frozen=True):
    def members(self, team: Team) -> list[Player]:
        return [player for player in self.players if player.team is team]

    def playing(self, team: Team) -> list[Player]:
        return [player for player in self.members(team) if player.seat is Seat.PLAYING]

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
        team = team or min(Team, key=lambda t: sum(p.seat is not Seat.OUT for p in self.members(t)))
        player = Player(actor.id, actor.name, team, sees_both=actor.sees_both, seat=seat)
        return self.add(player, most=MAX_PLAYERS)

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
