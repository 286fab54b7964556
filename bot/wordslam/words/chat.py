"""Finding the separate guesses in a chat message."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice

from msgspec import Struct

from wordslam.words.languages import get_language
from wordslam.words.languages.grammar import any_of
from wordslam.words.languages.language import Language
from wordslam.words.languages.phrases import WordClass as Is
from wordslam.words.languages.tagging import tag
from wordslam.words.referee.sentences import MOST_WORDS
from wordslam.words.tokens import LONGEST_MESSAGE, Words, mask_markup, strip_markup

MOST_GUESSES = 5
_MOST_PIECES = 30  # bounds the work on a pasted list
_HYPHEN = re.compile(r"(?<=\w)-(?=\w)")
_NUMBERED_LIST = re.compile(r"1[.)] .*\s2[.)] ", re.DOTALL)
_ITEM_NUMBER = re.compile(r"(?<!\S)\d[.)](?= )")
_SENTENCE_END = re.compile(r"[?!.…;]")
_NOUNS = frozenset({Is.CONTENT, Is.SUBJECT, Is.COLOUR})
_CONTINUES_A_LIST = _NOUNS | {Is.ARTICLE, Is.LINK, Is.DENIAL}


class _Piece(Struct, frozen=True):
    """The text between two separators."""

    start: int
    end: int
    words: Words
    classes: tuple[Is, ...]
    starts_line: bool
    starts_sentence: bool
    follows_or: bool
    asks: bool
    announces: bool  # it ends with a colon

    @property
    def has_content(self) -> bool:
        return not _NOUNS.isdisjoint(self.classes)

    @property
    def is_aside(self) -> bool:
        return set(self.classes) == {Is.ASIDE}


def split_guesses(message: str, language: str = "en") -> tuple[str, ...]:
    """The first five guesses in a message, split at punctuation, emoji, line breaks and "or".

    A denial stays in one piece with the list it denies: "it's not apple or banana".
    """
    rules = get_language(language)
    message = message[:LONGEST_MESSAGE].strip()
    if message.isalpha():
        return (message,)
    guesses = [guess for line in _lines(message, rules) for guess in _group(line, rules)]
    if len(guesses) < 2:
        return (message,) if message else ()
    if len(guesses) > MOST_GUESSES:  # "hmm, wait, ok" must not use up the five
        guesses = [guess for guess in guesses if not all(p.is_aside for p in guess)] or guesses
    return tuple(message[each[0].start : each[-1].end].strip() for each in guesses[:MOST_GUESSES])


def _lines(message: str, language: Language) -> Iterator[list[_Piece]]:
    """The pieces that one denial can reach: a line, or all the lines that a colon announces."""
    line: list[_Piece] = []
    for piece in _pieces(message, language):
        if line and piece.starts_line and not line[0].announces:
            yield line
            line = []
        line.append(piece)
    if line:
        yield line


@cache
def _separators(language: Language) -> re.Pattern[str]:
    phrases = language.phrases
    not_abbreviated = "".join(rf"(?<!\b{word}\.)" for word in phrases.abbreviations)
    mark = rf"""
          [\n?!;…()，、。？！،؟] | \.\.+
        | [,/\\:] (?: (?<!\d.) | (?!\d) )                    # not in 1,000, 24/7 or 12:30
          (?! (?<=\b\w\w/) \w\w\b )                         # nor in AC/DC
        | \. (?=\s) (?<!\d\.) (?<!\b\w\.) {not_abbreviated} # not in "3. Advent" or "Dr. Who"
        | (?<=[^\W\d]{{3}}) \. (?=[^\W\d]{{3}}) {not_abbreviated}
        | (?<=\s) [-–—|=>]+ (?=\s)
        | [\u2600-\u27bf\U0001f000-\U0001faff] [\u200d\ufe0f]*  # emoji end a sentence, too
        | (?<![\w-]) (?:{any_of(list(phrases.disjunctions))}) (?![\w-])  # not in "trick-or-treat"
    """
    return re.compile(rf"(?:{mark})(?:\s|{mark})*|\Z", re.IGNORECASE | re.VERBOSE)


def _pieces(message: str, language: Language) -> Iterator[_Piece]:
    before, start = "", 0
    masked = mask_markup(message)
    if _NUMBERED_LIST.match(masked):
        masked = _ITEM_NUMBER.sub(",,", masked)
    for found in islice(_separators(language).finditer(masked), _MOST_PIECES):
        text, after = message[start : found.start()].rstrip(), found[0]
        # Joined up, "forget-me-not" denies nothing.
        if words := language.words(_HYPHEN.sub("", strip_markup(text)))[:MOST_WORDS]:
            kept_marks = len(after) - len(after.lstrip("?!"))
            yield _Piece(
                start=start,
                end=found.start() + kept_marks if kept_marks else start + len(text),
                words=words,
                classes=tuple(each.word_class for each in tag(words, language, look_up=False)),
                starts_line="\n" in before and not before.strip("?!.…;:) \t\r\n"),
                starts_sentence=_SENTENCE_END.search(before) is not None,
                follows_or=any(map(str.isalpha, before)),
                asks="?" in after,
                announces=after.startswith(":"),
            )
        before, start = after, found.end()


def _group(line: list[_Piece], language: Language) -> list[list[_Piece]]:
    """Gather a line's pieces into guesses."""
    guesses: list[list[_Piece]] = []
    sentence_start, denying = 0, False
    for piece in line:
        if piece.starts_sentence and piece.has_content:
            sentence_start = len(guesses)
        if guesses and _only_hedges(piece, language):
            guesses[-1].append(piece)
        elif _denies_what_came_before(piece, language, last=piece is line[-1]):
            denied = [earlier for guess in guesses[sentence_start:] for earlier in guess]
            guesses[sentence_start:] = [[*denied, piece]]
            denying = _denies_what_follows(piece, language)
        elif denying and not _starts_afresh(piece, guesses[-1]):
            guesses[-1].append(piece)
        else:
            guesses.append([piece])
            denying = _denies_what_follows(piece, language)
    return guesses


def _denies_what_follows(piece: _Piece, language: Language) -> bool:
    """As in "not apple, ..." and "it's not, ...", but not "no, ..." or "no way, ..."."""
    if piece.has_content or piece.announces:
        return Is.DENIAL in piece.classes or piece.classes[:2] == (Is.NO, Is.CONTENT)
    return piece.classes[-1] is language.phrases.classes.get(piece.words[-1:]) is Is.DENIAL


def _denies_what_came_before(piece: _Piece, language: Language, *, last: bool) -> bool:
    """As in "apple or banana is wrong" and "banana? nope", but not "banana, not apple"."""
    if piece.asks or piece.announces:
        return False
    if language.phrases.refusals.issuperset(piece.words):
        return last
    if piece.classes[-1] is Is.NEGATIVE_QUESTION:
        return True
    classes = piece.classes
    return Is.DENIAL in classes and Is.CONTENT not in classes[classes.index(Is.DENIAL) :]


def _starts_afresh(piece: _Piece, denial: list[_Piece]) -> bool:
    """Whether a denial is over, as in "not apple, maybe banana" and "not apple. banana"."""
    if piece.follows_or or not piece.has_content:
        return False
    if (piece.starts_sentence or piece.asks) and any(each.has_content for each in denial):
        return True
    return piece.classes[0] not in _CONTINUES_A_LIST


def _only_hedges(piece: _Piece, language: Language) -> bool:
    """Whether what follows an "or" is no alternative, as in "owl or something" and "owl or not"."""
    idioms = ((word, *piece.words) for word in language.phrases.disjunctions)
    return piece.follows_or and (
        (piece.classes[0] is Is.PRONOUN and not piece.has_content)
        or any(idiom in language.phrases.classes for idiom in idioms)
    )
