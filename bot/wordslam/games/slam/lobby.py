"""Forming teams, agreeing on the settings, and starting."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from wordslam.clues import laying
from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.lifecycle import Ending
from wordslam.games.people import Actor, Seated
from wordslam.games.refusal import Why
from wordslam.games.slam import bot_seats, own_words, rounds
from wordslam.games.slam import moves as do
from wordslam.games.slam.events import Call
from wordslam.games.slam.formats import Format
from wordslam.games.slam.piles import Piles
from wordslam.games.slam.roster import MAX_PLAYERS, Player, Roster
from wordslam.games.slam.settings import MAX_ROUNDS
from wordslam.games.slam.state import Game, Lobby, Match, Over
from wordslam.games.venue import Boards, Team, Venue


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
        case do.ChooseBoards(by, boards):
            roster.require_host(by)
            return replace(lobby, settings=replace(lobby.settings, boards=boards))
        case do.AddBot(by, supply):
            roster.require_host(by)
            roster = bot_seats.add(roster, lobby.settings.skill)
            lobby = replace(lobby, supply=supply or lobby.supply)
        case do.RemoveBot(by):
            roster.require_host(by)
            roster = bot_seats.remove(roster)
        case do.ChooseSkill(by, skill):
            roster.require_host(by)
            roster = bot_seats.with_skill(roster, skill)
            lobby = replace(lobby, settings=replace(lobby.settings, skill=skill))
        case do.SetOwnWords(by, words):
            return own_words.written(lobby, by.id, words)
        case do.OpenSettings(by):
            roster.require_host(by)
        case do.Agree(by, settings, supply):
            roster.require_host(by)
            if settings.rounds is not None and not 1 <= settings.rounds <= MAX_ROUNDS:
                raise Refusal(Why.BAD_ROUNDS, most=MAX_ROUNDS)
            return replace(lobby, settings=settings, supply=supply or lobby.supply)
        case do.Start():
            return _start(lobby, move, now)
        case moves.Look(by):
            roster.require(by.id)
        case moves.Chat():
            pass
        case _:
            raise Refusal(Why.NOT_STARTED)
    return replace(lobby, roster=bot_seats.spread(roster))


def left_lobby(lobby: Lobby, now: float) -> Lobby:
    return replace(lobby, roster=bot_seats.spread(lobby.roster))


def regroup(host: Actor, returning: Sequence[Seated], shuffle_seed: int | None = None) -> Roster:
    """A new lobby's roster. Those who come from a team game keep their teams."""
    earlier = tuple(player.in_play() for player in returning if isinstance(player, Player))
    had_teams = len({player.team for player in earlier}) > 1
    roster = Roster(host.id, tuple(player for player in earlier if had_teams or player.bot))
    for actor in (*(player.actor for player in returning), host):
        if not roster.get(actor.id):
            roster = roster.join(actor)
    if shuffle_seed is not None:
        roster = _shuffle_teams(roster, Random(shuffle_seed))
    return bot_seats.spread(roster)


def newcomer_needs_threads(game: Game) -> bool:
    """Whether somebody who joined now would play in a team's thread."""
    if not isinstance(game, Lobby):
        return game.venue.threads
    format = Format.of(min(game.roster.headcount + 1, MAX_PLAYERS))
    return game.venue.threads and format.rules.has_teams and not game.private_boards


def check_start(game: Game, by: Actor, now: float, boards: Boards | None = None) -> Lobby:
    """Refuse a Start that cannot work, before any thread is made for it."""
    if game.ending:
        raise Refusal(Why.GAME_OVER)
    if not isinstance(game, Lobby):
        raise Refusal(Why.ALREADY_STARTED)
    settings = replace(game.settings, boards=boards or game.settings.boards)
    game = replace(game, roster=game.started_by(by, now), settings=settings)
    if not game.roster.people:
        raise Refusal(Why.TOO_FEW_PLAYERS, missing=1)
    if team := game.roster.short_team(game.format):
        raise Refusal(Why.TEAM_TOO_SMALL, team=team)
    if not game.rounds:
        raise Refusal(Why.NO_CLUES)
    if _only_clues(game) and game.supply and not game.supply.clues:
        raise Refusal(Why.BOTS_NEED_CLUES)
    return game


def _only_clues(lobby: Lobby) -> bool:
    """Whether a team has nobody who could lead a word without a reference clue."""
    return lobby.format.rules.has_teams and bot_seats.has_team_of_bots(lobby.roster)


def _shuffle_teams(roster: Roster, rng: Random) -> Roster:
    teams = list(Team)
    players = _people_first(roster, rng)
    return replace(
        roster, players=tuple(replace(p, team=teams[i % 2]) for i, p in enumerate(players))
    )


def _people_first(roster: Roster, rng: Random) -> list[Player]:
    """In a random order otherwise."""
    return sorted(rng.sample(roster.players, len(roster.players)), key=lambda p: bool(p.bot))


def _start(lobby: Lobby, start: do.Start, now: float) -> Match:
    lobby = check_start(lobby, start.by, now, start.boards)
    rng, format = Random(start.seed), lobby.format
    order = _people_first(lobby.roster, rng)
    players = [replace(p, team=format.rules.side(p.team) or Team.BLUE) for p in order]
    venue = Venue.one_channel(lobby.venue.home)
    if lobby.wants_rooms and not start.rooms_refused:
        if not start.rooms:
            raise Refusal(Why.HEADCOUNT_CHANGED)
        venue = replace(lobby.venue, rooms=start.rooms)
    playable = laying.words_with_clues if _only_clues(lobby) else format.rules.playable
    if not (words := playable(start.pack)):
        raise Refusal(Why.NO_CLUES)
    language, added = start.pack.deck.language, lobby.own_words if start.allows_own_words else ()
    words = own_words.apart_from(added, words, language)
    length = min(lobby.rounds_wanted, len(words))
    undealt = Match(
        venue=venue,
        roster=Roster(lobby.roster.host, tuple(players), format),
        settings=lobby.settings,
        difficulty=lobby.difficulty,
        rounds=length,
        deck=start.pack.deck,
        piles=Piles.none(),
        phase=Over(Ending.PLAYED_OUT),  # No card is out until `begin` draws one.
        touched=now,
        best=start.best if format.rules.against_best else None,
        best_of=format.rules.best_of(players),
        own_words=own_words.barring(added, [*start.barred, *start.pack.deck.words], language),
    )
    match = undealt.dealt(words, start.last_played, rng)
    refused = start.rooms_refused and format.rules.has_teams
    return rounds.begin(match, now, Call.TO_PRIVATE_BOARDS if refused else Call.TO_CARD)
