"""The one way in which a game changes."""

from msgspec.structs import replace

from wordslam.games.refusal import Refusal, Why
from wordslam.games.slam import actions as do
from wordslam.games.slam import clock, guessing, leading, lobby, rounds, seating
from wordslam.games.slam.events import Ending
from wordslam.games.slam.roster import Player
from wordslam.games.slam.state import Briefing, Game, Halt, Lobby, Match


def step(game: Game, action: do.Action, now: float) -> Game:
    """The game after `action`. A move that is not allowed raises a Refusal."""
    if game.ending:
        return _after_the_end(game, action, now)
    match action:
        case do.Move():
            moved = _move(replace(game, touched=now), action, now)
            # Onlookers do not keep an abandoned game alive.
            idle = not game.roster.get(action.by.id) and moved == replace(game, touched=now)
            return game if idle else moved
        case do.Tick():
            return clock.tick(game, now)
        case do.Close(ending):
            return _end(game, ending)
        case do.Restarted(saved_at) if isinstance(game, Match):
            return clock.after_restart(game, saved_at, now)
        case do.LockedOut() if isinstance(game, Match):
            return clock.pause(game, Halt.LOCKED_OUT, now)
        case do.Delayed() if isinstance(game, Match) and isinstance(game.phase, Briefing):
            return clock.wait_for_discord(game, game.phase, now)
    return game


def _after_the_end(game: Game, action: do.Action, now: float) -> Game:
    match action:
        case do.UndoResult(by) if isinstance(game, Match) and game.ending is Ending.PLAYED_OUT:
            return rounds.undo(replace(game, touched=now), by, now)
        case do.Move() if not isinstance(action, do.Chat):
            raise Refusal(Why.GAME_OVER)
    return game


def _move(game: Game, move: do.Move, now: float) -> Game:
    match move:
        case do.Stop(by):
            game.roster.require_host(by)
            return _end(game, Ending.STOPPED)
        case do.Leave(by):
            return _unseat(game, game.roster.require(by.id), now)
        case do.Kick(by, user):
            game.roster.require_host(by)
            if player := game.roster.get(user):
                return _unseat(game, player, now)
            raise Refusal(Why.NO_SUCH_PLAYER)
    if isinstance(game, Lobby):
        return lobby.step(game, move, now)
    return _play(game, move, now)


def _play(before: Match, move: do.Move, now: float) -> Match:
    match = seating.wake(before, move.by.id, now)
    match move:
        case do.Join(by):
            return seating.join(match, by, now) if match is before else match
        case do.Look(by):
            return leading.look(match, by.id)
        case do.LeaderMove():
            return leading.step(match, move, now)
        case do.Chat():
            return guessing.chat(match, move, now)
        case do.Guess():
            return guessing.guess(match, move, now)
        case do.UndoResult(by):
            return rounds.undo(match, by, now)
        case do.PauseGame(by) | do.Resume(by):
            if not by.moderator:
                match.roster.require(by.id)
            if isinstance(move, do.Resume):
                return clock.resume(match, now)
            if match.pause:
                raise Refusal(Why.PAUSED)
            return clock.pause(match, Halt.ASKED, now)
    raise Refusal(Why.ALREADY_STARTED)


def _unseat(game: Game, player: Player, now: float) -> Game:
    if isinstance(game, Match):
        return seating.leave(game, player, now)
    roster = game.roster.without(player.id)
    return replace(game, roster=roster, ending=None if roster.players else Ending.EMPTY)


def _end(game: Game, ending: Ending) -> Game:
    return replace(game, ending=ending) if isinstance(game, Lobby) else rounds.end(game, ending)
