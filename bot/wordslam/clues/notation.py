"""Boards as text: `yellow plant / food!` is two rows, with the last card pointed at."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import fuzz, process

from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, ExplanationCard
from wordslam.clues.refusal import BoardWhy
from wordslam.errors import Refusal
from wordslam.words.folding import fold

MARKS = NEW_ROW, POINTER = "/", "!"

_TOKEN = re.compile(r"[/!]|[^\s/!,;]+")
_SUGGESTIONS = 3


def tokens(text: str) -> list[str]:
    """The text's words and `MARKS`. A line break starts a row, as a slash does."""
    return _TOKEN.findall(text.strip().replace("\n", NEW_ROW))


def clauses(text: str) -> list[list[str]]:
    """The `tokens`, grouped by the commas and full stops between them."""
    return [tokens(part) for part in re.split(r"[,;.?]", text.strip().replace("\n", NEW_ROW))]


def unfinished_word(text: str) -> str:
    """The word with which the text ends, unless a space or a mark has closed it."""
    last = "".join(tokens(text)[-1:])
    return last if last not in MARKS and text.endswith(last) else ""


def write(board: Board) -> str:
    rows = (" ".join(w + POINTER * (w == board.pointer) for w in row) for row in board.rows)
    return f" {NEW_ROW} ".join(rows).strip()


def reference(clue: str) -> Board:
    """A pack's clue, which names whole cards and so needs no deck."""
    return _board(tokens(clue))


def read(text: str, deck: Deck) -> Board:
    """Lay out the cards that `text` names, in full or by their beginnings, or refuse it whole."""
    board = _board(token if token in MARKS else look_up(token, deck) for token in tokens(text))
    named = set[ExplanationCard]()
    for card in map(deck.card, board.words):
        if card in named:
            raise Refusal(BoardWhy.CARD_TWICE, card=" / ".join(card.words).upper())
        named.add(card)
    return board


def look_up(typed: str, deck: Deck) -> str:
    """The card that a word spells, or else the only one that it begins."""
    if deck.has(typed):
        return typed
    key, (spellings, by_beginning) = fold(typed), _index(deck)
    if not (matches := by_beginning.get(key)):
        nearest = process.extract(key, spellings, scorer=fuzz.ratio, limit=_SUGGESTIONS)
        cards = ", ".join(word for _, _, word in nearest)
        raise Refusal(BoardWhy.UNKNOWN_CARD, typed=typed, cards=cards.upper())
    if len(matches) > 1 and spellings[matches[0]] != key:
        raise Refusal(BoardWhy.AMBIGUOUS_CARD, typed=typed, cards=", ".join(matches).upper())
    return matches[0]


def _board(parts: Iterable[str]) -> Board:
    rows: list[list[str]] = [[]]
    pointer = latest = None
    for part in parts:
        if part == POINTER:
            pointer = latest
        elif part != NEW_ROW:
            rows[-1].append(latest := part)
        elif rows[-1]:
            rows.append([])
    return Board(tuple(map(tuple, rows)), pointer) if latest else Board()


@lru_cache(maxsize=16)
def _index(deck: Deck) -> tuple[dict[str, str], dict[str, list[str]]]:
    """Each card's folded spelling, and the cards that begin in each way, in alphabetical order."""
    spellings = {word: fold(word) for word in deck.words}
    by_beginning = defaultdict(list)
    for word in sorted(spellings, key=spellings.__getitem__):
        for end in range(len(spellings[word])):
            by_beginning[spellings[word][: end + 1]].append(word)
    return spellings, dict(by_beginning)
