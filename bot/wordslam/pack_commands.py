"""`wordslam pack`: a pack's words or cards as CSV, and a bot's guesses at boards."""

import argparse
import sys
from pathlib import Path

from wordslam.clues import guesser, notation, typed_text
from wordslam.clues.board import Board
from wordslam.clues.cards import Deck, Word
from wordslam.clues.themes import Theme
from wordslam.errors import Refusal, SetupError
from wordslam.languages import OTHER, PLAYABLE
from wordslam.packs import bundled, export
from wordslam.packs.limits import LARGEST_FILE
from wordslam.packs.reader import isolation
from wordslam.packs.reader.choosing import EVERY_CELL, WHOLE_LINES, ColumnQuestion
from wordslam.packs.reader.reading import Reading
from wordslam.screens.importing import described, remarks
from wordslam.screens.text import language_named, say
from wordslam.steps import at_once
from wordslam.words.languages.recognising import likeliest


def add_to(parser: argparse.ArgumentParser) -> None:
    pack = parser.add_subparsers(required=True)
    packs = ", ".join(bundled.names())
    words = pack.add_parser("words", help="its words, levels, aliases and clues")
    words.add_argument("source", help=f"{packs}, or a text list, CSV, TSV, JSON or xlsx file")
    words.add_argument(
        "--language", choices=[*PLAYABLE, OTHER], help="of a file; by default that of its clues"
    )
    words.add_argument(
        "--column",
        type=_column,
        metavar="N",
        help="the column of a file that holds the words, counted from 1; `all` for every cell; "
        "`lines` for whole lines",
    )
    words.add_argument(
        "--theme", choices=[theme.value for theme in Theme], help="only these of a bundled pack"
    )
    words.set_defaults(
        run=lambda args: print_words(args.source, args.language, args.column, args.theme)
    )
    cards = pack.add_parser("cards", help="its explanation cards")
    cards.add_argument("pack", help=packs)
    cards.set_defaults(run=lambda args: print_cards(args.pack))
    guess = pack.add_parser("guess", help="a sharp bot's first ten guesses at each board")
    guess.add_argument("pack", help=packs)
    guess.add_argument("boards", nargs="+", metavar="board", help="such as 'yellow plant / food!'")
    guess.add_argument(
        "--typed", action="store_true", help="read each board as a leader's own words, as Type does"
    )
    guess.set_defaults(run=lambda args: print_guesses(args.pack, args.boards, typed=args.typed))


def print_words(source: str, language: str | None, column: int | None, theme: str | None) -> None:
    if source in bundled.names():
        if column is not None:
            raise SetupError(f"--column is for files, and {source} is a bundled pack.")
        words = _of_theme(source, Theme(theme)) if theme else bundled.load(source).words
        export.write_words(words, sys.stdout)
        return
    if theme:
        raise SetupError(f"--theme is for bundled packs, and {source} is not one.")
    try:
        with Path(source).open("rb") as file:
            reading = _read(source, file.read(LARGEST_FILE + 1), language, column)
    except FileNotFoundError:
        raise _unknown("pack or file", source) from None
    except OSError as error:
        raise SetupError(f"Cannot read {source}: {error.strerror}.") from None
    except Refusal as refusal:
        raise SetupError(f"{source}: {say(f'refusal.{refusal.why}', **refusal.details)}") from None
    for remark in remarks(reading.warnings, most=100):
        print(f"{source}: warning: {remark}", file=sys.stderr)
    [likely] = at_once(likeliest([([word.text for word in reading.words], reading.language)]))
    if likely != reading.language:
        taken = language_named(reading.language)
        doubt = f"Few of these words are {taken}. Try --language {likely}."
        print(f"{source}: warning: {doubt}", file=sys.stderr)
    export.write_words(reading.words, sys.stdout)


def print_cards(name: str) -> None:
    if name not in bundled.names():
        raise _unknown("pack", name)
    export.write_cards(bundled.load(name).deck, sys.stdout)


def print_guesses(name: str, texts: list[str], *, typed: bool) -> None:
    if name not in bundled.names():
        raise _unknown("pack", name)
    pack = bundled.load(name)
    boards = [_board(text, pack.deck, typed=typed) for text in texts]
    bot = at_once(guesser.prepare(pack.deck.language, pack.words))
    for board in boards:
        print(*bot.guesses(board, skill=guesser.Skill.SHARP, count=10), sep="\t")


def _of_theme(name: str, theme: Theme) -> tuple[Word, ...]:
    if words := bundled.of_theme(name, theme):
        return words
    packs = ", ".join(other for other in bundled.names() if bundled.of_theme(other, theme))
    raise SetupError(f"{name} has no words of the theme {theme}. These packs do: {packs}.")


def _board(text: str, deck: Deck, *, typed: bool) -> Board:
    if typed:
        return typed_text.interpret(text, deck, secret=None).board(deck)
    try:
        return notation.read(text, deck)
    except Refusal as refusal:
        raise SetupError(f"{text}: {say(f'refusal.{refusal.why}', **refusal.details)}") from None


def _read(source: str, data: bytes, language: str | None, column: int | None) -> Reading:
    found = isolation.read(data, language, column=column)
    if not isinstance(found, ColumnQuestion):
        return found
    read = "every cell" if found.fallback == EVERY_CELL else f"column {found.fallback}"
    print(
        f"{source}: warning: The file does not say which column holds the words, so {read} is "
        "read. Choose with --column N, --column all for every cell or --column lines:",
        *map(described, found.choices),
        sep="\n  ",
        file=sys.stderr,
    )
    return _read(source, data, language, found.fallback)


def _column(typed: str) -> int:
    if typed == "all":
        return EVERY_CELL
    if typed == "lines":
        return WHOLE_LINES
    if not typed.isdecimal() or int(typed) < 1:
        raise argparse.ArgumentTypeError("give a column's number, counted from 1, `all` or `lines`")
    return int(typed)


def _unknown(what: str, name: str) -> SetupError:
    return SetupError(f"No {what} is called {name!r}. The packs are: {', '.join(bundled.names())}.")
