"""Names all that is missing or wrong in a language's folder. docs/languages.md has the rules."""

from collections.abc import Iterator

from testkit.check_language import lexicon, meanings, packs, wording

PARTS = {
    "wording": wording.problems,
    "lexicon": lexicon.problems,
    "packs": packs.problems,
    "meanings": meanings.problems,
}


def problems(language: str, part: str) -> Iterator[str]:
    try:
        yield from PARTS[part](language)
    except FileNotFoundError as error:
        yield f"{error.filename} is missing"
    except (ValueError, KeyError) as error:
        yield f"a file cannot be read, so the rest is unchecked: {error!r}"
