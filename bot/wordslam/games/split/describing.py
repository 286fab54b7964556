"""What a describer does: look, get ready, give clues, pass, and award a spoken guess."""

from msgspec.structs import replace

from wordslam.games import moves
from wordslam.games.lifecycle import Countdown
from wordslam.games.refusal import Refusal, Why
from wordslam.games.split import moves as do
from wordslam.games.split import rounds
from wordslam.games.split.cards import Card
from wordslam.games.split.events import Fouled, News, Notice, Outcome
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.settings import ROUND_SECONDS
from wordslam.games.split.state import Briefing, Describer, Describing, Match, Picking
from wordslam.words.clues import Foul, foul
from wordslam.words.referee import holds_answer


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
    match = replace(match, roster=roster).with_describer(replace(describer, ready=True))
    if all(describer.ready for describer in match.describers):
        return replace(match, phase=Describing(Countdown.start(ROUND_SECONDS, now)))
    return match


def they_said_it(match: Match, move: moves.TheySaidIt, now: float) -> Match:
    """Until the guesser is named nothing changes, unless there is only one."""
    describer = _describing(match, move.by.id, move.turn)
    named = [player for player in match.guessers if move.guesser in (None, player.id)]
    if not named:
        raise Refusal(SplitWhy.NOT_A_GUESSER)
    return match if len(named) > 1 else rounds.win(match, describer, named[0], Outcome.AWARDED, now)


def pass_word(match: Match, move: do.Pass, now: float) -> Match:
    describer = _describing(match, move.by.id, move.turn)
    return end_if_given_up(match.with_describer(replace(describer, passing=move.passing)), now)


def end_if_given_up(match: Match, now: float) -> Match:
    if all(describer.fouled for describer in match.describers):
        return rounds.draw_blank(match, Outcome.FOULED, now)
    if all(describer.fouled or describer.passing for describer in match.describers):
        return rounds.draw_blank(match, Outcome.PASSED, now)
    return match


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


def say(match: Match, move: do.Say) -> Match:
    describer = _describing(match, move.by.id)
    assert describer.card
    if broken := _foul(describer.card, move.text, match.language):
        raise Refusal(SplitWhy[f"FOUL_{broken.name}"])
    return _count(match, describer, move.text)


def must_delete(match: Match, message: moves.Chat) -> bool:
    return _foul_in(match, message) is not None


def chat(match: Match, describer: Describer, message: moves.Chat, now: float) -> Match:
    """A describer's plain message, which everyone has seen by now."""
    player = match.roster.require(describer.id).person
    if broken := _foul_in(match, message):
        match = match.with_describer(replace(describer, fouled=True))
        return end_if_given_up(match.announce(Fouled(player, broken)), now)
    if isinstance(match.phase, Describing):
        return match if match.pause else _count(match, describer, message.text)
    if describer.seen and describer.card and _names(describer.card, message.text, match.language):
        match = rounds.discard(match.announce(Notice(News.SPOILED, player)), describer.id)
        return rounds.begin(match, now) if isinstance(match.phase, Briefing) else match
    return match


def _foul_in(match: Match, message: moves.Chat) -> Foul | None:
    describer = match.describer(message.by.id)
    if not isinstance(match.phase, Describing) or describer is None or describer.fouled:
        return None
    assert describer.card
    if match.pause:
        # People may chat freely in a break, but a word that is out cannot be played.
        return Foul.WORD if _names(describer.card, message.text, match.language) else None
    return Foul.ACTING if message.media else _foul(describer.card, message.text, match.language)


def _foul(card: Card, clue: str, language: str) -> Foul | None:
    return foul(card.text, clue, aliases=card.aliases, language=language)


def _names(card: Card, text: str, language: str) -> bool:
    return holds_answer(card.text, text, aliases=card.aliases, language=language)


def _count(match: Match, describer: Describer, clue: str) -> Match:
    """Only a clue's length is kept, for the recap."""
    if describer.clue_words is None:
        return match
    total = describer.clue_words + len(clue.split())
    return match.with_describer(replace(describer, clue_words=total))


def _describer(match: Match, user: int) -> Describer:
    match.roster.require(user)
    if match.pause:
        raise Refusal(Why.PAUSED)
    if describer := match.describer(user):
        return describer
    raise Refusal(SplitWhy.NOT_DESCRIBER)


def _describing(match: Match, user: int, turn: int | None = None) -> Describer:
    """This player, if their word can be guessed now."""
    describer = _describer(match, user)
    if turn not in (None, describer.turn):
        raise Refusal(Why.STALE)
    if not isinstance(match.phase, Describing):
        raise Refusal(SplitWhy.ROUND_NOT_STARTED)
    if describer.fouled:
        raise Refusal(SplitWhy.WORD_IS_OUT)
    return describer
