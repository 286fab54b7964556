"""Finding the guess inside "omg its a banana isnt it", and none in "gotta walk the dog".

No list can hold all that people say around a guess, so only the classes of the neighbouring words
count. Words are offered as a guess when they stand apart from the sentence, or when its verb is
"to be" or one of guessing. Next to other content they are part of a longer term, or of talk.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import groupby, islice, takewhile
from typing import TypeAlias

from wordslam.words.languages.language import Language
from wordslam.words.languages.phrases import WordClass as Is
from wordslam.words.languages.tagging import Tag, tag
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
# Nearest first, like a side: "did we", "has anyone".
_OPENS_A_QUESTION = frozenset({(Is.PERSON, Is.AUXILIARY), (Is.PRONOUN, Is.AUXILIARY)})
_QUESTION_TAGS = frozenset(
    {(Is.BE, Is.PRONOUN), (Is.AUXILIARY, Is.PRONOUN), (Is.AUXILIARY, Is.PERSON)}
)
_BEFORE_A_QUOTE = frozenset({Is.PREPOSITION, Is.ADVERB, Is.PERSON})
_NEUTRAL = frozenset({Is.ADVERB, Is.LINK, Is.AUXILIARY})


class _Role(Enum):
    """What the words on one side make of a would-be guess."""

    TALK = auto()
    APART = auto()  # "omg ...", "... i swear"
    OFFERED = auto()  # "is it ...", "... is my guess"
    UNFINISHED = auto()  # a guess only if the other side offers it: "would a ...", "... to me"


def guesses_in(words: Words, language: Language) -> list[Words]:
    """The runs of words that may be meant as the guess, likeliest first.

    There can be several, because an answer may itself look like chat ("Guess Who").
    """
    if len(words) > MOST_WORDS:
        return []
    if len(words) == 1:
        return [words]
    said_once = tuple(word for word, _ in groupby(words))  # "panda panda panda"
    readings = (
        run
        for each in dict.fromkeys((words, said_once))
        for run in islice(_runs(each, language), _MOST_READINGS)
    )
    return list(dict.fromkeys([*readings, words]))


def is_denied(words: Words, start: int, end: int, language: Language) -> bool:
    """Whether the message denies `words[start:end]`."""
    earlier, later = words[max(start - _DENIAL_REACH, 0) : start], words[end : end + _DENIAL_REACH]
    before, after = (
        [each.word_class for each in tag(side, language, look_up=False)]
        for side in (earlier, later)
    )
    before.reverse()
    # "can't stop eating ..." denies the eating, but "not apple or ..." denies both.
    if Is.CONTENT in before and Is.LINK not in before[: before.index(Is.CONTENT)]:
        del before[before.index(Is.CONTENT) :]
    return _denies(before, _with_final_refusal(after, later, language))


def _runs(words: Words, language: Language) -> Iterator[Words]:
    """Each run that is offered as a guess: those with content first, and of them the shortest."""
    tags, articles = tag(words, language), language.phrases.articles
    classes = [each.word_class for each in tags]
    closing = _with_final_refusal(classes, words, language)
    befores = [classes[:first][::-1] for first in range(len(tags))]
    afters = [closing[last + 1 :] for last in range(len(tags))]
    openings = [
        _Role.OFFERED if _is_quoted(words, each, before, language) else _before(before)
        for each, before in zip(tags, befores, strict=True)
    ]
    endings = list(map(_after, afters))
    firsts = [
        first
        for first, each in enumerate(tags)
        # An article is left out of the run, since it tells talk from a guess.
        if openings[first] is not _Role.TALK
        and not (each.word_class is Is.ARTICLE and words[each.start] in articles)
    ]
    lasts = [last for last, ending in enumerate(endings) if ending is not _Role.TALK]
    spans = sorted(
        (Is.CONTENT not in classes[first : last + 1], last - first, first, last)
        for first in firsts
        for last in lasts
        if first <= last
    )
    for only_small_words, _, first, last in spans:
        if only_small_words and Is.CONTENT in afters[last]:
            continue  # the "can" of "can you add more"
        if _is_guess(befores[first], openings[first], afters[last], endings[last]):
            yield words[tags[first].start : tags[last].end]


def _is_quoted(words: Words, word: Tag, before: Side, language: Language) -> bool:
    """Whether a word is named rather than used, as in "i'll take a punt on pillow".

    Without an article, only frequent words fit into talk there: "what's for dinner".
    """
    return (
        word.word_class is Is.CONTENT
        and bool(before)
        and before[0] in _BEFORE_A_QUOTE
        and words[word.start - 1] not in language.phrases.binding_prepositions
        and not language.lexicon.is_frequent(words[word.start])
    )


def _with_final_refusal(classes: list[Is], words: Words, language: Language) -> list[Is]:
    """The "nope" that opens a guess denies it when it comes last, unless in an idiom ("or no")."""
    in_idiom = len(words) > 1 and words[-2:] in language.phrases.classes
    if words and words[-1] in language.phrases.refusals and not in_idiom:
        return [*classes[:-1], Is.DENIAL]
    return classes


def _is_guess(before: Side, opening: _Role, after: Side, ending: _Role) -> bool:
    if _Role.UNFINISHED in (opening, ending) and _Role.OFFERED not in (opening, ending):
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
        if word is Is.SUBJECT and {Is.BE, Is.IT_IS} & set(side[position + 1 : position + 3]):
            return _Role.OFFERED  # "is the word ..."
        if word is Is.PERSON and side[position + 1 : position + 2] == [Is.BE] and position:
            return _Role.OFFERED  # "are we in ..."
        if word is Is.BE or word in _WITH_OWN_SUBJECT:
            if word is Is.BE and position == len(side) - 1 and passed <= {Is.ARTICLE}:
                return _Role.APART  # "is the ... right", but not "is the ... on for you"
            has_subject = word is not Is.BE or Is.PRONOUN in passed
            is_offer = has_subject or _may_be_the_answer(side[position + 1 :])
            return _Role.OFFERED if is_offer and Is.PREPOSITION not in passed else _Role.TALK
        if word in (Is.CONTENT, Is.SUBJECT, Is.COLOUR, Is.VERDICT):
            return _Role.TALK
        passed.add(word)
    if Is.PREPOSITION in passed:
        return _Role.TALK
    return _Role.UNFINISHED if passed & {Is.PERSON, Is.OBJECT, Is.AUXILIARY} else _Role.APART


def _may_be_the_answer(subject: Side) -> bool:
    """Whether "is" with this subject offers a guess: "it is", but not "Tom is" or "here is"."""
    nearest = next((word for word in subject if word is not Is.ADVERB), None)
    return not subject or nearest not in (Is.CONTENT, Is.PERSON, None)


def _after(side: Side) -> _Role:
    rest = [word for word in side if word not in _NEUTRAL]
    if not rest and Is.AUXILIARY in side:  # "der ... muss raus"
        return _Role.UNFINISHED
    if not rest or rest[0] in _OUTSIDE_SENTENCE:
        return _Role.APART
    if rest == [Is.DENIAL]:  # "did we say ... already"; `_denies` refuses a statement
        return _Role.APART
    if Is.CONTENT not in rest and rest[0] not in (Is.SUBJECT, Is.COLOUR):
        if not _ABOUT_GUESSING.isdisjoint(rest):  # "... is my guess", "... for red"
            return _Role.OFFERED
        # "... sein", "... is it", but not "... is here"
        others = set(side) - _OUTSIDE_SENTENCE - {Is.LINK, Is.AUXILIARY}
        if rest[0] is Is.BE and (others == {Is.BE} or Is.PRONOUN in others):
            return _Role.OFFERED
    if rest[0] is Is.PERSON:  # "... i knew it", but not "thank you"
        return _Role.APART if len(side) > 1 else _Role.TALK
    if rest[0] is Is.PRONOUN or rest[0] in _WITH_OWN_SUBJECT:
        return _Role.APART
    names_more = Is.CONTENT in rest or rest[0] in (Is.SUBJECT, Is.COLOUR) or len(rest) == 1
    return _Role.TALK if names_more else _Role.UNFINISHED


def _denies(before: Side, after: Side) -> bool:
    if before and before[0] is Is.NO:
        return True
    if Is.DENIAL in before and tuple(after) in _QUESTION_TAGS:  # "it's not a ... is it"
        return False
    in_earlier_sentence = False
    for word in before:
        if word is Is.DENIAL:
            return True
        if word is Is.BUT or (word is Is.CONTENT and in_earlier_sentence):
            break  # "not apple maybe ..." denies the apple
        in_earlier_sentence |= word in (Is.ASIDE, Is.IT_IS, Is.BE)
    if tuple(before[-2:]) in _OPENS_A_QUESTION:  # "did we say ... already"
        return False
    clause = list(takewhile(lambda word: word is not Is.BUT, after))
    if Is.NEGATIVE_QUESTION in clause and Is.IT_IS not in before and Is.BE not in before:
        return True
    # With content after it, a denial is about that: "... not apple".
    return Is.DENIAL in clause and Is.CONTENT not in clause[clause.index(Is.DENIAL) :]
