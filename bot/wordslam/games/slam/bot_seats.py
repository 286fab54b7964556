"""The seats that bots fill, and the rounds in which they lead."""

from msgspec.structs import replace

from wordslam.clues import laying
from wordslam.clues.cards import Deck, Word
from wordslam.clues.guesser import Skill
from wordslam.errors import Refusal
from wordslam.games.refusal import Why
from wordslam.games.slam.roster import MAX_PLAYERS, Player, Roster
from wordslam.games.venue import Team

_NAMES = ("Bolt", "Chip", "Pixel", "Gizmo", "Servo", "Diode", "Radar", "Turbo", "Laser")
MOST_BOTS = len(_NAMES)


def add(roster: Roster, skill: Skill) -> Roster:
    count = len(roster.bots)
    if count >= MOST_BOTS:
        raise Refusal(Why.TOO_MANY_BOTS, most=MOST_BOTS)
    # The mark is part of the name, so that it shows wherever the bot is named.
    bot = Player(-1 - count, f"🤖 {_NAMES[count]}", Team.BLUE, bot=skill)
    return spread(roster.add(bot, most=MAX_PLAYERS))


def remove(roster: Roster) -> Roster:
    if not roster.bots:
        raise Refusal(Why.NO_BOT)
    return spread(roster.without(min(bot.id for bot in roster.bots)))


def with_skill(roster: Roster, skill: Skill) -> Roster:
    return replace(roster, players=tuple(replace(p, bot=p.bot and skill) for p in roster.players))


def spread(roster: Roster) -> Roster:
    """In a lobby, people choose their teams and the bots make up the numbers."""
    sizes = {team: sum(person.team is team for person in roster.people) for team in Team}
    for bot in roster.bots:
        team = min(Team, key=sizes.__getitem__)
        sizes[team] += 1
        roster = roster.update(replace(bot, team=team))
    return roster


def has_team_of_bots(roster: Roster) -> bool:
    return any(all(p.bot for p in roster.members(team)) for team in roster.teams)


def in_step(roster: Roster) -> Roster:
    """Have a bot lead against a bot, and a person against a person, where both teams have both."""
    teams = sorted(map(roster.playing, roster.teams), key=len)
    if len(teams) < len(Team) or any(len({not p.bot for p in team}) < 2 for team in teams):
        return roster
    # The larger team keeps its order, so that none of its players waits longer still.
    smaller, (rival, *_) = teams
    alike = [p for p in smaller if bool(p.bot) is bool(rival.bot) and not p.hung_up]
    return _leading(roster, alike[0]) if alike else roster


def able_to_lead(roster: Roster, word: Word, deck: Deck) -> Roster:
    """With people in place of bots that have no clue for this word."""
    if not roster.bots or laying.can_be_laid(word, deck):
        return roster
    for team in roster.teams:
        if people := [player for player in roster.playing(team) if not player.bot]:
            roster = _leading(roster, min(people, key=lambda person: person.hung_up))
    return roster


def _leading(roster: Roster, player: Player) -> Roster:
    """With this player first in line. The others keep their order, so nobody loses their turn."""
    return replace(roster, players=(player, *(p for p in roster.players if p.id != player.id)))
