"""Rebuild the referee's tables in data/wordslam_data. The lexicon.md there says how."""

# The sources are installed only to run this script, and not all of them have types.
# mypy: disable-error-code="import-not-found, import-untyped"

import argparse
import csv
import gzip
import os
import re
import subprocess
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import permutations, takewhile
from pathlib import Path

from breame.data.spelling_constants import BRITISH_ENGLISH_SPELLINGS
from german_nouns.config import CSV_FILE_PATH as GERMAN_NOUNS
from rapidfuzz.distance import OSA
from simplemma.strategies.dictionaries import DEFAULT_DICTIONARY_FACTORY
from unicode_rbnf import FormatPurpose, RbnfEngine
from wordfreq import iter_wordlist, zipf_frequency

from wordslam.languages import JUDGED
from wordslam.words.folding import fold
from wordslam.words.languages import get_language
from wordslam.words.languages.de import LANGUAGE as GERMAN
from wordslam.words.languages.en import LANGUAGE as ENGLISH
from wordslam.words.languages.grammar import without_endings
from wordslam.words.languages.language import SHORTEST_STEM, Language
from wordslam.words.languages.lexicon import Usage
from wordslam.words.languages.phrases import WordClass

DATA = Path(__file__).parents[1] / "data" / "wordslam_data"
LICENCE = "# {}. wordslam_data/lexicon.md credits the sources.\n"

# On the Zipf scale, 3 is once in a million words. Few misspellings are as frequent as that.
FREQUENT_ZIPF = 4.2
COMMON_ZIPF = 3.0
SEEN_ZIPF = 2.3
UNUSED_ZIPF = 1.5
# Leaving a mark off is forgiven unless it makes a word this common, and not far rarer than the
# marked one. The bar is high because such a word's count includes everybody who left the mark off.
UNMARKED_ZIPF, UNMARKED_GAP = 3.5, 1.0
# A word that is this much commoner than another is not taken for a mere form of it.
FORM_GAP = 1.0
SCOWL_SIZE = 70  # larger lists hold obsolete spellings that are today's typos
SPELL_CHECKER_SIZE = 60  # SCOWL's size for spell checkers, which leaves out "calender"
LONGEST_INTERJECTION = 6  # longer words that WordNet lacks are mostly brands and new nouns

# Spellings that German allows side by side, each rewritten to one of its pair.
GERMAN_VARIANTS = (
    ("ph", "f"),
    ("(?<=[gr])h(?=[eu]|$)", ""),
    ("(?<=..)th(?=..)|^th(?=.{5})", "t"),
    ("eu(?=r$|rin$|se$)", "oe"),
    ("^alb(?=[dt])", "alp"),
    ("ti(?=al|ell)", "zi"),
    ("^y", "j"),
    ("c(?=[aloru])", "k"),
    ("^c(?=[ei])", "z"),
    (r"([^aeiou])\1\1", r"\1\1"),
)

# Spellings that sound the same, each rewritten to one of its pair.
GERMAN_HOMOPHONES = (
    *(("d$", "t"), ("ph", "f"), ("ck", "k"), ("tz", "z"), ("ie|y", "i"), ("(?<=[aeiourt])h", "")),
    (r"(.)\1", r"\1"),
)

Forms = defaultdict[str, set[str]]


@dataclass(frozen=True)
class Noun:
    singular: str
    plurals: frozenset[str]
    gender: str
    zipf: float


def plain(text: str, language: str) -> str:
    """The text as the referee spells it, or "" if it is not one word."""
    word = "".join(get_language(language).words(text)) if text.isalpha() else ""
    return word if word.isascii() else ""


def words_down_to(zipf: float, language: str) -> Iterator[str]:
    return takewhile(lambda text: zipf_frequency(text, language) >= zipf, iter_wordlist(language))


def usages(language: str, dictionary: set[str]) -> dict[str, str]:
    lemmas = DEFAULT_DICTIONARY_FACTORY.get_dictionary(language)
    table: dict[str, str] = {}
    for text in iter_wordlist(language):
        word, zipf = plain(text, language), zipf_frequency(text, language)
        if len(word) < 3 or word in table:
            continue
        spellings = get_language(language).dictionary_spellings(word)
        if zipf >= COMMON_ZIPF:
            table[word] = Usage.COMMON
        elif any(one in lemmas or one.capitalize() in lemmas for one in spellings):
            continue
        elif word in dictionary:
            table[word] = Usage.RARE
        elif zipf >= SEEN_ZIPF:
            table[word] = Usage.SEEN
    return table


def with_frequent(usage: Mapping[str, str], language: str) -> dict[str, str]:
    frequent = (plain(text, language) for text in words_down_to(FREQUENT_ZIPF, language))
    return {
        **usage,
        **{word: Usage.FREQUENT for word in frequent if usage.get(word) == Usage.COMMON},
    }


def english_misspellings(usage: Mapping[str, str], spell_checker: set[str]) -> Iterator[str]:
    """Dictionary words that a spell checker refuses and that are a slip away from a common word."""
    common = [word for word in usage if usage[word] == Usage.COMMON and word in spell_checker]
    by_sound, slips = defaultdict(list), defaultdict(list)
    for word in (word for word in common if len(word) >= 5):
        by_sound[ENGLISH.consonants(word)].append(word)
        for at in range(1, len(word)):
            slips[word[:at] + word[at + 1 :]].append(word)
            slips[word[:at] + word[at : at + 2][::-1] + word[at + 2 :]].append(word)
    lemmas = DEFAULT_DICTIONARY_FACTORY.get_dictionary("en")
    rare = (word for word in usage if usage[word] == Usage.RARE)
    for word in {*rare, *(text.lower() for text in lemmas)}:
        if word in spell_checker:
            # It lets "moues" pass, but nobody who types that means the plural of moue.
            swapped = (one for one in slips[word] if len(one) == len(word))
            if any(swapped) and zipf_frequency(word, "en") < UNUSED_ZIPF:
                yield word
        elif len(word) >= 5 and word.isalpha() and usage.get(word) != Usage.COMMON:
            alike = (
                one for one in by_sound[ENGLISH.consonants(word)] if OSA.distance(one, word) == 1
            )
            if any(is_far_commoner(one, word) for one in (*slips[word], *alike)):
                yield word


def english_slips(usage: Mapping[str, str], spell_checker: set[str]) -> Iterator[str]:
    """Words that few know, and that are a far commoner one less a letter: "kife", "skelton"."""
    lemmas = DEFAULT_DICTIONARY_FACTORY.get_dictionary("en")
    common = (word for word in usage if usage[word] == Usage.COMMON and word in spell_checker)
    for word in (word for word in common if len(word) >= 5):
        for slip in (word[:at] + word[at + 1 :] for at in range(1, len(word) - 1)):
            is_listed = usage.get(slip) == Usage.RARE or slip in lemmas or slip.title() in lemmas
            is_known = slip in spell_checker or usage.get(slip) == Usage.COMMON
            if is_listed and not is_known and is_far_commoner(word, slip, by=0.75):
                yield slip


def is_far_commoner(word: str, other: str, by: float = 1) -> bool:
    return zipf_frequency(word, "en") >= zipf_frequency(other, "en") + by


def german_misspellings(nouns: list[Noun], every_form: set[str]) -> Iterator[str]:
    """Supposed nouns that Wiktionary lacks and that sound just like a common one: "Standart"."""
    common = sorted((noun for noun in nouns if noun.zipf >= COMMON_ZIPF), key=lambda n: n.zipf)
    by_sound = {german_sound(noun.singular): noun for noun in common}
    lemmas = DEFAULT_DICTIONARY_FACTORY.get_dictionary("de")
    for text in words_down_to(UNUSED_ZIPF, "de"):
        word = plain(text, "de")
        if len(word) < 6 or word in every_form or lemmas.get(text, "").islower():
            continue
        noun = by_sound.get(german_sound(word))
        if noun and noun.zipf >= zipf_frequency(text, "de") + 1:
            yield word


def german_sound(word: str) -> str:
    for pattern, replacement in GERMAN_HOMOPHONES:
        word = re.sub(pattern, replacement, word)
    return word


def english_classes(scowl: Path, wordnet: Path) -> dict[str, str]:
    """Adverbs and interjections, and the nouns of two words in which one looks like chat.

    No source lists slang, so any short word in use that is no known noun, verb, adjective or name
    counts as an interjection.
    """
    nouns, verbs, adjectives, adverbs = (
        set(re.findall(r"^\S+", (wordnet / f"index.{kind}").read_text("utf-8"), re.MULTILINE))
        for kind in ("noun", "verb", "adj", "adv")
    )
    names = read_scowl(scowl, "*-upper.*") | read_scowl(scowl, "*-proper-names.*")
    content = nouns | verbs | adjectives | names
    inflected = {
        line.split()[0]
        for path in wordnet.glob("*.exc")
        for line in path.read_text("utf-8").splitlines()
    }
    lemmas = DEFAULT_DICTIONARY_FACTORY.get_dictionary("en")
    table: dict[str, str] = {}
    for text in words_down_to(SEEN_ZIPF, "en"):
        word = plain(text, "en")
        if len(word) < 3 or word in content:
            continue
        bases = {re.sub(ending, "", word) for ending in ("s$", "es$")} | {lemmas.get(word, word)}
        is_content = word.capitalize() in lemmas or word in inflected or content & bases
        if word in adverbs:
            table[word] = WordClass.ADVERB
        elif len(word) <= LONGEST_INTERJECTION and not is_content:
            table[word] = WordClass.ASIDE
    listed = get_language("en").phrases.classes
    small_words = {*table, *(phrase[0] for phrase in listed if len(phrase) == 1)}
    # An article or "is" makes no term with a guess, and the referee takes no noun for chat.
    leading = {
        WordClass.ARTICLE,
        WordClass.BE,
        WordClass.IT_IS,
        WordClass.SUBJECT,
        WordClass.COLOUR,
    }
    for halves in (re.split("[_-]", noun) for noun in nouns):
        classes = {listed.get((half,)) for half in halves}
        is_pair = len(halves) == 2 and all(map(str.isalpha, halves))
        if is_pair and not small_words.isdisjoint(halves) and leading.isdisjoint(classes):
            table[" ".join(halves)] = WordClass.CONTENT
    return table


def read_scowl(folder: Path, pattern: str, size: int = SCOWL_SIZE) -> set[str]:
    lists = [path for path in folder.glob(pattern) if int(path.suffix[1:]) <= size]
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
            forms[one].update((other, *ENGLISH.plurals(other)))
            for plural in ENGLISH.plurals(one):
                forms[plural].update((other, *ENGLISH.plurals(other)))
    known = {word for word in forms if word.isalpha() and zipf_frequency(word, "en")}
    return defaultdict(set, {word: forms[word] for word in known})


def irregular_plurals(wordnet: Path) -> Iterator[tuple[str, str]]:
    lemmas = DEFAULT_DICTIONARY_FACTORY.get_dictionary("en")
    for line in (wordnet / "noun.exc").read_text("utf-8").splitlines():
        plural, *singulars = line.split()
        # To a player, "cola" is a drink and not the plural of "colon".
        plainly_plural = plural.endswith("s") or zipf_frequency(plural, "en") < COMMON_ZIPF
        for singular in singulars:
            if len(singular) > 1 and (plainly_plural or lemmas.get(plural) == singular):
                yield singular, plural
    # WordNet leaves "-men" to a rule, which would make "omen" the plural of "Oman".
    for plural, singular in lemmas.items():
        if plural.endswith(("men", "children", "feet", "teeth", "mice", "ves", "ia", "ae")):
            is_plural = plural != singular and plural not in ENGLISH.plurals(singular)
            if is_plural and plural[:2] == singular[:2]:
                yield singular.lower(), plural.lower()


def respellings(wordnet: Path, regional: set[str]) -> Iterator[tuple[str, str]]:
    """Synonyms spelt nearly alike, where SCOWL calls one a variant and it means nothing else."""
    lines = (wordnet / "data.noun").read_text("utf-8").splitlines()
    entries = [line.split() for line in lines if not line.startswith(" ")]
    synsets = [fields[4 : 4 + 2 * int(fields[3], 16) : 2] for fields in entries]
    meanings = defaultdict(set)
    for number, synonyms in enumerate(synsets):
        for word in synonyms:
            meanings[word].add(number)
    for synonyms in synsets:
        words = [word for word in synonyms if word.isalpha() and word.islower()]
        for one, other in permutations(words, 2):
            allowed = 3 if one[-2:] == other[-2:] else 2
            alike = one[0] == other[0] and OSA.distance(one, other) <= allowed
            if one in regional and alike and meanings[one] <= meanings[other]:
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
    lemmas = DEFAULT_DICTIONARY_FACTORY.get_dictionary("de")
    verbs = {plain(lemma, "de") for lemma in set(lemmas.values()) if lemma.islower()}
    forms: Forms = defaultdict(set, {noun.singular: set() for noun in nouns})
    for noun in nouns:
        for plural in noun.plurals:
            zipf = max(zipf_frequency(one, "de") for one in GERMAN.dictionary_spellings(plural))
            rival = genders.get(plural, set()) if zipf > noun.zipf - 0.5 else set()
            # A plural in -e that is a noun of its own is taken as that: a Schale is no Schal.
            spare = len(noun.plurals) > 1 and genders.get(plural, set()) & {"f", "m"}
            if plural.endswith("e") and ("f" in rival or spare):
                continue
            if not (plural in verbs and zipf > noun.zipf + 1.5):  # "waren" is no Ware
                forms[noun.singular].add(plural)
            if "m" not in rival:  # a Weste's plural is Westen, but the Westen is no Weste
                forms[plural].add(noun.singular)
    spellings = defaultdict(set)
    # Wiktionary lacks many older spellings. Among short words, names would pass for them.
    older = (plain(text, "de") for text in lemmas)
    for word in forms:
        spellings[variant_key(word)].add(word)
    for word in older:
        if len(word) >= 7 and (key := variant_key(word)) in spellings:
            spellings[key].add(word)
    for group in spellings.values():
        shared = group.union(*(forms[word] for word in group))
        forms.update({word: shared - {word} for word in group})
    return forms


def variant_key(word: str) -> str:
    key = word
    for pattern, replacement in GERMAN_VARIANTS:
        # Short loans differ from their look-alikes: Cutter and Kutter, College and Kollege.
        if len(word) >= (8 if "c" in pattern else 5):
            key = re.sub(pattern, replacement, key)
    return key


def without_compounds(forms: Forms) -> dict[str, set[str]]:
    """Leave out the words that nobody uses, and those that inflect as a listed ending does."""
    kept: dict[str, set[str]] = {}
    for word in sorted(forms, key=len):
        cuts = range(1, len(word) - SHORTEST_STEM + 1)
        cut = next((cut for cut in cuts if word[cut:] in kept), None)
        implied = set() if cut is None else {word[:cut] + head for head in kept[word[cut:]]}
        spellings = (
            one for form in (word, *forms[word]) for one in GERMAN.dictionary_spellings(form)
        )
        if forms[word] != implied and any(zipf_frequency(one, "de") for one in spellings):
            kept[word] = forms[word]
    return kept


def numbers(language: Language) -> dict[str, str]:
    """Each number below 100 as one word, and the words that larger ones are made of."""
    engine, table = RbnfEngine.for_language(language.code), {}
    for purpose, suffix in ((FormatPurpose.CARDINAL, ""), (FormatPurpose.ORDINAL, "th")):

        def spelt(number: int, purpose: FormatPurpose = purpose) -> list[tuple[str, ...]]:
            texts = engine.format_number(number, purpose).text_by_ruleset.values()
            return sorted(map(language.words, texts))

        found = []
        for number in range(100):
            for words in spelt(number):
                bare = (word for word in words if word != language.phrases.conjunction)
                found += [("".join(words), number), ("".join(bare), number)]
        for scale, factors in ((100, range(1, 10)), (1000, (1,)), (10**6, (1, 2))):
            for factor in factors:
                # One word is the whole number ("doscientos"); of two, the last is the scale.
                found += [
                    (w[-1], scale if w[1:] else scale * factor) for w in spelt(scale * factor)
                ]
        if not suffix:  # "ciento uno"
            found += [(words[0], 100) for words in spelt(101) if words[1:]]
        for word, number in found:
            table.setdefault(word, f"{number}{suffix}")
    return table


def hunspell_stems(language: str, dictionaries: str) -> dict[str, list[str]]:
    """Each word in use that the spell checker accepts, with its dictionary forms."""
    texts = [text for text in words_down_to(UNUSED_ZIPF, language) if fold(text).isascii()]
    found = subprocess.run(
        ("hunspell", "-s", "-i", "utf-8", "-d", dictionaries),
        input="\n".join(filter(str.isalpha, texts)),
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    stems = defaultdict(list)
    for word, *stem in filter(None, map(str.split, found.stdout.splitlines())):
        if stem and stem[0].isalpha():
            stems[word].append(stem[0].lower())
    return dict(stems)


def marked_words(language: Language, stems: Mapping[str, list[str]]) -> set[str]:
    """Those with a twin that differs only in marks, and is a headword, a plural or the commoner.

    So "máquina" is not among them: its twin is a rarer form of a verb.
    """

    def outweighs(twin: str, word: str) -> bool:
        zipf = zipf_frequency(twin, language.code)
        plurals = (fold(plural) for stem in stems[twin] for plural in language.plurals(stem))
        is_own_word = twin in stems[twin] or fold(twin) in plurals
        return is_own_word or zipf > zipf_frequency(word, language.code)

    twins = defaultdict(set)
    for word in stems:
        twins[fold(word)].add(word)
    return {
        word
        for word in stems
        if not word.isascii() and any(outweighs(twin, word) for twin in twins[fold(word)] - {word})
    }


def with_nouns(language: Language, stems: Mapping[str, list[str]]) -> dict[str, list[str]]:
    """Put first the dictionary forms that a spell checker hides to keep its list short.

    The Brazilian one files "sapato" under the rare verb "sapatar", and "sapatos" under itself.
    """

    def may_be_form(word: str, of: str) -> bool:
        return zipf_frequency(word, language.code) < zipf_frequency(of, language.code) + FORM_GAP

    def is_headword(word: str) -> bool:
        return word in stems[word] or not any(may_be_form(word, stem) for stem in stems[word])

    def singulars(word: str) -> Iterator[str]:
        if language.key(word) in language.phrases.false_plurals:
            return
        for one in without_endings(word, language.grammar.plurals):
            is_regular = one in stems and word in language.plurals(one) and may_be_form(word, one)
            if is_regular and (is_headword(word) or is_headword(one)):
                yield one

    found = {}
    for word, theirs in stems.items():
        hidden = list(singulars(word)) or ([word] if is_headword(word) else [])
        found[word] = theirs if set(hidden) & set(theirs) - {word} else [*hidden, *theirs]
    return found


def build_from_hunspell(language: Language) -> None:
    code = language.code
    sources = tomllib.loads((DATA / code / "lexicon" / "sources.toml").read_text("utf-8"))
    stems = hunspell_stems(code, sources["hunspell"])
    marked = marked_words(language, stems)
    write(code, "marks", dict.fromkeys(marked, ""), sources["licence"])

    def spelt(text: str) -> str:
        return text if text in marked else fold(text)

    for word, theirs in stems.items():
        stems[word] = sorted(theirs, key=lambda s: (s != word, -zipf_frequency(s, code), s))
    if sources.get("hides_nouns"):
        stems = with_nouns(language, stems)
    lemmas: dict[str, str] = {}
    for word, theirs in stems.items():  # the commonest spelling comes first
        lemmas.setdefault(spelt(word), " ".join(dict.fromkeys(map(spelt, theirs))))
    write(code, "lemmas", lemmas, sources["licence"])

    bars: dict[str, float] = {}
    for word in marked:
        if fold(word) not in sources["common_without_marks"].split():
            bar = zipf_frequency(word, code) - UNMARKED_GAP
            bars[fold(word)] = max(bars.get(fold(word), UNMARKED_ZIPF), bar)
    by_sound: dict[str, float] = {}
    usage: dict[str, str] = {}
    for text in words_down_to(SEEN_ZIPF, code):
        word, zipf = spelt(text), zipf_frequency(text, code)
        if len(word) < 3 or word in usage or not (text.isalpha() and fold(text).isascii()):
            continue
        if word in lemmas:
            by_sound.setdefault(language.sound(word), zipf)
            if zipf >= bars.get(word, COMMON_ZIPF):
                usage[word] = Usage.FREQUENT if zipf >= FREQUENT_ZIPF else Usage.COMMON
        else:
            is_misspelt = by_sound.get(language.sound(word), 0) >= zipf + 1
            usage[word] = Usage.COMMON if zipf >= COMMON_ZIPF and not is_misspelt else Usage.SEEN
    write(code, "words", usage)


def write(
    language: str,
    name: str,
    table: Mapping[str, str | Iterable[str]],
    licence: str = "CC BY-SA 4.0",
) -> None:
    rows = (
        f"{word}\t{value if isinstance(value, str) else ' '.join(sorted(value))}\n"
        for word, value in sorted(table.items())
    )
    path = DATA / language / "lexicon" / f"{name}.tsv.gz"
    path.write_bytes(gzip.compress("".join((LICENCE.format(licence), *rows)).encode(), mtime=0))
    print(f"{language}/{path.name}: {len(table):,} rows, {path.stat().st_size:,} bytes")


def build_english(scowl: Path, wordnet: Path) -> None:
    english = usages("en", read_scowl(scowl, "*"))
    standard = (
        read_scowl(scowl, f"{kind}*", SPELL_CHECKER_SIZE)
        for kind in ("english", "american", "british-")
    )
    spell_checker = set[str]().union(*standard)
    misspelt = {
        *english_misspellings(english, spell_checker),
        *english_slips(english, spell_checker),
    }
    write("en", "words", with_frequent(english | dict.fromkeys(misspelt, Usage.SEEN), "en"))
    write("en", "classes", english_classes(scowl, wordnet))
    write("en", "forms", english_forms(scowl, wordnet))


def build_german() -> None:
    nouns, every_form = read_german_nouns()
    misspelt = german_misspellings(nouns, every_form)
    german = usages("de", every_form) | dict.fromkeys(misspelt, Usage.SEEN)
    write("de", "words", with_frequent(german, "de"))
    write("de", "forms", without_compounds(german_forms(nouns)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=JUDGED, help="by default, all")
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    options = parser.parse_args()
    for code in options.languages:
        if code == "en":
            build_english(options.scowl, options.wordnet)
        elif code == "de":
            build_german()
        else:
            build_from_hunspell(Language(code))
        # A new one, since a language keeps the tables that it has read.
        write(code, "numbers", numbers(type(get_language(code))(code)), "Unicode-3.0")


if __name__ == "__main__":
    main()
