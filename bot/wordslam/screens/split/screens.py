"""Split's screens, as delivery and the cogs ask for them."""

from collections.abc import Callable, Container, Iterator, Mapping
from functools import partial

from discord import ui
from msgspec import Struct

from wordslam.games.split import views
from wordslam.screens.interface import Panel, Screens
from wordslam.screens.posts import Post
from wordslam.screens.split import lobby, panel, posts


class SplitScreens(Struct, frozen=True):
    game_id: int
    game: views.Game

    def posts(
        self, channel: int, *, reads_chat: bool, posted: Container[str] = ()
    ) -> Iterator[Post]:
        return posts.posts(self.game_id, views.public(self.game), reads_chat=reads_chat)

    def panel(self, user: int) -> Panel:
        view = views.for_player(self.game, user)
        return Panel(
            partial(panel.panel, self.game_id, view),
            panel.redraw_key(view),
            upkeep=panel.upkeep(view),
        )

    def status(self) -> ui.LayoutView:
        return lobby.status(self.game_id, views.public(self.game))

    def deck(self) -> None:
        return None

    def access(self, channel: int) -> Mapping[int, bool]:
        return {}


SCREENS: Callable[[int, views.Game], Screens] = SplitScreens
