"""The one way in which any game changes. What all games share is here; the rest is their own."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games import attendance, lifecycle, moves, voice_call
from wordslam.games.catalog import Game as Game
from wordslam.games.catalog import entry_of
from wordslam.games.evening import Summary
from wordslam.games.forgetting import forget
from wordslam.games.interface import Rules
from wordslam.games.lifecycle import Ending, Gathering, Halt, Pause
from wordslam.games.people import Actor, Person, Seating, is_user
from wordslam.games.refusal import Why
from wordslam.games.tally import Tally
from wordslam.games.wrong_call import Remedies


def _rules(game: Game) -> Rules[Game, Game]:
    return entry_of(game).rules


def step(game: Game, trigger: moves.Trigger, now: float) -> Game:
    """The game after `trigger`. A move that is not allowed raises a Refusal."""
    after = _step(game, trigger, now)
    if isinstance(game, Gathering) and type(after) is not type(game):
        # Each game makes a roster of its own for the next stage.
        after = _with_roster(after, replace(after.roster, hosting=game.roster.hosting))
    if after is not game and is_running(after):
        after = _rules(after).pass_over_hung_up(after, now)
    return _with_roster(after, attendance.settled(after.roster))


def _step(game: Game, trigger: moves.Trigger, now: float) -> Game:
    if isinstance(trigger, moves.Forget):
        unseated = _step(_adapt(game, trigger, now), moves.Unseat(trigger.user), now)
        return forget(unseated, trigger.user)
    if game.ending and not (isinstance(trigger, moves.MessageDeleted) or _reopens(game, trigger)):
        if isinstance(trigger, moves.Move) and not isinstance(trigger, moves.Chat):
            raise Refusal(Why.GAME_OVER)
        return game
    match trigger:
        case moves.Move() if not is_user(trigger.by.id):
            # A bot's move does not count as activity, so an abandoned game still goes idle.
            return _move(game, trigger, now)
        case moves.Move():
            by = attendance.named(game.roster, trigger.by)
            touched = _touch(_with_roster(game, attendance.renamed(game.roster, by)), by.id, now)
            moved = _move(touched, replace(trigger, by=by), now)
            # Nor does an onlooker's, unless it changed something.
            return moved if _takes_part(game, by.id) or moved != touched else game
        case moves.Unseat(user):
            return _unseat(game, user, now) if _takes_part(game, user) else game
        case moves.InCall(callers):
            return _with_roster(game, voice_call.with_callers(game.roster, callers))
        case moves.PlaysOn(user):
            return _with_roster(game, voice_call.playing_on(game.roster, user))
        case moves.Tick():
            return _tick(game, now)
        case moves.Close(ending):
            return _end(game, ending)
        case moves.Rehoused(venue):
            game = replace(game, venue=venue)
        case moves.Restarted():
            return _restart(game, trigger, now)
        case moves.Halted() | moves.Delayed() if not is_running(game):
            return game
        case moves.Halted(why):
            return replace(game, pause=Pause(why, now))
    return _adapt(game, trigger, now)


def _adapt(game: Game, change: moves.Trigger, now: float) -> Game:
    return game if isinstance(game, Gathering) else _rules(game).adapt(game, change, now)


def deadline(game: Game) -> float | None:
    """When the game next changes by itself."""
    if game.ending:
        return None
    if isinstance(game, Gathering):
        return game.touched + lifecycle.IDLE_LOBBY
    if game.pause:
        return game.pause.at + lifecycle.PAUSE_LIMIT
    idle = game.touched + lifecycle.IDLE_MATCH
    return min(idle, _rules(game).due(game) or idle)


def is_replaceable(game: Game, now: float) -> bool:
    if isinstance(game, Gathering):
        return not game.roster.people
    return game.pause is not None and now - game.pause.at >= game.roster.rules.replaceable_after


def must_delete(game: Game, message: moves.Chat) -> bool:
    """Whether the rules forbid this message, judged before it is played."""
    return is_running(game) and _rules(game).must_delete(game, message)


def lasting(game: Game) -> Game:
    """The game as it is saved: without guesses and clues, since chat is not ours to keep."""
    return game if isinstance(game, Gathering) else _rules(game).lasting(game)


def only_chatter(before: Game, after: Game) -> bool:
    """Whether nothing worth saving has happened between two states."""
    if isinstance(before, Gathering) and isinstance(after, Gathering):
        after = replace(after, host_seen=before.host_seen)
    return replace(lasting(after), touched=before.touched) == lasting(before)


def only_seen_by(before: Game, after: Game) -> set[int] | None:
    """The ids of the channels and people that a change can show to, unless it is public.

    Not working out what the others see saves 5 to 7% of the bot's CPU.
    """
    if isinstance(before, Gathering) or isinstance(after, Gathering):
        return None
    return _rules(after).only_seen_by(before, after)


def overdue(game: Game) -> set[int]:
    """Who has been reminded of their turn, and is still not ready."""
    return set() if isinstance(game, Gathering) or game.ending else _rules(game).overdue(game)


def words_seen(game: Game) -> set[str]:
    """The packs' words that a player is looking at."""
    return set() if isinstance(game, Gathering) else _rules(game).words_seen(game)


def is_in_round(game: Game, user: int) -> bool:
    """Whether they have a seat, or have been shown any of the round being played."""
    if isinstance(game, Gathering):
        return False
    return game.roster.get(user) is not None or _rules(game).was_shown(game, user)


def words_dealt(game: Game) -> set[str]:
    """The packs' words that are yet to come."""
    return _rules(game).words_dealt(game)


def is_lobby(game: Game) -> bool:
    """Whether it is open, and Start is yet to be pressed."""
    return isinstance(game, Gathering) and not (game.has_started or game.ending)


def is_running(game: Game) -> bool:
    """Whether its cards are dealt, and it is neither paused nor over."""
    return not (isinstance(game, Gathering) or game.ending or game.pause)


def explaining(game: Game) -> set[int]:
    """The people without whom the round that is under way cannot go on."""
    return _rules(game).explaining(game) if is_running(game) else set()


def tallies(game: Game) -> list[Tally]:
    counted = [] if isinstance(game, Gathering) else _rules(game).tallies(game)
    return [tally for tally in counted if is_user(tally.user)]


def summary(game: Game) -> Summary:
    """What a match that has ended brings to its evening."""
    return _rules(game).summary(game)


def remedies(game: Game, by: Actor, place: int) -> Remedies:
    """What Wrong call offers for the result at that place in the log. Refuses if nothing."""
    if game.ending and not _may_reopen(game):
        raise Refusal(Why.GAME_OVER)
    if isinstance(game, Gathering):
        raise Refusal(Why.STALE)
    return _rules(game).remedies(game, by, place)


def _reopens(game: Game, trigger: moves.Trigger) -> bool:
    """Whether the move may change a finished game, whose last result may have been wrong."""
    return isinstance(trigger, moves.UndoResult | moves.Afterthought) and _may_reopen(game)


def _may_reopen(game: Game) -> bool:
    """Not once a player has been erased, as nobody could play their seat."""
    erased = any(player.is_erased for player in game.roster.players)
    return game.ending is Ending.PLAYED_OUT and not erased


def _touch(game: Game, user: int, now: float) -> Game:
    if not isinstance(game, Gathering):
        return replace(game, touched=now)
    host_seen = (
        now if game.roster.host in (user, attendance.NO_HOST) else game.host_seen or game.touched
    )
    return replace(game, touched=now, host_seen=host_seen)


def _takes_part(game: Game, user: int) -> bool:
    return user == game.roster.host or game.roster.get(user) is not None


def _with_roster(game: Game, roster: Seating[Any]) -> Game:
    return game if roster is game.roster else replace(game, roster=roster)


def _move(game: Game, move: moves.Move, now: float) -> Game:
    rules, roster = _rules(game), game.roster
    match move:
        case moves.Stop(by):
            roster.require_host(by)
            return _end(_with_roster(game, attendance.stopped(roster, by)), Ending.STOPPED)
        case moves.Leave(by):
            return _leave(game, by, now)
        case moves.Kick(by, user):
            roster.require_host(by)
            if not (_takes_part(game, user) or roster.hears(user)):
                raise Refusal(Why.NO_SUCH_PLAYER)
            game = _with_roster(game, attendance.kicked(roster, user))
            return _step(game, moves.Unseat(user), now)
        case moves.Unkick(by, user):
            roster.require_host(by)
            return _with_roster(game, attendance.let_back(roster, user))
        case moves.Join(by):
            attendance.check_welcome(roster, by.id)
    if isinstance(game, Gathering):
        return rules.gather(game, move, now)

    match move:
        case moves.UndoResult(by):
            roster.require_host(by)
            return rules.undo(game, by.person, now)
        case moves.PauseGame(by):
            roster.require_part(by)
            if game.pause:
                raise Refusal(Why.PAUSED)
            return replace(game, pause=Pause(Halt.ASKED, now, by.person))
        case moves.Resume(by):
            asked = bool(game.pause and game.pause.by)
            if not roster.rules.anyone_may_resume(asked=asked, abandoned=is_replaceable(game, now)):
                roster.require_part(by)
            if not game.pause:
                raise Refusal(Why.NOT_PAUSED)
            return rules.resume(game, game.pause, now)
    played = rules.play(game, move, now)
    if isinstance(move, moves.Join) and played.pause and played.pause.why is Halt.TOO_FEW:
        # If that is still too few, it stays paused.
        with suppress(Refusal):
            return rules.resume(played, played.pause, now)
    return played


def _leave(game: Game, by: Person, now: float) -> Game:
    roster = game.roster
    if by.id != roster.host:
        roster.require(by.id)
    if not isinstance(game, Gathering):
        return _unseat(_with_roster(game, attendance.departed(roster, by.id)), by.id, now)
    if by.id == roster.host and roster.get(by.id) and not game.has_started:
        unseated = _with_roster(game, attendance.hosted_without_seat(roster, by))
        return _rules(game).left_lobby(unseated, now)
    return _unseat(game, by.id, now)


def _restart(game: Game, restart: moves.Restarted, now: float) -> Game:
    if isinstance(game, Gathering):
        return game.restored() if restart.redeal else game
    if not game.pause:
        # The pause keeps the time that was left at the last save.
        delayed = _rules(game).delay(game, now - restart.saved_at)
        game = replace(delayed, pause=Pause(Halt.RESTART, now))
    return _adapt(game, restart.redeal, now) if restart.redeal else game


def _tick(game: Game, now: float) -> Game:
    due = deadline(game)
    if due is None or now < due:
        return game
    if isinstance(game, Gathering) or game.pause:
        return _end(game, Ending.IDLE)
    if now >= game.touched + lifecycle.IDLE_MATCH:
        return replace(game, pause=Pause(Halt.IDLE, now))
    return _rules(game).tick(game, now)


def _unseat(game: Game, user: int, now: float) -> Game:
    if isinstance(game, Gathering):
        roster = game.roster.without(user)
        waits_for_players = roster.hosting.without_seat and not game.has_started
        ending = None if roster.people or waits_for_players else Ending.EMPTY
        return _rules(game).left_lobby(replace(game, roster=roster, ending=ending), now)
    if game.roster.get(user):
        return _rules(game).leave(game, user, now)
    return _with_roster(game, game.roster.with_next_host())


def _end(game: Game, ending: Ending) -> Game:
    if isinstance(game, Gathering):
        return replace(game, ending=ending)
    return _rules(game).end(game, ending)
