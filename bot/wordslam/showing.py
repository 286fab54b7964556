"""Each game's screens, drawn from its views. Delivery and the cogs need not know which it is."""

from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from functools import partial

from discord import ui

from wordslam.games.slam import views as slam_views
from wordslam.games.split import state as split
from wordslam.games.split import views as split_views
from wordslam.games.venue import Team
from wordslam.screens.posts import Post
from wordslam.screens.slam import desk as slam_desk
from wordslam.screens.slam import lobby as slam_lobby
from wordslam.screens.slam import panel as slam_panel
from wordslam.screens.slam import posts as slam_posts
from wordslam.screens.split import lobby as split_lobby
from wordslam.screens.split import panel as split_panel
from wordslam.screens.split import posts as split_posts
from wordslam.tables.table import Table


@dataclass(frozen=True)
class Panel:
    """One player's private screen."""

    draw: Callable[[str | None], ui.LayoutView]
    """Takes the page to open, if not the first."""
    redraw_key: tuple[object, ...] | None
    """Changes when it must be redrawn although its owner did nothing. None if it never must."""
    guesses: Callable[[], ui.LayoutView] | None = None
    """A second message, which is kept up to date in the background."""
    alerts: tuple[object, ...] = ()
    """Changes when the second message has news that cannot wait for more guesses."""


def posts(
    table: Table, channel: int, *, reads_chat: bool, posted: Container[str] = ()
) -> Iterator[Post]:
    """The public messages that a channel should hold, oldest first.

    Announcements that are `posted` may be left out, so that a long game is no slower.
    """
    if isinstance(table.game, split.Game):
        return split_posts.posts(table.id, split_views.public(table.game), reads_chat=reads_chat)
    view = slam_views.public(table.game)
    team = view.venue.team_in(channel)
    live = slam_views.for_team(table.game, team or Team.BLUE)
    if team:
        late = () if live else slam_views.overheard(table.game, team)
        return slam_posts.in_room(
            table.id, view, team, live, late, reads_chat=reads_chat, posted=posted
        )
    return slam_posts.at_home(table.id, view, live, reads_chat=reads_chat, posted=posted)


def lobby(table: Table) -> ui.LayoutView:
    if isinstance(table.game, split.Game):
        return split_lobby.lobby(table.id, split_views.public(table.game))
    return slam_lobby.lobby(table.id, slam_views.public(table.game))


def status(table: Table) -> ui.LayoutView:
    if isinstance(table.game, split.Game):
        return split_lobby.status(table.id, split_views.public(table.game))
    return slam_lobby.status(table.id, slam_views.public(table.game))


def panel(table: Table, user: int) -> Panel:
    if isinstance(table.game, split.Game):
        own = split_views.for_player(table.game, user)
        return Panel(partial(split_panel.panel, table.id, own), split_panel.redraw_key(own))
    view = slam_views.for_player(table.game, user)
    draw, redraw_key = partial(slam_panel.panel, table.id, view), slam_panel.redraw_key(view)
    if isinstance(view, slam_views.DeskView):
        return Panel(draw, redraw_key, partial(slam_desk.guesses, view), slam_desk.alerts(view))
    return Panel(draw, redraw_key)
