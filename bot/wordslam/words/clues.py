"""Checking a Split describer's clue for fouls. docs/referee.md gives the rules."""

from collections.abc import Iterable
from enum import StrEnum

from wordslam.words.fouls.acting import acts_out
from wordslam.words.fouls.disguises import as_seen, is_disguised, rejoined_words
from wordslam.words.fouls.reactions import without_reaction_emoji, without_steering
from wordslam.words.fouls.sounds import tells_sound
from wordslam.words.languages import get_language
from wordslam.words.languages.language import Language
from wordslam.words.languages.roots import MOST_WORDS, parts_of, stems_of, uses
from wordslam.words.referee.answers import without_remark
from wordslam.words.referee.mentions import mentions
from wordslam.words.tokens import LONGEST_MESSAGE, Words

_LONGEST_STEERING = 400  # characters; steering is sought only in the first few clauses


class Foul(StrEnum):
    WORD = "word"  # the word, an alias or an inflection
    PART = "part"
    SOUND = "sound"
    ACTING = "acting"


def foul(word: str, clue: str, *, aliases: Iterable[str] = (), language: str = "en") -> Foul | None:
    """The rule that a clue breaks, or None for a fair one. In doubt, a clue is fair.

    Raises ValueError for an unknown language.
    """
    rules = get_language(language)
    clue = clue[:LONGEST_MESSAGE]
    target, *others = (rules.words(as_seen(without_remark(name))) for name in (word, *aliases))
    names = [name for name in (target, *others) if name]
    stems = {stem for name in names for stem in stems_of("".join(name), rules)}
    parts = parts_of(target, rules)
    if acts_out(without_reaction_emoji(clue, stems | parts, rules)):
        return Foul.ACTING
    clue = as_seen(clue)
    described = without_steering(clue, rules)
    # Steering may come near the word, but "bigger" still gives big away.
    if described != clue and _says(names, rules.words(clue[:_LONGEST_STEERING]), rules):
        return Foul.WORD
    said = rules.words(described)
    seen = said + rejoined_words(described, rules)
    if _spells_out(names, said, rules) or uses(stems, seen, rules):
        return Foul.WORD
    if is_disguised(names, described, seen, rules):
        return Foul.WORD
    if uses(parts, seen, rules):
        return Foul.PART
    return Foul.SOUND if tells_sound(target, said[:MOST_WORDS], rules) else None


def _says(names: list[Words], said: Words, language: Language) -> bool:
    """Whether the words hold a whole name, or a word that is built on one."""
    return _spells_out(names, said, language) or uses(set(map("".join, names)), said, language)


def _spells_out(names: list[Words], said: Words, language: Language) -> bool:
    """Whether the referee finds a name. It would take "wollen" for a plural of Wolle."""
    innocent = language.clue_rules.function_words.difference(*names)
    kept = ("-" if len(word) > 3 and word in innocent else word for word in said[:MOST_WORDS])
    return mentions(names, tuple(kept), language)
