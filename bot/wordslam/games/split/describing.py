"""A describer's presses: look, get ready, pass, award a spoken guess and pick who is next."""

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.refusal import Why
from wordslam.games.split import moves as do
from wordslam.games.split import rounds
from wordslam.games.split.events import Outcome
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.state import Awarding, Briefing, Describer, Describing, Match, Picking


def look(match: Match, user: int) -> Match:
    match.roster.require(user)
    describer = match.describer(user)
    if describer is None or describer.seen:
        return match
    return match.with_describer(replace(describer, seen=True))


def ready(match: Match, move: moves.Ready, now: float) -> Match:
    describer = _describer(match, move.by.id)
    if not describer.seen or move.turn not in (None, describer.turn):
        # Nobody is ready for a word that they have not been shown.
        return look(match, describer.id)
    if not isinstance(match.phase, Briefing):
        return match
    roster = match.roster.update(match.roster.require(describer.id).in_play())
    if not describer.waiting:
        match = replace(match, phase=Briefing(now))
    match = replace(match, roster=roster).with_describer(
        replace(describer, ready=True, waiting=True)
    )
    return rounds.count_if_ready(match, now)


def they_said_it(match: Match, move: moves.TheySaidIt, now: float) -> Match:
    """End the round now. The guesser is named with this move or, if there are several, the next."""
    if match.awarder == move.by.id:
        _awarding(match, move)
    else:
        match = rounds.stop(match, require_describing(match, move.by.id, move.turn), now)
        if move.guesser is None and len(match.guessers) == 1:
            return rounds.award(match, match.guessers[0], Outcome.AWARDED, now)
    if move.guesser is None:
        return match
    if guesser := next((player for player in match.guessers if player.id == move.guesser), None):
        return rounds.award(match, guesser, Outcome.AWARDED, now)
    raise Refusal(SplitWhy.NOT_A_GUESSER)


def nobody_said_it(match: Match, move: do.NobodySaidIt, now: float) -> Match:
    _awarding(match, move)
    return rounds.begin(rounds.award_nobody(match), now)


def pass_word(match: Match, move: do.Pass, now: float) -> Match:
    describer = require_describing(match, move.by.id, move.turn)
    match = match.with_describer(replace(describer, passing=move.passing))
    return rounds.end_if_given_up(match, now)


def pick(match: Match, move: do.PickDescriber, now: float) -> Match:
    if match.pause:
        raise Refusal(Why.PAUSED)
    if not isinstance(phase := match.phase, Picking):
        raise Refusal(Why.STALE)
    if move.by.id != phase.picker:
        raise Refusal(SplitWhy.NOT_YOUR_PICK, name=match.roster.require(phase.picker).name)
    if all(player.id != move.player for player in match.candidates):
        raise Refusal(SplitWhy.CANNOT_BE_PICKED)
    return rounds.begin(rounds.appoint(match, move.player), now)


def require_describing(match: Match, user: int, turn: int | None = None) -> Describer:
    """This player, if their word can be guessed now."""
    describer = _describer(match, user)
    if isinstance(match.phase, Awarding):
        raise Refusal(SplitWhy.ROUND_OVER)
    if turn not in (None, describer.turn):
        raise Refusal(Why.STALE)
    if not isinstance(match.phase, Describing):
        raise Refusal(SplitWhy.ROUND_NOT_STARTED)
    if describer.fouled:
        raise Refusal(SplitWhy.WORD_IS_OUT)
    return describer


def _awarding(match: Match, move: moves.PanelMove) -> None:
    """Refuse unless this player has pressed They said it, and has yet to name who."""
    describer = _describer(match, move.by.id)
    if describer.id != match.awarder or move.turn not in (None, describer.turn):
        raise Refusal(Why.STALE)


def _describer(match: Match, user: int) -> Describer:
    match.roster.require(user)
    if match.pause:
        raise Refusal(Why.PAUSED)
    if describer := match.describer(user):
        return describer
    raise Refusal(SplitWhy.NOT_DESCRIBER)
