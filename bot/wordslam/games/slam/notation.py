"""Boards as text: `yellow plant / food!` is two rows, with the last card pointed at."""

import re
from collections.abc import Collection

from rapidfuzz import fuzz, process

from wordslam.games.cards import Deck
from wordslam.games.refusal import Refusal, Why
from wordslam.games.slam.board import Board
from wordslam.words.folding import fold

_TOKEN = re.compile(r"[/\n!]|[^\s/!,;]+")
_SUGGESTIONS = 3


def write(board: Board) -> str:
    rows = (" ".join(w + "!" * (w == board.pointer) for w in row) for row in board.rows)
    return " / ".join(rows).strip()


def read(text: str, deck: Deck, onto: Board | None = None) -> Board:
    """Lay out the cards that `text` names, after those already `onto` a board."""
    board = onto or Board()
    named: list[str] = []
    for token in _TOKEN.findall(text.strip()):
        if token in "/\n":
            board = board.new_row()
        elif token == "!":
            if pointed := named or board.words:
                board = Board(board.rows, pointer=pointed[-1])
        else:
            word = _look_up(token, deck)
            if any(face in named for face in deck.card(word).words):
                raise Refusal(Why.CARD_TWICE, card=" / ".join(deck.card(word).words).upper())
            named.append(word)
            board = board.place(word, deck)
    return board


def reference(clue: str) -> Board:
    """A pack's clue, which names whole cards and so needs no deck."""
    rows = [row.split() for row in clue.split("/")]
    pointed = [word.rstrip("!") for row in rows for word in row if word.endswith("!")]
    cards = (tuple(word.rstrip("!") for word in row) for row in rows if row)
    return Board(tuple(cards), pointed[-1] if pointed else None)


def complete(text: str, deck: Deck) -> list[str]:
    """Ways to finish the last word of `text`. They hold deck words only, never what was typed."""
    unfinished = re.split(r"[\s/!,;]", text)[-1]
    before = text.removesuffix(unfinished)
    try:
        board = read(before, deck)
    except Refusal:
        return []
    start = f"{'/' if before.lstrip().startswith('/') else ''} {write(board)}".strip()
    used = {face for word in board.words for face in deck.card(word).words}
    words = _starting_with(unfinished, [word for word in deck.words if word not in used])
    # Enter takes the first suggestion, so after a space it must be the line as it stands.
    as_typed = [start] if board.words and not unfinished else []
    return as_typed + [f"{start} {word}".strip() for word in words]


def _starting_with(prefix: str, words: Collection[str]) -> list[str]:
    key = fold(prefix)
    return sorted((word for word in words if fold(word).startswith(key)), key=fold)


def _look_up(typed: str, deck: Deck) -> str:
    matches = _starting_with(typed, deck.words) if fold(typed) else []
    if not matches:
        nearest = process.extract(
            typed, deck.words, scorer=fuzz.ratio, processor=fold, limit=_SUGGESTIONS
        )
        cards = ", ".join(word for word, _, _ in nearest)
        raise Refusal(Why.UNKNOWN_CARD, typed=typed, cards=cards.upper())
    if len(matches) > 1 and fold(matches[0]) != fold(typed):
        raise Refusal(Why.AMBIGUOUS_CARD, typed=typed, cards=", ".join(matches).upper())
    return matches[0]
