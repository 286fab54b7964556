"""The referee's files. Each may be left out, but a language is not whole without it."""

from collections.abc import Iterator

from testkit.check_language.reading import toml
from wordslam.clues.cards import Level
from wordslam.languages import folder
from wordslam.steps import at_once
from wordslam.words.languages import get_language


def problems(language: str) -> Iterator[str]:
    lexicon, rules = folder(language, "lexicon"), get_language(language)
    for name in ("grammar", "phrases", "clues", "imports"):
        if not (lexicon / f"{name}.toml").is_file():
            yield f"{name}.toml is missing"
    for name in ("words", "numbers", *(() if rules.uses_simplemma else ("lemmas",))):
        if not (lexicon / f"{name}.tsv.gz").is_file():
            yield f"{name}.tsv.gz is missing: run scripts/build_lexicon.py {language}"
    at_once(rules.load())
    if (lexicon / "imports.toml").is_file():
        imports = toml(lexicon / "imports.toml")
        wanted = {"columns": ("word", "level", "aliases", "clue"), "levels": Level}
        for section, names in wanted.items():
            lacking = (name for name in names if name not in imports.get(section, {}))
            yield from (f"imports.toml lacks {name} under [{section}]" for name in lacking)
