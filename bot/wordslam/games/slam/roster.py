"""Who plays, on which team, and in which order they lead.

A team's leader is its first player in play. In the formats without teams there is one set of
cards, so everyone is on Blue.
"""

from functools import cached_property
from typing import Self

from wordslam.games import attendance
from wordslam.games.people import Actor, Seat, Seated, Seating
from wordslam.games.slam.formats import Format
from wordslam.games.slam.formats.base import FormatRules
from wordslam.games.tally import WITH_BOTS, RecordKind
from wordslam.games.venue import Team

MIN_TEAM = 2
MAX_PLAYERS = Format.TEAMS.rules.headcounts[-1]


class Player(Seated, frozen=True):
    team: Team
    is_new: bool = False


class Roster(Seating[Player], frozen=True):
    format: Format = Format.TEAMS
    """Set at Start. Until then everyone has a team, whatever format the headcount would give."""

    @property
    def rules(self) -> FormatRules:
        return self.format.rules

    def record_kind(self, format: Format) -> RecordKind:
        return WITH_BOTS if self.bots else format.rules.record

    @property
    def teams(self) -> list[Team]:
        return list(self.rules.teams)

    def members(self, team: Team) -> list[Player]:
        return [player for player in self.players if player.team is team]

    def playing(self, team: Team) -> list[Player]:
        return [player for player in self.in_play if player.team is team]

    @cached_property
    def leaders(self) -> list[Player]:
        first = {player.team: player for player in reversed(self.in_play)}
        return self.rules.leaders([first[team] for team in Team if team in first])

    def leads(self, user: int) -> bool:
        return self.get(user) in self.leaders

    @cached_property
    def bots(self) -> list[Player]:
        return [player for player in self.players if player.bot]

    @property
    def people_leading(self) -> list[Player]:
        return [leader for leader in self.leaders if not leader.bot]

    @cached_property
    def guessers(self) -> list[Player]:
        return [player for player in self.in_play if player not in self.leaders]

    @property
    def missing(self) -> int:
        """How many more players the format needs."""
        return max(0, self.rules.headcounts.start - self.headcount)

    def short_team(self, format: Format) -> Team | None:
        """One that has too few players for that format."""
        teams = filter(None, map(format.rules.side, Team))
        return next((team for team in teams if len(self.playing(team)) < MIN_TEAM), None)

    def as_guesser(self, actor: Actor) -> Player:
        """Their seat or, where a guess needs none, the player that they would be."""
        if self.get(actor.id) or not self.hears(actor.id):
            return self.require(actor.id)
        attendance.check_welcome(self, actor.id)
        return Player(actor.id, actor.name, Team.BLUE)

    def with_scorer(self, player: Player) -> Self:
        """A right guess may seat a passer-by, if there is a seat to be had."""
        if self.get(player.id) or len(self.players) >= MAX_PLAYERS:
            return self
        return self.rules.with_scorer(self, player)

    def join(self, actor: Actor, team: Team | None = None, seat: Seat = Seat.PLAYING) -> Self:
        self.rules.check_join()
        team = team or min(self.teams, key=self._size)
        player = Player(actor.id, actor.name, team, sees_both=actor.sees_both, seat=seat)
        return self.add(player, most=MAX_PLAYERS)

    def rotate(self) -> Self:
        roster = self
        for leader in self.leaders:
            roster = roster.to_end(leader)
        return roster

    def has_stand_in(self, leader: Player) -> bool:
        """Whether they have hung up, and a teammate has not."""
        return leader.hung_up and not all(p.hung_up for p in self.playing(leader.team))

    def past_left_out(self) -> Self:
        """With the next player leading in place of each who is left out this time, or hung up."""
        roster = self
        while out := [p for p in roster.leaders if p.is_left_out or roster.has_stand_in(p)]:
            roster = roster.to_end(out[0].called_again() if out[0].is_left_out else out[0])
        return roster

    def rotate_to(self, user: int) -> Self:
        """Turn this player's team's order until they lead, if they are still in play."""
        roster = self
        if (player := self.get(user)) and player.seat is Seat.PLAYING:
            while (leader := roster.playing(player.team)[0]).id != user:
                roster = roster.to_end(leader)
        return roster

    def _size(self, team: Team) -> tuple[int, int]:
        """People count before bots, so that they are spread over both teams."""
        members = self.members(team)
        return sum(not member.bot for member in members), len(members)
