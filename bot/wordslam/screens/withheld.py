"""A game with words for adults, while one of its channels is not age-restricted."""

from collections.abc import Container, Iterator, Mapping

from discord import ui
from msgspec import Struct
from msgspec.structs import replace

from wordslam.games.catalog import Game
from wordslam.games.lifecycle import Halt
from wordslam.screens.interface import Panel, Screens
from wordslam.screens.layout import screen
from wordslam.screens.posts import Drawing, Post, paused
from wordslam.screens.text import say


class Withheld(Struct, frozen=True):
    """Its screens show no word and no card, in public or in private, and say why."""

    game_id: int
    game: Game
    usual: Screens

    def posts(
        self, channel: int, *, reads_chat: bool, posted: Container[str] = ()
    ) -> Iterator[Post]:
        if channel == self.game.venue.home:
            # The lobby, or a run's opening, names only the packs.
            yield next(self.usual.posts(channel, reads_chat=reads_chat, posted=posted))
        if pause := self.game.pause:
            yield from paused(self.game_id, replace(pause, why=Halt.NOT_AGE_RESTRICTED, by=None))
        elif self.game.ending:
            yield Post("withheld", Drawing(_game_over))

    def panel(self, user: int) -> Panel:
        usual = self.usual.panel(user)
        redraw_key = usual.redraw_key and ("withheld",)
        return Panel(lambda page: _why(), redraw_key, upkeep=usual.upkeep)

    def status(self) -> ui.LayoutView:
        return _game_over() if self.game.ending else _why()

    def deck(self) -> None:
        return None

    def access(self, channel: int) -> Mapping[int, bool]:
        return self.usual.access(channel)


def _why() -> ui.LayoutView:
    return screen(say(f"halt.{Halt.NOT_AGE_RESTRICTED}"))


def _game_over() -> ui.LayoutView:
    return screen(say("game.over"))
