"""Rebuild the tables in data/wordslam_data. The meanings.md there says how."""

import argparse
from pathlib import Path

from meanings import nearest, profiles, vocabulary
from meanings.lists import write
from meanings.wordnet import WordNet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    wordnet = WordNet(parser.parse_args().wordnet)
    for language, words in {"de": vocabulary.german(), "en": vocabulary.english(wordnet)}.items():
        write(language, "nearest", nearest.table(language, words, wordnet))
        words = [*vocabulary.guessed_by_bots(language), *words]
        write(language, "profiles", profiles.table(language, words, wordnet))


if __name__ == "__main__":
    main()
