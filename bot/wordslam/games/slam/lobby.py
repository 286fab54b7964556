"""Forming teams, agreeing on the settings, and starting."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from wordslam.games import moves
from wordslam.games.course import Ending
from wordslam.games.people import Actor, Seated
from wordslam.games.refusal import Refusal, Why
from wordslam.games.slam import actions as do
from wordslam.games.slam import rounds
from wordslam.games.slam.piles import deal
from wordslam.games.slam.roster import MIN_PLAYERS, Player, Roster
from wordslam.games.slam.settings import MAX_ROUNDS
from wordslam.games.slam.state import Game, Lobby, Match, Over
from wordslam.games.venue import Team


def gather(lobby: Lobby, move: moves.Move, now: float) -> Game:
    roster = lobby.roster
    match move:
        case moves.Join(by, team) if (player := roster.get(by.id)) and team not in (
            None,
            player.team,
        ):
            roster = roster.to_end(replace(player, team=team))
        case moves.Join(by, team):
            roster = roster.join(by, team)
        case do.SwitchTeam(by):
            player = roster.require(by.id)
            roster = roster.to_end(replace(player, team=player.team.other))
        case do.MarkNew(by):
            player = roster.require(by.id)
            roster = roster.update(replace(player, is_new=not player.is_new))
        case do.Shuffle(by, seed):
            roster.require_host(by)
            roster = _shuffle_teams(roster, Random(seed))
        case do.Agree(by, settings):
            roster.require_host(by)
            if settings.rounds is not None and not 1 <= settings.rounds <= MAX_ROUNDS:
                raise Refusal(Why.BAD_ROUNDS, most=MAX_ROUNDS)
            return replace(lobby, settings=settings)
        case do.Start():
            return _start(lobby, move, now)
        case moves.Look(by):
            roster.require(by.id)
        case moves.Chat():
            pass
        case _:
            raise Refusal(Why.NOT_STARTED)
    return replace(lobby, roster=roster)


def regroup(host: Actor, returning: Sequence[Seated], shuffle_seed: int | None = None) -> Roster:
    """A new lobby's roster. Those who come from a team game keep their teams."""
    on_teams = tuple(player.in_play() for player in returning if isinstance(player, Player))
    roster = Roster(host.id, on_teams)
    for actor in (*(player.actor for player in returning), host):
        if not roster.get(actor.id):
            roster = roster.join(actor)
    return roster if shuffle_seed is None else _shuffle_teams(roster, Random(shuffle_seed))


def check_start(game: Game, by: Actor) -> Lobby:
    """Refuse a Start that cannot work, before any thread is made for it."""
    if game.ending:
        raise Refusal(Why.GAME_OVER)
    if not isinstance(game, Lobby):
        raise Refusal(Why.ALREADY_STARTED)
    game.roster.require_host(by)
    if game.roster.headcount < MIN_PLAYERS:
        raise Refusal(Why.TOO_FEW_PLAYERS, missing=MIN_PLAYERS - game.roster.headcount)
    if team := game.roster.short_team:
        raise Refusal(Why.TEAM_TOO_SMALL, team=team.title())
    return game


def _shuffle_teams(roster: Roster, rng: Random) -> Roster:
    teams = list(Team)
    players = rng.sample(roster.players, len(roster.players))
    return replace(
        roster, players=tuple(replace(p, team=teams[i % 2]) for i, p in enumerate(players))
    )


def _start(lobby: Lobby, start: do.Start, now: float) -> Match:
    check_start(lobby, start.by)
    rng = Random(start.seed)
    players = lobby.roster.players
    length = min(lobby.rounds, len(start.pack.words))
    undealt = Match(
        venue=replace(lobby.venue, rooms=start.rooms),
        roster=replace(lobby.roster, players=tuple(rng.sample(players, len(players)))),
        settings=lobby.settings,
        difficulty=lobby.difficulty,
        rounds=length,
        deck=start.pack.deck,
        piles=deal(start.pack.words, lobby.difficulty, length, start.last_played, rng),
        phase=Over(Ending.PLAYED_OUT),  # No card is out until `begin` draws one.
        touched=now,
    )
    return rounds.begin(undealt, now)
