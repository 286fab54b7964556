"""The words that the tables cover."""

from itertools import takewhile

from simplemma import is_known, lemmatize
from wordfreq import iter_wordlist, zipf_frequency

from meanings.lists import DATA
from meanings.wordnet import WordNet

# On the Zipf scale, 3 is once in a million words.
RAREST = {"en": 2.5, "de": 2.9}


def english(wordnet: WordNet) -> list[str]:
    return [word for word in _frequent("en") if word in wordnet.keys]


def german() -> list[str]:
    """Dictionary forms, in which nouns have a capital."""
    lemmas = (lemmatize(word, "de") for word in _frequent("de") if is_known(word, "de"))
    return list(dict.fromkeys(lemma for lemma in lemmas if lemma.isalpha() and len(lemma) > 2))


def guessed_by_bots(language: str) -> list[str]:
    return (DATA / language / "meanings/vocabulary.txt").read_text("utf-8").split()


def _frequent(language: str) -> list[str]:
    words = iter_wordlist(language)
    letters = (word for word in words if word.isalpha() and len(word) > 2)
    return list(takewhile(lambda word: zipf_frequency(word, language) >= RAREST[language], letters))
