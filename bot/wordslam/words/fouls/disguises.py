"""Seeing a word through markup, look-alike letters, leetspeak, reversal and typos."""

import re
import unicodedata
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from wordslam.words.languages.language import Language, forms_of
from wordslam.words.languages.roots import MOST_WORDS
from wordslam.words.referee.typos import is_typo
from wordslam.words.tokens import Words

_MOST_SUSPECTS = 2  # bounds the work on a clue full of near misses
_MENTION = re.compile(r"<(?:@[!&]?|#|t:)\d+(?::\w)?>")
_CONTRACTION = re.compile(r"['’](?:ll|d|re|ve)\b", re.IGNORECASE)  # "we'll" is no well
_INNER_MARKS = re.compile(r"(?<=[^\W\d_])[*_~|`\\.·/+-]+(?=[^\W\d_])")
# Cyrillic, Greek and small capitals, and the blank letters that Unicode does not call formatting.
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХІЈЅаеорсухіјѕԁһкмтΑΒΕΖΗΙΚΜΝΟΡΤΥΧαεικνορτυχɑɡᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ",
    "abekmhopctyxijsaeopcyxijsdhkmtabezhikmnoptyxaeikvoptuxagabcdefghijklmnoprstuvwyz",
    "\u115f\u1160\u3164\uffa0",
)
_LEET = str.maketrans("4@831!l|05$7+9", "aabeiiiiossttg")
_LEET_WORD = re.compile(r"(?<![\w@$])[\w@$]+(?:[!|+]+[\w@$]+)*")
_AMOUNT = re.compile(r"\$?\d+(?:s|st|nd|rd|th|[ap]m|[a-z])?")
_STRETCH = re.compile(r"(.)\1+")


def as_seen(text: str) -> str:
    """The letters that a reader sees."""
    text = _CONTRACTION.sub("", _MENTION.sub(" ", text))
    if text.isascii():
        return text
    unseen = {ord(sign): None for sign in set(text) if unicodedata.category(sign) == "Cf"}
    return text.translate(_LOOK_ALIKES | unseen)


def rejoined_words(text: str, language: Language) -> Words:
    """The words that appear once the marks inside them are gone: "**s**un", "s-u-n"."""
    broken = filter(_INNER_MARKS.search, text.split()[:MOST_WORDS])
    return language.words(_INNER_MARKS.sub("", " ".join(broken)))


def is_disguised(names: list[Words], clue: str, said: Words, language: Language) -> bool:
    """Whether the clue has a name in it that is broken up, in leetspeak, backwards or mistyped."""
    spellings = {"".join(name) for name in names}
    forms = {form for spelling in spellings for form in forms_of(spelling, language)}
    return _is_leet(forms, clue) or any(
        check(spelling, said, language)
        for spelling in spellings
        for check in (_is_spaced_out, _is_backwards, _is_mistyped)
    )


def _is_leet(forms: set[str], text: str) -> bool:
    keys = {form.translate(_LEET) for form in forms if len(form) >= 3 and form.isalpha()}
    return any(
        not piece.isalpha() and piece.translate(_LEET) in keys and not _AMOUNT.fullmatch(piece)
        for piece in _LEET_WORD.findall(text.lower())[:MOST_WORDS]
    )


def _is_spaced_out(word: str, said: Words, language: Language) -> bool:
    """Whether scraps spell the word, as in "ba na na". In "have a go at it", no goat is meant."""
    if not word.isalpha() or word not in "".join(said):
        return False
    function_words = language.clue_rules.function_words
    runs = re.findall(rf"(?<!\S){' ?'.join(word)}(?!\S)", " ".join(said))
    return any(
        sum(len(piece) <= 2 and piece not in function_words for piece in run.split()) >= 2
        for run in runs
    )


def _is_backwards(word: str, said: Words, language: Language) -> bool:
    """A word in its own right is taken as that: "god" for dog."""
    backwards = word[::-1]
    return (
        len(word) >= 3
        and word.isalpha()
        and backwards in said
        and not (language.lexicon.is_common(backwards) or language.lexicon.is_empty)
    )


def _is_mistyped(word: str, said: Words, language: Language) -> bool:
    """Stricter than the referee, who may assume that a guess aims at the answer."""
    words, distinct = language.lexicon, dict.fromkeys(said)
    edits = 2 if len(word) >= 8 else 1
    near = process.extract(word, list(distinct), scorer=OSA.distance, score_cutoff=edits)
    suspects = [other for other, _, _ in near if len(word) >= 5 or sorted(other) == sorted(word)]
    squeezed = _STRETCH.sub(r"\1", word)
    suspects += (
        other
        for other in distinct
        if len(other) > len(word) + 1
        and set(other) == set(word)
        and _STRETCH.sub(r"\1", other) == squeezed
    )
    return any(
        is_typo(word, other, language) and not words.is_common(other)
        for other in islice(suspects, _MOST_SUSPECTS)
    )
