"""The one way in which any game changes. What all games share is here; the rest is their own."""

from msgspec.structs import replace

from wordslam.games import lifecycle, moves
from wordslam.games.catalog import Game as Game
from wordslam.games.catalog import entry_of
from wordslam.games.forgetting import forget
from wordslam.games.interface import Rules
from wordslam.games.lifecycle import Ending, Gathering, Halt, Pause
from wordslam.games.people import Person, is_user
from wordslam.games.refusal import Refusal, Why
from wordslam.games.tally import Tally


def _rules(game: Game) -> Rules[Game, Game]:
    return entry_of(game).rules


def step(game: Game, trigger: moves.Trigger, now: float) -> Game:
    """The game after `trigger`. A move that is not allowed raises a Refusal."""
    if isinstance(trigger, moves.Forget):
        seated = not game.ending and game.roster.get(trigger.user)
        return forget(_unseat(game, trigger.user, now) if seated else game, trigger.user)
    if game.ending and not _reopens(game, trigger):
        if isinstance(trigger, moves.Move) and not isinstance(trigger, moves.Chat):
            raise Refusal(Why.GAME_OVER)
        return game
    match trigger:
        case moves.Move():
            touched = _touch(game, trigger.by.id, now)
            moved = _move(touched, trigger, now)
            # Onlookers do not keep an abandoned game alive.
            idle = not game.roster.get(trigger.by.id) and moved == touched
            return game if idle else moved
        case moves.Tick():
            return _tick(game, now)
        case moves.Close(ending):
            return _end(game, ending)
        case moves.Rehoused() | moves.PanelClosed():
            if isinstance(trigger, moves.Rehoused):
                game = replace(game, venue=trigger.venue)
            return game if isinstance(game, Gathering) else _rules(game).adapt(game, trigger, now)
        case moves.MessageDeleted(messages):
            return game if isinstance(game, Gathering) else _rules(game).retract(game, messages)
        case _ if isinstance(game, Gathering) or game.pause:
            return game
        case moves.Restarted(saved_at):
            # The pause keeps the time that was left at the last save.
            return replace(_rules(game).delay(game, now - saved_at), pause=Pause(Halt.RESTART, now))
        case moves.Halted(why):
            return replace(game, pause=Pause(why, now))
    return _rules(game).wait_for_discord(game, now)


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
    return game.pause is not None and now - game.pause.at >= lifecycle.REPLACEABLE_AFTER


def must_delete(game: Game, message: moves.Chat) -> bool:
    """Whether the rules forbid this message, judged before it is played."""
    running = not (isinstance(game, Gathering) or game.ending or game.pause)
    return running and _rules(game).must_delete(game, message)


def lasting(game: Game) -> Game:
    """The game without its overheard guesses: chat is not ours to keep."""
    return game if isinstance(game, Gathering) else _rules(game).lasting(game)


def only_chatter(before: Game, after: Game) -> bool:
    """Whether nothing worth saving has happened between two states."""
    if isinstance(before, Gathering) and isinstance(after, Gathering):
        after = replace(after, host_seen=before.host_seen)
    return replace(lasting(after), touched=before.touched) == lasting(before)


def words_seen(game: Game) -> set[str]:
    """The packs' words that a player is looking at."""
    return set() if isinstance(game, Gathering) else _rules(game).words_seen(game)


def words_dealt(game: Game) -> set[str]:
    """The packs' words that are yet to come."""
    return _rules(game).words_dealt(game)


def tallies(game: Game) -> list[Tally]:
    counted = [] if isinstance(game, Gathering) else _rules(game).tallies(game)
    return [tally for tally in counted if is_user(tally.user)]


def _reopens(game: Game, trigger: moves.Trigger) -> bool:
    """A wrong call can have decided the game. An erased player's seat cannot be played, though."""
    return (
        isinstance(trigger, moves.UndoResult | moves.Afterthought)
        and game.ending is Ending.PLAYED_OUT
        and not any(player.is_erased for player in game.roster.players)
    )


def _touch(game: Game, user: int, now: float) -> Game:
    if not isinstance(game, Gathering):
        return replace(game, touched=now)
    host_seen = now if user == game.roster.host else game.host_seen or game.touched
    return replace(game, touched=now, host_seen=host_seen)


def _move(game: Game, move: moves.Move, now: float) -> Game:
    rules = _rules(game)
    match move:
        case moves.Stop(by):
            game.roster.require_host(by)
            return _end(game, Ending.STOPPED)
        case moves.Leave(by):
            return _unseat(game, game.roster.require(by.id).id, now)
        case moves.Kick(by, user):
            game.roster.require_host(by)
            if not game.roster.get(user):
                raise Refusal(Why.NO_SUCH_PLAYER)
            return _unseat(game, user, now)
        case _ if isinstance(game, Gathering):
            return rules.gather(game, move, now)

    woken = game if game.ending else rules.wake(game, move.by.id, now)
    match move:
        case _ if woken.ending and not game.ending:
            return woken
        case moves.Join() if woken is not game:
            return woken
        case moves.UndoResult(by):
            woken.roster.require_host(by)
            return rules.undo(woken, Person(by.id, by.name), now)
        case moves.PauseGame(by):
            game.roster.require_part(by)
            if woken.pause:
                raise Refusal(Why.PAUSED)
            return replace(woken, pause=Pause(Halt.ASKED, now))
        case moves.Resume(by):
            game.roster.require_part(by)
            if not (pause := woken.pause):
                raise Refusal(Why.NOT_PAUSED)
            return rules.resume(woken, pause, now)
    return rules.play(woken, move, now)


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
    if not isinstance(game, Gathering):
        return _rules(game).leave(game, user, now)
    roster = game.roster.without(user)
    game = replace(game, roster=roster, ending=None if roster.players else Ending.EMPTY)
    return _rules(game).left_lobby(game, now)


def _end(game: Game, ending: Ending) -> Game:
    if isinstance(game, Gathering):
        return replace(game, ending=ending)
    return _rules(game).end(game, ending)
