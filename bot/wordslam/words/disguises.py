"""Seeing a word through markup, look-alike letters, leetspeak, reversal and typos."""

import re
import unicodedata
from itertools import islice

from rapidfuzz import process
from rapidfuzz.distance import OSA

from wordslam.words.forms import forms_of
from wordslam.words.lexicon import lexicon
from wordslam.words.phrasebook import Phrasebook
from wordslam.words.tokens import LONGEST_MESSAGE, Words
from wordslam.words.typos import is_typo

_MOST_SUSPECTS = 4  # bounds the work on a clue full of near misses
_MENTION = re.compile(r"<(?:@[!&]?|#|t:)\d+(?::\w)?>")
_MARKDOWN = re.compile(r"[*_~|`\\]+")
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


def plain_words(text: str, book: Phrasebook) -> Words:
    """The words that a reader sees."""
    return book.words(_visible(text))


def is_disguised(names: list[Words], clue: str, said: Words, book: Phrasebook) -> bool:
    """Whether the clue has a name in it that is broken up, in leetspeak, backwards or mistyped."""
    spellings = {"".join(name) for name in names}
    forms = {form for spelling in spellings for form in forms_of(spelling, book)}
    text = _visible(clue)
    unmarked = _MARKDOWN.sub("", text)
    return (
        (unmarked != text and not forms.isdisjoint(book.words(unmarked)))
        or _is_leet(forms, text)
        or any(_is_backwards(spelling, said, book) for spelling in spellings)
        or any(_is_mistyped(spelling, said, book) for spelling in spellings)
    )


def _visible(text: str) -> str:
    text = _MENTION.sub(" ", text[:LONGEST_MESSAGE])
    if text.isascii():
        return text
    unseen = {ord(sign): None for sign in set(text) if unicodedata.category(sign) == "Cf"}
    return text.translate(_LOOK_ALIKES | unseen)


def _is_leet(forms: set[str], text: str) -> bool:
    keys = {form.translate(_LEET) for form in forms if len(form) >= 3 and form.isalpha()}
    return any(
        not piece.isalpha() and piece.translate(_LEET) in keys and not _AMOUNT.fullmatch(piece)
        for piece in set(_LEET_WORD.findall(text.lower()))
    )


def _is_backwards(word: str, said: Words, book: Phrasebook) -> bool:
    """A word in its own right is taken as that: "god" for dog."""
    backwards = word[::-1]
    return (
        len(word) >= 3
        and word.isalpha()
        and backwards in said
        and not lexicon(book.language).is_common(backwards)
    )


def _is_mistyped(word: str, said: Words, book: Phrasebook) -> bool:
    """Stricter than the referee, who may assume that a guess aims at the answer."""
    words, distinct = lexicon(book.language), dict.fromkeys(said)
    near = process.extract(word, list(distinct), scorer=OSA.distance, score_cutoff=1, limit=None)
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
        is_typo(word, other, book) and not words.is_common(other)
        for other in islice(suspects, _MOST_SUSPECTS)
    )
