"""Messages that are posted once: a round is called, somebody comes or goes, a call is undone."""

from collections.abc import Iterable

from discord import ButtonStyle, ui

from wordslam.games.people import Person, is_user
from wordslam.games.slam.events import Call, News, Notice, Reminded, RoundCalled, Undone
from wordslam.games.slam.formats import Format
from wordslam.games.venue import Team, Venue
from wordslam.screens.common import SKIP_LEADER, call_buttons, open_cards
from wordslam.screens.controls import Controls
from wordslam.screens.layout import dot, screen, team_name
from wordslam.screens.slam import controls
from wordslam.screens.slam.phrases import round_name, score_line
from wordslam.screens.text import lines, listed, names, plain, say

_OF_TEAMS = (News.JOINED, News.TALKED)


def call_teams(
    game: int, call: RoundCalled, venue: Venue, skip_turn: int | None = None
) -> ui.LayoutView:
    """It starts with who leads, as that is all that a push notification has room for."""
    leading = (
        say("call.team", dot=dot(p.team), leader=_mention(p), team=team_name(p.team))
        for p in call.leaders
    )
    first = call.progress.number == 1 and call.call is Call.TO_CARD
    how = say("call.first_private")
    if venue.rooms:
        how = say("call.first", blue=venue.room(Team.BLUE), orange=venue.room(Team.ORANGE))
    unopened = listed(f"<@{user}>" for user in call.without_panel)
    return screen(
        lines(
            *leading,
            call.call is not Call.TO_CARD and say(f"call.{call.call}"),
            first and how,
            unopened and (unopened if first else say("call.without_panel", names=unopened)),
            f"-# {round_name(call.progress)}",
        ),
        call_buttons(game, skip_turn=skip_turn, under_more=controls.WATCH),
    )


def call_in_room(game: int, call: RoundCalled, venue: Venue, team: Team) -> ui.LayoutView:
    return screen(
        lines(
            f"### {round_name(call.progress)}",
            call.call is Call.TO_NEW_CARD and say("call.to_new_card"),
            who_leads(call, venue, team),
            say("call.room"),
        ),
        open_cards(game, ButtonStyle.secondary),
        team=team,
    )


def who_leads(call: RoundCalled, venue: Venue, team: Team) -> str:
    leader = names(leader.name for leader in call.leaders if leader.team is team)
    return say("call.leads_from", leader=leader, home=venue.home)


def call_one_leader(game: int, call: RoundCalled) -> ui.LayoutView:
    return screen(
        lines(
            say(f"call_one.{call.call}", leader=_mention(call.leaders[0])),
            call.progress.number == 1 and say("call_one.first"),
            call.progress.tiebreaker and say("call_one.tiebreaker"),
            f"-# {round_name(call.progress)}",
        ),
        call_buttons(game),
    )


def reminder(game: int, event: Reminded, skip_turn: int | None = None) -> ui.LayoutView:
    key = "call.waited_for" if event.rival_ready else "call.nobody_ready"
    row = open_cards(game)
    if skip_turn is not None or not event.rival_ready:
        row.add_item(Controls(game, event.turn).button(SKIP_LEADER))
    return screen(say(key, names=_mentions(event.leaders)), row)


def undone(event: Undone) -> ui.LayoutView:
    what = say("game.undone", name=plain(event.by.name), round=round_name(event.progress))
    return screen(lines(what, f"**{score_line(event.score)}**"))


def notice(game: int, event: Notice, format: Format, room: int, *, ping: bool) -> ui.LayoutView:
    """`room` is where the player in question guesses."""
    if event.news is News.BOARDS_BURIED:
        return screen(say("news.boards_buried"))
    player, team = event.player, format.rules.side(event.player.team)
    name = _mention(player) if ping else f"**{plain(player.name)}**"
    key = f"news.{event.news}" if team or event.news not in _OF_TEAMS else f"news_one.{event.news}"
    by = plain(event.by.name) if event.by else ""
    return screen(
        say(key, name=name, team=team_name(player.team), by=by, room=room),
        open_cards(game) if event.news is News.TOOK_OVER else None,
        team=team,
    )


def _mention(person: Person) -> str:
    return f"<@{person.id}>" if is_user(person.id) else f"**{plain(person.name)}**"


def _mentions(people: Iterable[Person]) -> str:
    return listed(map(_mention, people))
