"""Finding the guess inside "omg its a banana isnt it", and none in "gotta walk the dog".

No list can hold all that people say around a guess, so only the classes of the neighbouring words
count. Words are offered as a guess when they stand apart from the sentence, or when its verb is
"to be" or one of guessing. Next to other content they are part of a longer term, or of talk.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby, takewhile
from typing import TypeAlias

from wordslam.words.language import Language
from wordslam.words.phrases import WordClass as Is
from wordslam.words.tagging import tag
from wordslam.words.tokens import Words

# The classes of the words on one side of a guess, nearest first.
Side: TypeAlias = Sequence[Is]

MOST_WORDS = 40
_MOST_READINGS = 16
_MOST_OTHER_CONTENT = 3  # more is talk, or a list that must not get past the limit on guesses
_DENIAL_REACH = 8

_OUTSIDE_SENTENCE = frozenset({Is.ASIDE, Is.PLEASE, Is.BUT, Is.NO})
_WITH_OWN_SUBJECT = frozenset({Is.IT_IS, Is.NEGATIVE_QUESTION})
_ABOUT_GUESSING = frozenset({Is.GUESSING, Is.VERDICT, Is.SUBJECT, Is.COLOUR})
_NEUTRAL = frozenset({Is.ADVERB, Is.LINK, Is.AUXILIARY})


class _Role(Enum):
    """What the words on one side make of a would-be guess."""

    TALK = auto()
    APART = auto()  # "omg ...", "... i swear"
    OFFERED = auto()  # "is it ...", "... is my guess"
    UNFINISHED = auto()  # "would a ...", which "... count" makes an offer


def guesses_in(words: Words, language: Language) -> list[Words]:
    """The runs of words that may be meant as the guess, likeliest first.

    There can be several, because an answer may itself look like chat ("Guess Who").
    """
    if len(words) > MOST_WORDS:
        return []
    if len(words) == 1:
        return [words]
    said_once = tuple(word for word, _ in groupby(words))  # "panda panda panda"
    runs = (run for each in {words, said_once} for run in _runs(each, language))
    ranked = sorted(runs, key=lambda run: (not run[0], len(run[1]), run[1]))
    return list(dict.fromkeys([*(guess for _, guess in ranked[:_MOST_READINGS]), words]))


def is_denied(words: Words, start: int, end: int, language: Language) -> bool:
    """Whether the message denies `words[start:end]`."""
    earlier, later = words[max(start - _DENIAL_REACH, 0) : start], words[end : end + _DENIAL_REACH]
    before, after = (
        [each.word_class for each in tag(side, language, look_up=False)]
        for side in (earlier, later)
    )
    return _denies(before[::-1], _with_final_refusal(after, later, language))


def _runs(words: Words, language: Language) -> Iterator[tuple[bool, Words]]:
    """Each run that is offered as a guess, and whether it has content."""
    tags, articles = tag(words, language), language.phrases.articles
    classes = [each.word_class for each in tags]
    closing = _with_final_refusal(classes, words, language)
    befores = [classes[:first][::-1] for first in range(len(tags))]
    afters = [closing[last + 1 :] for last in range(len(tags))]
    lasts = [
        (last, role) for last, side in enumerate(afters) if (role := _after(side)) is not _Role.TALK
    ]
    for first, before in enumerate(befores):
        # An article is left out of the run, since it tells talk from a guess.
        is_article = classes[first] is Is.ARTICLE and words[tags[first].start] in articles
        if is_article or (opening := _before(before)) is _Role.TALK:
            continue
        for last, ending in lasts:
            has_content = Is.CONTENT in classes[first : last + 1]
            # The "can" of "can you add more" is no guess.
            is_likely = last >= first and (has_content or Is.CONTENT not in afters[last])
            if is_likely and _is_guess(before, opening, afters[last], ending):
                yield has_content, words[tags[first].start : tags[last].end]


def _with_final_refusal(classes: list[Is], words: Words, language: Language) -> list[Is]:
    """The "nope" that opens a guess denies it when it comes last, unless in an idiom ("or no")."""
    in_idiom = len(words) > 1 and words[-2:] in language.phrases.classes
    if words and words[-1] in language.phrases.refusals and not in_idiom:
        return [*classes[:-1], Is.DENIAL]
    return classes


def _is_guess(before: Side, opening: _Role, after: Side, ending: _Role) -> bool:
    if opening is _Role.UNFINISHED and ending is not _Role.OFFERED:
        return False
    if before.count(Is.CONTENT) + after.count(Is.CONTENT) > _MOST_OTHER_CONTENT:
        return False
    if opening is _Role.APART and before and before[0] is Is.ARTICLE:
        # "the pizza i ordered", "a hint please"
        return Is.CONTENT not in after and Is.PLEASE not in after and not _denies(before, after)
    return not _denies(before, after)


def _before(side: Side) -> _Role:
    if side and side[0] is Is.DETERMINER:  # "my pizza"
        return _Role.TALK
    passed: set[Is] = set()
    for position, word in enumerate(side):
        if word in _OUTSIDE_SENTENCE:
            break
        if word is Is.GUESSING or (word is Is.COLOUR and Is.AUXILIARY in passed):  # "red has ..."
            return _Role.OFFERED
        if word is Is.SUBJECT and Is.BE in side[position + 2 : position + 3]:  # "is the word ..."
            return _Role.OFFERED
        if word is Is.BE or word in _WITH_OWN_SUBJECT:
            is_offer = word is not Is.BE or _may_be_the_answer(side[position + 1 :])
            return _Role.OFFERED if is_offer and Is.PREPOSITION not in passed else _Role.TALK
        if word in (Is.CONTENT, Is.SUBJECT, Is.COLOUR, Is.VERDICT):
            return _Role.TALK
        passed.add(word)
    if Is.PREPOSITION in passed:
        return _Role.TALK
    return _Role.UNFINISHED if passed & {Is.PERSON, Is.AUXILIARY} else _Role.APART


def _may_be_the_answer(subject: Side) -> bool:
    """Whether "is" with this subject offers a guess: "it is", but not "we are" or "Tom is"."""
    return not subject or subject[0] not in (Is.CONTENT, Is.PERSON)


def _after(side: Side) -> _Role:
    rest = [word for word in side if word not in _NEUTRAL]
    if not rest or rest[0] in _OUTSIDE_SENTENCE:
        return _Role.APART
    if Is.CONTENT not in rest and rest[0] not in (Is.SUBJECT, Is.COLOUR):
        if not _ABOUT_GUESSING.isdisjoint(rest):  # "... is my guess", "... for red"
            return _Role.OFFERED
        # "... sein", "... is it", but not "... is here"
        others = set(side) - _OUTSIDE_SENTENCE - {Is.LINK, Is.AUXILIARY}
        if rest[0] is Is.BE and (others == {Is.BE} or Is.PRONOUN in others):
            return _Role.OFFERED
    if rest[0] is Is.PERSON:  # "... i knew it", but not "help me"
        return _Role.APART if len(side) > 1 else _Role.TALK
    return _Role.APART if rest[0] is Is.PRONOUN or rest[0] in _WITH_OWN_SUBJECT else _Role.TALK


def _denies(before: Side, after: Side) -> bool:
    if before and before[0] is Is.NO:
        return True
    in_earlier_sentence = False
    for word in before:
        if word is Is.DENIAL:
            return True
        if word is Is.BUT or (word is Is.CONTENT and in_earlier_sentence):
            break  # "not apple maybe ..." denies the apple
        in_earlier_sentence |= word in (Is.ASIDE, Is.IT_IS, Is.BE)
    clause = list(takewhile(lambda word: word is not Is.BUT, after))
    if Is.NEGATIVE_QUESTION in clause and Is.IT_IS not in before and Is.BE not in before:
        return True
    # With content after it, a denial is about that: "... not apple".
    return Is.DENIAL in clause and Is.CONTENT not in clause[clause.index(Is.DENIAL) :]
