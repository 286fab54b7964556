"""Any text gives a board that the rules allow, or a named refusal."""

import random

import pytest

from wordslam.clues import notation, typed_text
from wordslam.clues.board import Board
from wordslam.clues.cards import Level, Word
from wordslam.clues.refusal import BoardWhy
from wordslam.errors import Refusal
from wordslam.languages import PLAYABLE
from wordslam.packs import bundled
from wordslam.packs.mixing import mix
from wordslam.steps import at_once

MARKS = [" ", " ", " ", "/", " / ", "!", "\n", "\r\n", ",", ";", "\t", ""]
ODD = [
    "\0",
    "\u200b",
    "\u0301",
    "🍌",
    "ß",
    "İ",
    "ǅ",
    "²",
    "٣",
    "007",
    "-",
    "'",
    "\\",
    "(.*",
    "<@1>",
    "หม้อ",
]
SECRET = Word("ice cream", Level.EASY, ("gelato", "soft serve"))


def texts(pack, chance):
    for _ in range(100):
        parts = []
        for _ in range(chance.randrange(7)):
            card, word = chance.choice(pack.deck.words), chance.choice(pack.words).text
            cut = chance.randrange(1, 6)
            pieces = [card, card, card.upper(), card[:cut], card + "s", word, word[cut:]]
            pieces += [chance.choice(ODD), chr(chance.randrange(0xD800)), "soft serve"]
            parts += [chance.choice(pieces), chance.choice(MARKS)]
        yield "".join(parts)


def check(board, deck):
    assert len({deck.card(word) for word in board.words}) == len(board.words)
    assert board.pointer in (None, *board.words)
    assert all(board.rows[:-1])
    assert notation.read(notation.write(board), deck) == board


@pytest.mark.parametrize("language", PLAYABLE)
def test_any_text_is_read_interpreted_and_completed(language):
    names = (name for name in bundled.names() if name.endswith(f"-{language}"))
    pack = at_once(mix([bundled.load(name) for name in names]))
    chance = random.Random(language)
    deck, board, refusals = pack.deck, Board(), set()
    for text in texts(pack, chance):
        try:
            check(notation.read(text, deck), deck)
        except Refusal as refusal:
            refusals.add(refusal.why)

        meant = typed_text.interpret(text, deck, board, secret=SECRET)
        for index in range(len(meant.substitutions)):
            meant = meant.pick(index, chance.choice([(), *meant.offers(deck)[index]]), deck)
        check(meant.board(deck), deck)
        board = meant.board(deck) if len(board.words) < 8 else Board()

        for line in typed_text.complete(text, deck, SECRET)[:3]:
            assert not typed_text.interpret(line, deck, secret=SECRET).substitutions
    assert refusals <= {BoardWhy.UNKNOWN_CARD, BoardWhy.AMBIGUOUS_CARD, BoardWhy.CARD_TWICE}
