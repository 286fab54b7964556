"""Rebuild the referee's tables in data/wordslam_data/lexicon. The README there says how."""

import argparse
import csv
import gzip
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path

from breame.data.spelling_constants import BRITISH_ENGLISH_SPELLINGS
from german_nouns.config import CSV_FILE_PATH as GERMAN_NOUNS
from rapidfuzz.distance import OSA
from simplemma.strategies.dictionaries import DEFAULT_DICTIONARY_FACTORY
from wordfreq import iter_wordlist, zipf_frequency

from wordslam.words.forms import SHORTEST_HEAD, regular_plurals
from wordslam.words.lexicon import Standing
from wordslam.words.phrasebook import Language
from wordslam.words.tokens import words_of
from wordslam.words.umlauts import dictionary_spellings

LEXICON = Path(__file__).parents[1] / "data" / "wordslam_data" / "lexicon"

# On the Zipf scale, 3 is once in a million words. Few misspellings are as frequent as that.
COMMON_ZIPF = 3.0
SEEN_ZIPF = 2.3
SCOWL_SIZE = 70  # larger lists hold obsolete spellings that are today's typos

# Spellings that German allows side by side, each rewritten to one of its pair.
GERMAN_VARIANTS = (
    ("ph", "f"),
    ("(?<=[gr])h(?=[eu]|$)", ""),
    ("(?<=..)th(?=..)|^th(?=.{5})", "t"),
    ("eu(?=r$|rin$|se$)", "oe"),
    ("^alb(?=[dt])", "alp"),
    ("ti(?=al|ell)", "zi"),
    ("tch", "tsch"),
    ("^y", "j"),
    ("(?<=.)ou(?=...)", "u"),
    ("c(?=[aloru])", "k"),
    ("^c(?=[ei]...)", "z"),
    (r"([^aeiou])\1\1", r"\1\1"),
)

Forms = defaultdict[str, set[str]]


@dataclass(frozen=True)
class Noun:
    singular: str
    plurals: frozenset[str]
    gender: str
    zipf: float


def plain(text: str, language: Language) -> str:
    """The text as the referee spells it, or "" if it is not one word."""
    word = "".join(words_of(text, german=language == "de")) if text.isalpha() else ""
    return word if word.isascii() else ""


def standings(language: Language, dictionary: set[str]) -> dict[str, str]:
    lemmas = DEFAULT_DICTIONARY_FACTORY.get_dictionary(language)
    table: dict[str, str] = {}
    for text in iter_wordlist(language):
        word, zipf = plain(text, language), zipf_frequency(text, language)
        if len(word) < 3 or word in table:
            continue
        spellings = dictionary_spellings(word) if language == "de" else (word,)
        if zipf >= COMMON_ZIPF:
            table[word] = Standing.COMMON
        elif any(one in lemmas or one.capitalize() in lemmas for one in spellings):
            continue
        elif word in dictionary:
            table[word] = Standing.RARE
        elif zipf >= SEEN_ZIPF:
            table[word] = Standing.SEEN
    return table


def read_scowl(folder: Path, pattern: str) -> set[str]:
    lists = [path for path in folder.glob(pattern) if int(path.suffix[1:]) <= SCOWL_SIZE]
    return {plain(text, "en") for path in lists for text in path.read_text("utf-8").split()} - {""}


def english_forms(scowl: Path, wordnet: Path) -> Forms:
    """Irregular plurals, and spelling variants with their plurals."""
    forms: Forms = defaultdict(set)
    for singular, plural in irregular_plurals(wordnet):
        forms[singular].add(plural)
        forms[plural].add(singular)
    regional = read_scowl(scowl, "*-words.*") - read_scowl(scowl, "english-words.*")
    for pair in (*BRITISH_ENGLISH_SPELLINGS.items(), *respellings(wordnet, regional)):
        for one, other in permutations(pair):
            forms[one].update((other, *regular_plurals(other)))
            for plural in regular_plurals(one):
                forms[plural].update((other, *regular_plurals(other)))
    known = {word for word in forms if word.isalpha() and zipf_frequency(word, "en")}
    return defaultdict(set, {word: forms[word] for word in known})


def irregular_plurals(wordnet: Path) -> Iterator[tuple[str, str]]:
    for line in (wordnet / "noun.exc").read_text("utf-8").splitlines():
        plural, *singulars = line.split()
        yield from ((singular, plural) for singular in singulars if len(singular) > 1)
    # WordNet leaves "-men" to a rule, which would make "omen" the plural of "Oman".
    for plural, singular in DEFAULT_DICTIONARY_FACTORY.get_dictionary("en").items():
        if plural.endswith(("men", "children", "feet", "teeth", "mice", "ves")):
            is_plural = plural != singular and plural not in regular_plurals(singular)
            if is_plural and plural[:2] == singular[:2]:
                yield singular.lower(), plural.lower()


def respellings(wordnet: Path, regional: set[str]) -> Iterator[tuple[str, str]]:
    """Synonyms that are spelt nearly alike, where SCOWL calls one regional or a variant."""
    for line in (wordnet / "data.noun").read_text("utf-8").splitlines():
        if line.startswith(" "):  # the licence
            continue
        fields = line.split()
        synonyms = [word for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2] if word.isalpha()]
        for one, other in permutations(filter(str.islower, synonyms), 2):
            allowed = 3 if max(len(one), len(other)) >= 8 and one[-2:] == other[-2:] else 2
            if one in regional and one[0] == other[0] and OSA.distance(one, other) <= allowed:
                yield one, other


def read_german_nouns() -> tuple[list[Noun], set[str]]:
    """Wiktionary's common nouns, and every form of every entry, names included."""
    nouns, every_form = [], set()
    with GERMAN_NOUNS.open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines):
            singular = plain(row["lemma"], "de")
            plurals = {plain(row[key], "de") for key in row if key.startswith("nominativ plural")}
            every_form |= {singular, *plurals}
            if singular and not re.search("name|Toponym|Abkürzung|Suffix|Gebunden", row["pos"]):
                gender = row["genus"] or row["genus 1"]
                zipf = zipf_frequency(row["lemma"], "de")
                nouns.append(Noun(singular, frozenset(plurals - {"", singular}), gender, zipf))
    return nouns, every_form


def german_forms(nouns: list[Noun]) -> Forms:
    """Each noun's plurals and variants, and each plural's singular."""
    genders, zipfs = defaultdict[str, set[str]](set), defaultdict[str, float](float)
    for noun in nouns:
        genders[noun.singular].add(noun.gender)
        zipfs[noun.singular] = noun.zipf
    forms: Forms = defaultdict(set, {noun.singular: set() for noun in nouns})
    for noun in nouns:
        for plural in noun.plurals:
            zipf = max(zipf_frequency(one, "de") for one in dictionary_spellings(plural))
            rival = genders.get(plural, set()) if zipf > noun.zipf - 0.5 else set()
            if "f" in rival and plural.endswith("e"):  # Schale is no Schal
                continue
            if not (rival and zipf > noun.zipf + 1.5):  # nor is "wollen" Wolle
                forms[noun.singular].add(plural)
            if "m" not in rival:  # a Weste's plural is Westen, but the Westen is no Weste
                forms[plural].add(noun.singular)
    spellings = defaultdict(set)
    for word in forms:
        spellings[variant_key(word)].add(word)
    for group in spellings.values():
        shared = group.union(*(forms[word] for word in group))
        forms.update({word: shared - {word} for word in group})
    return forms


def variant_key(word: str) -> str:
    for pattern, replacement in GERMAN_VARIANTS if len(word) >= 4 else ():
        word = re.sub(pattern, replacement, word)
    return word


def without_compounds(forms: Forms) -> dict[str, set[str]]:
    """Leave out the words that nobody uses, and those that inflect as a listed ending does."""
    kept: dict[str, set[str]] = {}
    for word in sorted(forms, key=len):
        cuts = range(1, len(word) - SHORTEST_HEAD + 1)
        cut = next((cut for cut in cuts if word[cut:] in kept), None)
        implied = set() if cut is None else {word[:cut] + head for head in kept[word[cut:]]}
        spellings = (one for form in (word, *forms[word]) for one in dictionary_spellings(form))
        if forms[word] != implied and any(zipf_frequency(one, "de") for one in spellings):
            kept[word] = forms[word]
    return kept


def write(language: Language, name: str, table: Mapping[str, str | Iterable[str]]) -> None:
    rows = (
        f"{word}\t{value if isinstance(value, str) else ' '.join(sorted(value))}\n"
        for word, value in sorted(table.items())
    )
    path = LEXICON / language / f"{name}.tsv.gz"
    path.write_bytes(gzip.compress("".join(rows).encode(), mtime=0))
    print(f"{language}/{path.name}: {len(table):,} rows, {path.stat().st_size:,} bytes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    folders = parser.parse_args()
    write("en", "words", standings("en", read_scowl(folders.scowl, "*")))
    write("en", "forms", english_forms(folders.scowl, folders.wordnet))
    nouns, every_form = read_german_nouns()
    write("de", "words", standings("de", every_form))
    write("de", "forms", without_compounds(german_forms(nouns)))


if __name__ == "__main__":
    main()
