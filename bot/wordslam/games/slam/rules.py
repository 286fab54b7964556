"""Word Slam, as `wordslam.games.rules` calls on it."""

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.refusal import Why
from wordslam.games.slam import (
    clock,
    guessing,
    leading,
    panels,
    redealing,
    rounds,
    seating,
    seen,
    spoken,
    wrong_call,
)
from wordslam.games.slam.clock import delay, due, overdue, resume, tick
from wordslam.games.slam.events import Call
from wordslam.games.slam.formats import Format
from wordslam.games.slam.guessing import must_delete
from wordslam.games.slam.hang_ups import pass_over_hung_up
from wordslam.games.slam.lobby import gather, left_lobby
from wordslam.games.slam.moves import AskTheBot, Credit, Watch
from wordslam.games.slam.rounds import end, undo
from wordslam.games.slam.scoring import tallies
from wordslam.games.slam.seating import leave
from wordslam.games.slam.seen import was_shown
from wordslam.games.slam.state import Briefing, Explaining, Game, Lobby, Match
from wordslam.games.slam.summary import summary
from wordslam.games.slam.wrong_call import remedies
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


def record_kinds() -> list[RecordKind]:
    return [format.rules.record for format in Format]


def play(match: Match, move: moves.Move, now: float) -> Match:
    match move:
        case HandOver():
            return wrong_call.hand_over(match, move, now)
        case Replay():
            return wrong_call.replay(match, move, now)
        case moves.Join(by):
            return seating.join(match, by, now)
        case moves.Look(by):
            return leading.look(match, by.id)
        case Watch(by):
            return panels.watch(match, by.id)
        case Credit():
            return spoken.credit(match, move)
        case moves.SkipLeader():
            return clock.skip_leader(match, move, now)
        case moves.PanelMove():
            return leading.step(match, move, now)
        case moves.Chat():
            return guessing.chat(match, move, now)
        case moves.Guess():
            return guessing.guess(match, move, now)
        case AskTheBot():
            return guessing.ask_the_bot(match, move, now)
    raise Refusal(Why.ALREADY_STARTED)


def adapt(match: Match, change: moves.Trigger, now: float) -> Match:
    match change:
        case moves.PanelClosed(user):
            return panels.closed(match, user)
        case moves.Rehoused() if match.private_boards:
            return rounds.call_leaders(clock.wait_for_discord(match, now), Call.TO_PRIVATE_BOARDS)
        case moves.Delayed():
            return clock.wait_for_discord(match, now)
        case moves.MessageDeleted(messages):
            return guessing.retract(match, messages)
        case moves.Reserved(words):
            return redealing.withdraw(match, words, now)
        case moves.Redeal():
            return redealing.redeal(match, change, now)
        case moves.Forget(user):
            return seen.remember(match, user)
    return match


def lasting(match: Match) -> Match:
    if match.panels or match.asked_to_open:
        match = replace(match, panels=frozenset(), asked_to_open=frozenset())
    if isinstance(phase := match.phase, Explaining):
        sides = {team: replace(side, offer=None) for team, side in phase.sides.items()}
        return replace(
            match, phase=replace(phase, heard=(), earlier_messages=frozenset(), sides=sides)
        )
    if isinstance(phase, Briefing):
        return replace(match, phase=replace(phase, heard=()))
    return match


def only_seen_by(before: Match, after: Match) -> set[int] | None:
    """A change to one board shows only to its team, and to spectators."""
    old, new = before.phase, after.phase
    if not (isinstance(old, Explaining) and isinstance(new, Explaining)):
        return None
    if replace(after, phase=replace(new, sides=old.sides), touched=before.touched) != before:
        return None
    teams = [team for team, side in new.sides.items() if side != old.sides[team]]
    members = (player.id for player in after.roster.players if player.team in teams)
    rooms = () if after.private_boards else map(after.venue.room, teams)
    return {*members, *rooms, *after.spectators}


def explaining(match: Match) -> set[int]:
    leaders = match.roster.people_leading if isinstance(match.phase, Explaining) else ()
    return {leader.id for leader in leaders}


def words_seen(match: Match) -> set[str]:
    phase = match.phase
    if isinstance(phase, Explaining):
        return {phase.word.text}
    # An own word is still a secret while only its author has looked.
    if isinstance(phase, Briefing) and phase.seen - {phase.author}:
        return {phase.word.text}
    return set()


def words_dealt(game: Game) -> set[str]:
    if isinstance(game, Lobby):
        return set()
    drawn = {game.phase.word.text} if isinstance(game.phase, Briefing) else set()
    return drawn | game.piles.selected()
