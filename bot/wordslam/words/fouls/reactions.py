"""A describer's reactions to a guess, which are no clue: "no 😂", "👍", "think bigger"."""

import re
from collections.abc import Set

from wordslam.words.languages.language import Language, forms_of
from wordslam.words.languages.phrases import WordClass
from wordslam.words.languages.roots import MOST_WORDS
from wordslam.words.languages.tagging import tag
from wordslam.words.tokens import Words

_CLAUSE = re.compile(r"[^,.!?;\n]+")
_MOST_CLAUSES = 5
_LONGEST_CLAUSE = 80
# Skin tones, the mark that asks for colour, and the gender signs that are joined to a gesture.
_EMOJI_VARIANT = re.compile("[\U0001f3fb-\U0001f3ff\ufe0f]|\u200d[♀♂]")
_SMILEY = re.compile(r"(?<!\S)(?:[:;=]'?-?(?:[()D]+|[Pp/|])|\^_?\^|-_-)(?!\S)")
_NAMES_SOMETHING = frozenset({WordClass.CONTENT, WordClass.COLOUR})


def without_reaction_emoji(clue: str, word: Set[str], language: Language) -> str:
    """Drop the faces and gestures from a reaction, but none that shows one of the `word`'s parts.

    Beside a clue they are part of it, and stay.
    """
    if clue.isascii() and not _SMILEY.search(clue):
        return clue
    forms = {form for part in word for form in forms_of(part, language)}
    shows = language.clue_rules.reaction_emoji
    harmless = {ord(emoji): " " for emoji in shows if forms.isdisjoint(shows[emoji])}
    text = _EMOJI_VARIANT.sub("", _SMILEY.sub(_as_emoji, clue)).translate(harmless)
    words = language.words(text[: _MOST_CLAUSES * _LONGEST_CLAUSE])[:MOST_WORDS]
    is_reaction = not words or _reacts(words, language)
    return text if is_reaction else clue


def without_steering(clue: str, language: Language) -> str:
    """Drop each clause that only tells the guessers how near they are, or which way to think."""

    def kept(clause: re.Match[str]) -> str:
        if len(clause[0]) > _LONGEST_CLAUSE:
            return clause[0]
        rest, steers = language.clue_rules.steering.subn("", " ".join(language.words(clause[0])))
        return (
            ""
            if steers and _NAMES_SOMETHING.isdisjoint(_classes(tuple(rest.split()), language))
            else clause[0]
        )

    return _CLAUSE.sub(kept, clue, count=_MOST_CLAUSES)


def _as_emoji(smiley: re.Match[str]) -> str:
    return "🙁" if "(" in smiley[0] else "🙂"


def _reacts(words: Words, language: Language) -> bool:
    classes = _classes(words, language)
    return (
        classes[0] in (WordClass.ASIDE, WordClass.NO, WordClass.DENIAL)
        or _NAMES_SOMETHING.isdisjoint(classes)
        or language.clue_rules.steering.search(" ".join(words)) is not None
    )


def _classes(words: Words, language: Language) -> list[WordClass]:
    return [each.word_class for each in tag(words, language, look_up=False)]
