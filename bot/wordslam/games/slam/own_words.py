"""Words that players add in the lobby.

One takes the place of the word that the die selects, in a round that its author leads. A word that
two players have added is accepted in silence, since a refusal would give it away, and is dealt only
where both of them lead.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from msgspec.structs import replace

from wordslam.clues.cards import Deck, Word
from wordslam.errors import Refusal
from wordslam.games.people import OwnWord
from wordslam.games.slam.roster import Roster
from wordslam.games.slam.state import Briefing, Game, Lobby, Match
from wordslam.words.languages import word_key, word_keys

MOST_EACH = 5


class OwnWhy(StrEnum):
    NO_OWN_WORDS_HERE = auto()
    TOO_MANY_OWN_WORDS = auto()


class Sifted(NamedTuple):
    """The words that a player has typed, by what becomes of them."""

    kept: list[str]
    cards: list[str]
    """Left out, since they are on explanation cards."""
    blocked: list[str]
    surplus: list[str]
    """Left out, since they are over the limit."""


def sift(words: Iterable[Word], deck: Deck, blocklist: Iterable[str]) -> Sifted:
    """Reserved words are kept, since a refusal would give them away."""
    on_cards, barred = word_keys(deck.words, deck.language), word_keys(blocklist, deck.language)
    cards, blocked, good = [], [], []
    for word in words:
        key = word_key(word.text, deck.language)
        if key in on_cards:
            cards.append(word.text)
        elif key in barred:
            blocked.append(word.text)
        else:
            good.append(word.text)
    return Sifted(good[:MOST_EACH], cards, blocked, good[MOST_EACH:])


def of(game: Game, user: int) -> list[str]:
    return [own.text for own in game.own_words if own.by == user]


def written(lobby: Lobby, user: int, words: Sequence[str]) -> Lobby:
    lobby.roster.require(user)
    if len(words) > MOST_EACH:
        raise Refusal(OwnWhy.TOO_MANY_OWN_WORDS, most=MOST_EACH)
    others = (own for own in lobby.own_words if own.by != user)
    return replace(lobby, own_words=(*others, *(OwnWord(user, text) for text in words)))


def barring(
    own_words: Sequence[OwnWord], words: Collection[str], language: str
) -> tuple[OwnWord, ...]:
    keys = word_keys(words, language) if own_words else set()
    return tuple(
        replace(own, barred=True) if word_key(own.text, language) in keys else own
        for own in own_words
    )


def apart_from(
    own_words: Sequence[OwnWord], words: Sequence[Word], language: str
) -> Sequence[Word]:
    """A pack's words without those that a guesser has added, unless it has no others."""
    if not (keys := word_keys((own.text for own in own_words), language)):
        return words
    return [word for word in words if word_key(word.text, language) not in keys] or words


def dealt(match: Match, phase: Briefing) -> Briefing:
    """With a leader's own word on the card, if one is due. A bot would have no clue to lay."""
    if not match.own_words or match.progress.tiebreaker:
        return phase
    played = Counter(result.author.id for result in match.results if result.author)
    if played.total() >= match.rounds // 2 or any(leader.bot for leader in match.roster.leaders):
        return phase
    leading = {leader.id for leader in match.roster.leaders}
    for own in sorted(match.own_words, key=lambda own: played[own.by]):
        copies = (own, *_copies(match, own)) if own.by in leading and not own.barred else ()
        if copies and all(copy.by in leading for copy in copies):
            words = list(phase.draw.card.words)
            words[phase.position] = Word(own.text, phase.word.level)
            draw = replace(phase.draw, card=replace(phase.draw.card, words=tuple(words)))
            return replace(phase, draw=draw, own_word=copies)
    return phase


def put_down(match: Match, *, played: bool = False) -> Match:
    """As a briefing ends, its own word is used up, unless it is still its author's secret."""
    phase = match.phase
    if not (isinstance(phase, Briefing) and phase.own_word):
        return match
    if not (phase.seen - phase.authors or (played and phase.author)):
        return match
    used = {(own.by, own.text) for own in phase.own_word}
    unused = tuple(own for own in match.own_words if (own.by, own.text) not in used)
    return replace(match, own_words=unused)


def carried_over(
    earlier: Match, roster: Roster, last_played: Mapping[str, float]
) -> tuple[OwnWord, ...]:
    """For a rematch with this roster. Another rematch of that game may have played some since."""
    return tuple(
        OwnWord(own.by, own.text)
        for own in earlier.own_words
        if roster.get(own.by) and last_played.get(own.text, 0) < earlier.touched
    )


def _copies(match: Match, own: OwnWord) -> Iterable[OwnWord]:
    """The same word from other players."""
    language = match.language
    key = word_key(own.text, language)
    return (o for o in match.own_words if o is not own and word_key(o.text, language) == key)
