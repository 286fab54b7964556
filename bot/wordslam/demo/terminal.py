"""Showing the bot's messages in a terminal, and asking the person for their move."""

import re
import signal

from rich.console import Console
from rich.markup import escape
from rich.panel import Panel
from rich.table import Table

from wordslam.clues.cards import Deck, Menu
from wordslam.screens.text import say

_WIDEST = 76
_MARKDOWN = {
    r"^#+ (.*)": r"[bold]\1[/]",
    r"^-# (.*)": r"[dim]\1[/]",
    r"\*\*(.+?)\*\*": r"[bold]\1[/]",
    r"\*(.+?)\*": r"[italic]\1[/]",
    r"`([^`/]+)`": r"[reverse] \1 [/]",
    # Terminals disagree on how wide this makes a symbol, which would break the frame.
    "\ufe0f": "",
}


class Quit(Exception):
    """The person has had enough."""


class Terminal:
    def __init__(self) -> None:
        self._console = Console(highlight=False, emoji=False)
        self.names: dict[str, str] = {}
        """What each mention of a player or channel reads as."""

    def tell(self, markdown: str) -> None:
        self._console.print(self._markup(markdown))

    def frame(self, title: str, markdown: str, colour: str = "magenta") -> None:
        width = min(_WIDEST, self._console.width)
        self._console.print(
            Panel(
                self._markup(markdown),
                title=title,
                title_align="left",
                border_style=colour,
                width=width,
            )
        )

    def deck(self, deck: Deck) -> None:
        table = Table(show_header=False, box=None, width=min(_WIDEST, self._console.width))
        for menu in Menu:
            words = sorted(word for card in deck.cards if card.menu is menu for word in card.words)
            table.add_row(f"[bold]{say(f'menu.{menu}')}[/]", " ".join(words))
        self._console.print(table)

    def ask(self, prompt: str) -> str:
        # asyncio's own handler would leave the prompt waiting after Ctrl-C.
        handler = signal.signal(signal.SIGINT, signal.default_int_handler)
        try:
            line = self._console.input(f"[bold green]{prompt}>[/] ").strip()
        except (EOFError, KeyboardInterrupt):
            self._console.print()
            raise Quit from None
        finally:
            signal.signal(signal.SIGINT, handler)
        if line == "/quit":
            raise Quit
        return line

    def _markup(self, markdown: str) -> str:
        text = escape(re.sub(r"<[@#]\d+>", lambda found: self.names.get(found[0], ""), markdown))
        for pattern, replacement in _MARKDOWN.items():
            text = re.sub(pattern, replacement, text, flags=re.MULTILINE)
        return text
