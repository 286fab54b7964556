"""Who hosts a game, who may not come back to it, and what its players are called."""

from typing import Any, TypeVar

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games.people import Actor, Hosting, Person, Seating, fingerprint
from wordslam.games.refusal import Why

R = TypeVar("R", bound=Seating[Any])

NO_HOST = 0

# Each coming and going is announced and saved, so without a limit one player could flood a game.
_MOST_DEPARTURES = 3
_SHORT_NAME, _SHORT_USERNAME = 10, 14


def check_welcome(roster: Seating[Any], user: int) -> None:
    if fingerprint(user) in roster.hosting.kicked:
        raise Refusal(Why.KICKED)
    if roster.hosting.departures.count(fingerprint(user)) >= _MOST_DEPARTURES:
        raise Refusal(Why.LEFT_TOO_OFTEN)


def kicked(roster: R, user: int) -> R:
    return _with(roster, kicked=roster.hosting.kicked | {fingerprint(user)})


def departed(roster: R, user: int) -> R:
    return _with(roster, departures=(*roster.hosting.departures, fingerprint(user)))


def let_back(roster: R, user: int) -> R:
    try:
        check_welcome(roster, user)
    except Refusal:
        hosting, theirs = roster.hosting, fingerprint(user)
        others = tuple(entry for entry in hosting.departures if entry != theirs)
        return _with(roster, kicked=hosting.kicked - {theirs}, departures=others)
    raise Refusal(Why.NOT_KICKED)


def stopped(roster: R, by: Person) -> R:
    return _with(roster, stopped_by=by.person)


def hosted_without_seat(roster: R, host: Person) -> R:
    players = tuple(player for player in roster.players if player.id != host.id)
    return _with(replace(roster, host=host.id, players=players), without_seat=host.person)


def settled(roster: R) -> R:
    """The roster with its host in order, after any change.

    A host who has taken a seat is no longer listed as without one, and a host who has missed two
    calls running is replaced. A lobby that opened without one takes the first to join.
    """
    if roster.host == NO_HOST and roster.people:
        return roster.with_next_host()
    host, seatless = roster.get(roster.host), roster.hosting.without_seat
    if seatless and (host or seatless.id != roster.host):
        return _with(roster, without_seat=None)
    gone_quiet = host and host.is_left_out and not all(p.is_left_out for p in roster.people)
    return roster.with_next_host() if gone_quiet else roster


def continuing(roster: R, earlier: Seating[Any], caller: int, kicked: frozenset[str]) -> R:
    """A new lobby's roster, which has the caller seated, with the host of the game before it."""
    roster = replace(roster, hosting=Hosting(kicked=kicked))
    check_welcome(roster, caller)
    welcome = tuple(player for player in roster.players if fingerprint(player.id) not in kicked)
    roster = replace(roster, players=welcome)
    came_along = any(earlier.get(player.id) for player in roster.people)
    if (host := earlier.hosting.without_seat) and (came_along or caller == host.id):
        roster = hosted_without_seat(roster, host)
    elif roster.get(earlier.host):
        roster = replace(roster, host=earlier.host)
    # A moderator who gathers the others does not mean to play.
    onlooker = came_along and not earlier.get(caller) and roster.get(caller)
    return roster.without(caller) if onlooker else roster


def named(roster: Seating[Any], actor: Actor) -> Actor:
    """With their username added if somebody else at the table has their name."""
    others = (player.name.casefold() for player in roster.players if player.id != actor.id)
    if not actor.username or actor.name.casefold() not in others:
        return actor
    # Screens cut a long name short, and usernames that are alike mostly differ at the end.
    return replace(actor, name=f"{actor.name[:_SHORT_NAME]} ({actor.username[-_SHORT_USERNAME:]})")


def renamed(roster: R, actor: Actor) -> R:
    """Names follow nicknames. The bot is not told of a change, but sees it at the next move."""
    player, host = roster.get(actor.id), roster.hosting.without_seat
    if player and player.name != actor.name:
        return roster.update(replace(player, name=actor.name))
    if host and host.id == actor.id and host.name != actor.name:
        return hosted_without_seat(roster, actor)
    return roster


def _with(roster: R, **changes: object) -> R:
    return replace(roster, hosting=replace(roster.hosting, **changes))
