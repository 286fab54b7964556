"""Guesses, each of which is judged against both words."""

from collections.abc import Iterable

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.guess_limit import guesses_left
from wordslam.games.people import Quote, Seat
from wordslam.games.refusal import Why
from wordslam.games.split import clues, rounds
from wordslam.games.split.cards import answers
from wordslam.games.split.events import News, Notice
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.settings import OWN_GUESSES
from wordslam.games.split.state import Briefing, Counting, Describer, Describing, Match, Miss
from wordslam.words.chat import split_guesses
from wordslam.words.folding import fold
from wordslam.words.lists import LONGEST_WORD


def chat(match: Match, message: moves.Chat, now: float) -> Match:
    match = clues.drop_aliases(match, message.by.id, message.text)
    if not isinstance(match.phase, Describing):
        return _between_rounds(match, message, now)
    if describer := match.describer(message.by.id):
        return clues.chat(match, describer, message, now)
    try:
        return guess(match, message, now)
    except Refusal:
        return match


def guess(match: Match, move: moves.Chat | moves.Guess, now: float) -> Match:
    user = move.by.id
    phase = _open_round(match, user)
    earlier = [miss for miss in phase.misses if miss.player == user]
    allowed = guesses_left((miss.at for miss in earlier), now)

    own_left = OWN_GUESSES - sum(miss.own for miss in earlier)
    guesses, misses = split_guesses(move.text, match.language)[:allowed], []
    # Judged whole first, since a word can itself hold a comma or an "or".
    for text in (move.text,) if _word_guessed(match, move.text) else guesses:
        describer = _word_guessed(match, text)
        written = match.written.get(user, ())
        candidates = written if describer else _resembling(written, text)
        own = any(answers(text, word, match.language) for word in candidates)
        own_left -= own
        if describer and not (own and own_left < 0):
            assert describer.card
            quote = Quote.unless_it_is(describer.card.text, user, text, move.message)
            return rounds.win(match, describer, match.roster.require(user), quote, now)
        misses.append(Miss(user, now, own))
    if isinstance(move, moves.Guess) and [each.own for each in misses] == [True] and own_left < 0:
        raise Refusal(SplitWhy.RECITING)
    return replace(match, phase=replace(phase, misses=(*phase.misses, *misses)))


def _open_round(match: Match, user: int) -> Describing:
    """The round in which this player's guess counts now."""
    player = match.roster.require(user)
    if match.describer(user):
        raise Refusal(SplitWhy.DESCRIBER_GUESS)
    if match.pause:
        raise Refusal(Why.PAUSED)
    if player.seat is Seat.WAITING:
        raise Refusal(Why.NEXT_ROUND)
    if not isinstance(match.phase, Describing):
        raise Refusal(SplitWhy.ROUND_NOT_STARTED)
    return match.phase


def _resembling(words: Iterable[str], text: str) -> list[str]:
    """Those that start like something in a short text. Judging all 40 for every miss is slow."""
    folded = fold(text) if len(text) <= 2 * LONGEST_WORD else ""
    return [word for word in words if any(fold(part)[:3] in folded for part in word.split())]


def _word_guessed(match: Match, text: str) -> Describer | None:
    for describer in match.describers:
        card = describer.card
        if card and not describer.fouled and card.is_guessed_by(text, match.language):
            return describer
    return None


def _between_rounds(match: Match, message: moves.Chat, now: float) -> Match:
    """A word that stands in the chat is replaced, or whoever copied it first would win it."""
    spoiled = [d.id for d in match.describers if _spoils(match, d, message)]
    for user in spoiled:
        news = News.SPOILED if user == message.by.id else News.TYPED_EARLY
        notice = Notice(news, match.roster.require(user).person)
        match = rounds.discard(match.announce(notice), user)
    if spoiled and isinstance(match.phase, Briefing | Counting):
        return rounds.begin(match, now)
    return match


def _spoils(match: Match, describer: Describer, message: moves.Chat) -> bool:
    card = describer.card
    if card is None or not describer.seen or describer.id == match.awarder:
        return False
    # If others name a word that has had no clues, that is chance, and gives nothing away.
    known = describer.id == message.by.id or describer.kept
    guesses = split_guesses(message.text, match.language)
    return known and any(card.is_named_in(t, match.language) for t in {message.text, *guesses})
