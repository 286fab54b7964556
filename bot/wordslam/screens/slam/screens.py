"""Word Slam's screens, as delivery and the cogs ask for them."""

from collections.abc import Container, Iterator, Mapping
from functools import cached_property, partial

from discord import ui
from msgspec import Struct
from msgspec.structs import replace

from wordslam.clues.cards import Deck
from wordslam.games.people import is_user
from wordslam.games.slam import panel_views, runs, views
from wordslam.games.slam.formats import Format
from wordslam.games.venue import Team
from wordslam.screens.interface import Panel, Screens
from wordslam.screens.posts import Post
from wordslam.screens.slam import desk, dropin, lobby, panel, posts


class SlamScreens(Struct, frozen=True, dict=True):
    game_id: int
    game: views.Game

    @cached_property
    def _public(self) -> views.PublicView:
        return views.public(self.game)

    def posts(
        self, channel: int, *, reads_chat: bool, posted: Container[str] = ()
    ) -> Iterator[Post]:
        view = self._public
        team = view.venue.team_in(channel)
        live = views.for_team(self.game, team or Team.BLUE)
        late = views.overheard(self.game, team) if team and not live else ()
        return posts.Channel(self.game_id, view, team, live, late, reads_chat, posted).posts()

    def panel(self, user: int) -> Panel:
        view = panel_views.for_player(self.game, user)
        stays_open = panel_views.stays_open(self.game, user)
        shown = Panel(
            partial(panel.panel, self.game_id, view),
            panel.redraw_key(view, stays_open=stays_open),
            upkeep=panel.upkeep(view) if stays_open else None,
        )
        if isinstance(view, panel_views.BoardsView):
            return replace(shown, asides=view.guesses)
        if isinstance(view, panel_views.DeskView) and desk.has_news(view):
            return replace(shown, guesses=partial(desk.guesses, view), alerts=desk.alerts(view))
        return shown

    def status(self) -> ui.LayoutView:
        return lobby.status(self.game_id, self._public)

    def deck(self) -> Deck | None:
        return self._public.deck

    def access(self, channel: int) -> Mapping[int, bool]:
        view = self._public
        if view.ending or not view.progress or not (team := view.venue.team_in(channel)):
            return {}
        return {p.id: p.team is team for p in view.roster.players if is_user(p.id)}


class RunScreens(SlamScreens, frozen=True):
    def posts(
        self, channel: int, *, reads_chat: bool, posted: Container[str] = ()
    ) -> Iterator[Post]:
        view = runs.view(self.game)
        return dropin.posts(self.game_id, view, reads_chat=reads_chat, posted=posted)

    def status(self) -> ui.LayoutView:
        return dropin.status(runs.view(self.game))


def _screens(game_id: int, game: views.Game) -> Screens:
    match game.format:
        case Format.PRACTICE | Format.COOP | Format.TRIO | Format.TEAMS:
            return SlamScreens(game_id, game)
        case Format.DROPIN | Format.DROPIN_LED:
            return RunScreens(game_id, game)


SCREENS = _screens
