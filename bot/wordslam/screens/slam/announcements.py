"""Messages that are posted once: a round is called, somebody comes or goes, a call is undone."""

from discord import ButtonStyle, ui

from wordslam.games.slam.events import Call, News, Notice, RoundCalled, Undone
from wordslam.games.slam.formats import Format
from wordslam.games.venue import Team, Venue
from wordslam.screens.common import open_cards
from wordslam.screens.layout import dot, screen, team_name
from wordslam.screens.slam.phrases import round_name, score_line, side
from wordslam.screens.text import lines, names, plain, say

_OF_TEAMS = (News.JOINED, News.PASSED_OVER, News.TALKED)


def call_at_home(game: int, call: RoundCalled, venue: Venue) -> ui.LayoutView:
    teams = (
        say(
            "call.team",
            dot=dot(p.team),
            leader=p.id,
            team=team_name(p.team),
            room=venue.room(p.team),
        )
        for p in call.leaders
    )
    return screen(
        lines(f"## {round_name(call.progress)}", *teams), say(f"call.{call.call}"), open_cards(game)
    )


def call_in_room(game: int, call: RoundCalled, venue: Venue, team: Team) -> ui.LayoutView:
    leader = names(leader.name for leader in call.leaders if leader.team is team)
    return screen(
        lines(
            f"### {round_name(call.progress)}",
            call.call is Call.TO_NEW_CARD and say("call.new_card"),
            say("call.room", leader=leader, home=venue.home),
        ),
        open_cards(game, ButtonStyle.secondary),
        team=team,
    )


def call_one_leader(game: int, call: RoundCalled) -> ui.LayoutView:
    return screen(
        lines(
            f"## {round_name(call.progress)}",
            say(f"call_one.{call.call}", leader=call.leaders[0].id),
            call.progress.tiebreaker and say("call_one.tiebreaker"),
        ),
        open_cards(game),
    )


def undone(event: Undone) -> ui.LayoutView:
    what = say("game.undone", name=plain(event.by.name), round=round_name(event.progress))
    return screen(lines(what, f"**{score_line(event.score)}**"))


def notice(game: int, event: Notice, format: Format, *, ping: bool) -> ui.LayoutView:
    player, team = event.player, side(format, event.player.team)
    name = f"<@{player.id}>" if ping else f"**{plain(player.name)}**"
    must_lead = event.news in (News.REMINDED, News.TOOK_OVER)
    key = f"news.{event.news}" if team or event.news not in _OF_TEAMS else f"news_one.{event.news}"
    return screen(
        say(key, name=name, team=team_name(player.team)),
        open_cards(game) if must_lead else None,
        team=team,
    )
