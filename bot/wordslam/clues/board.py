"""One team's explanation cards, in rows, with at most one pointed at."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from wordslam.clues.cards import Deck
from wordslam.clues.refusal import BoardWhy
from wordslam.errors import Refusal


class Board(Struct, frozen=True):
    rows: tuple[tuple[str, ...], ...] = ()
    """Only the last row may be empty: the leader has started it and not yet filled it."""
    pointer: str | None = None

    @property
    def words(self) -> list[str]:
        return [word for row in self.rows for word in row]

    def place(self, word: str, deck: Deck) -> Self:
        """Add a card at the end. One that is already here stays put and is turned to `word`."""
        faces = deck.card(word).words
        if any(placed in faces for placed in self.words):
            rows = tuple(tuple(word if w in faces else w for w in row) for row in self.rows)
            return replace(self, rows=rows, pointer=word if self.pointer in faces else self.pointer)
        *above, last = self.rows or ((),)
        return replace(self, rows=(*above, (*last, word)))

    def new_row(self) -> Self:
        return replace(self, rows=(*self.rows, ())) if self.rows and self.rows[-1] else self

    def without_empty_row(self) -> Self:
        return replace(self, rows=tuple(filter(None, self.rows)))

    def point(self, word: str) -> Self:
        """Point at a card, or stop pointing at it."""
        self._find(word)
        return replace(self, pointer=None if self.pointer == word else word)

    def remove(self, word: str) -> Self:
        self._find(word)
        rows = _tidy([w for w in row if w != word] for row in self.rows)
        return replace(self, rows=rows, pointer=None if self.pointer == word else self.pointer)

    def shift(self, word: str, *, later: bool) -> Self:
        """Move a card one place. From the end of a row it crosses into the next, or a new one."""
        row, column = self._find(word)
        rows = [[], *map(list, self.rows), []]
        row += 1
        rows[row].remove(word)
        target = column + (1 if later else -1)
        if target < 0:
            rows[row - 1].append(word)
        elif target > len(rows[row]):
            rows[row + 1].insert(0, word)
        else:
            rows[row].insert(target, word)
        return replace(self, rows=_tidy(rows))

    def turned_since(self, earlier: "Board", deck: Deck) -> list[tuple[str, str]]:
        """The two-word cards that have been turned over: the word that was up, and the one now."""
        now, before = set(self.words), earlier.words
        gone = (word for word in before if word not in now)
        return [(was, face) for was in gone for face in deck.card(was).words if face in now]

    def _find(self, word: str) -> tuple[int, int]:
        for number, row in enumerate(self.rows):
            if word in row:
                return number, row.index(word)
        raise Refusal(BoardWhy.NOT_ON_BOARD)


def _tidy(rows: Iterable[list[str]]) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(row) for row in rows if row)
