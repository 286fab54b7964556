"""Split, as `wordslam.games.rules` calls on it."""

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.refusal import Why
from wordslam.games.split import (
    clock,
    clues,
    conditions,
    describing,
    guessing,
    lobby,
    redealing,
    seating,
    waiting,
    writing,
    wrong_call,
)
from wordslam.games.split import moves as do
from wordslam.games.split.clock import delay, due, resume, tick
from wordslam.games.split.clues import must_delete
from wordslam.games.split.hang_ups import pass_over_hung_up
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.rounds import end
from wordslam.games.split.scoring import summary, tallies
from wordslam.games.split.seating import leave
from wordslam.games.split.state import Describing, Game, Lobby, Match, Writing
from wordslam.games.split.undoing import undo
from wordslam.games.split.waiting import overdue
from wordslam.games.split.wrong_call import remedies
from wordslam.games.tally import RecordKind
from wordslam.games.wrong_call import HandOver, Replay

__all__ = [
    "adapt",
    "delay",
    "due",
    "end",
    "explaining",
    "gather",
    "lasting",
    "leave",
    "left_lobby",
    "must_delete",
    "only_seen_by",
    "overdue",
    "pass_over_hung_up",
    "play",
    "record_kinds",
    "remedies",
    "resume",
    "summary",
    "tallies",
    "tick",
    "undo",
    "was_shown",
    "words_dealt",
    "words_seen",
]


def gather(game: Lobby | Writing, move: moves.Move, now: float) -> Game:
    return lobby.step(game, move, now) if isinstance(game, Lobby) else writing.step(game, move, now)


def left_lobby(game: Lobby | Writing, now: float) -> Game:
    # The leaver may be the one whose words everybody was waiting for.
    return game if isinstance(game, Lobby) else writing.deal_if_done(game, now)


def record_kinds() -> list[RecordKind]:
    return [RecordKind("split")]


def play(match: Match, move: moves.Move, now: float) -> Match:
    match move:
        case HandOver():
            return wrong_call.hand_over(match, move, now)
        case Replay():
            return wrong_call.replay(match, move, now)
        case moves.Chat():
            return guessing.chat(match, move, now)
        case moves.Guess():
            return guessing.guess(match, move, now)
        case moves.Join(by):
            return seating.join(match, by, now)
        case moves.Look(by):
            return describing.look(match, by.id)
        case moves.Ready():
            return describing.ready(match, move, now)
        case moves.TheySaidIt():
            return describing.they_said_it(match, move, now)
        case moves.SkipLeader():
            return waiting.skip(match, move, now)
        case do.Say():
            return clues.say(match, move)
        case do.Posted():
            return clues.posted(match, move)
        case do.NobodySaidIt():
            return describing.nobody_said_it(match, move, now)
        case do.Pass():
            return describing.pass_word(match, move, now)
        case do.PickDescriber():
            return describing.pick(match, move, now)
        case do.DotMove():
            return conditions.write_after_the_deal(match, move)
        case do.WritingMove():
            raise Refusal(SplitWhy.WRITING_OVER)
    raise Refusal(Why.ALREADY_STARTED)


def adapt(match: Match, change: moves.Trigger, now: float) -> Match:
    match change:
        case moves.Delayed():
            return clock.wait_for_discord(match, now)
        case moves.MessageDeleted(messages):
            return clues.retract(match, messages)
        case moves.Reserved(words):
            return redealing.withdraw(match, words, now)
        case moves.Redeal():
            return redealing.redeal(match, change, now)
    return match


def lasting(match: Match) -> Match:
    phase = replace(match.phase, misses=()) if isinstance(match.phase, Describing) else match.phase
    describers = tuple(
        replace(d, clues=(), clue_words=d.clue_words and 0) for d in match.describers
    )
    return replace(match, phase=phase, describers=describers)


def only_seen_by(before: Match, after: Match) -> set[int] | None:
    # Everybody sits at one table.
    return None


def was_shown(match: Match, user: int) -> bool:
    return match.describer(user) is not None


def explaining(match: Match) -> set[int]:
    return {d.id for d in match.describers} if isinstance(match.phase, Describing) else set()


def words_seen(match: Match) -> set[str]:
    return {d.card.text for d in match.describers if d.seen and d.card and d.card.from_pack}


def words_dealt(game: Game) -> set[str]:
    if isinstance(game, Lobby):
        return set()
    if isinstance(game, Writing):
        return {card.text for writer in game.roster.players for card in writer.filled}
    held = (describer.card for describer in game.describers if not describer.seen)
    return {card.text for card in (*held, *game.deck) if card and card.from_pack}
