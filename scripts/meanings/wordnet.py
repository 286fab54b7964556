"""What the tables need of WordNet: a word's senses, their glosses and their neighbours."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


@dataclass(frozen=True)
class Sense:
    words: tuple[str, ...]
    gloss: str
    links: tuple[tuple[str, str], ...]
    """WordNet's symbol for each relation, and the key of the sense that it leads to."""

    def linked(self, *symbols: str) -> list[str]:
        return [key for symbol, key in self.links if symbol in symbols]


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.senses: dict[str, Sense] = {}
        self.keys: dict[str, list[str]] = defaultdict(list)
        """Each word's senses: nouns before other parts of speech, the most frequent first."""
        for letter, name in _FILES.items():
            for line in _lines(folder / f"data.{name}"):
                self.senses[letter + line[:8]] = _sense(line)
            for fields in map(str.split, _lines(folder / f"index.{name}")):
                offsets = fields[-int(fields[2]) :]
                self.keys[fields[0].replace("_", " ")] += [letter + offset for offset in offsets]
        self.keys = dict(self.keys)
        self._uses: Counter[tuple[str, str]] = Counter()
        for name, _, count in map(str.split, _lines(folder / "cntlist.rev")):
            word, _, kind = name.partition("%")
            self._uses[word, "nvara"[int(kind[0]) - 1]] += int(count)

    def main_key(self, word: str) -> str | None:
        """The word's most frequent sense, in the part of speech that it most often is."""
        return max(self.main_keys(word), key=lambda key: self._uses[word, key[0]], default=None)

    def main_keys(self, word: str) -> list[str]:
        """The word's most frequent sense in each part of speech."""
        firsts: dict[str, str] = {}
        for key in self.keys.get(word, ()):
            firsts.setdefault(key[0], key)
        return list(firsts.values())


def _lines(file: Path) -> Iterator[str]:
    return (line for line in file.read_text("utf-8").splitlines() if not line.startswith(" "))


def _sense(line: str) -> Sense:
    head, _, gloss = line.partition(" | ")
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    words = (word.partition("(")[0].replace("_", " ").lower() for word in fields[4:end:2])
    pointers = fields[end + 1 : end + 1 + 4 * int(fields[end])]
    links = zip(pointers[::4], pointers[2::4], pointers[1::4], strict=True)
    return Sense(
        tuple(words),
        gloss.partition('; "')[0].strip(),
        tuple((symbol, part.replace("s", "a") + offset) for symbol, part, offset in links),
    )
