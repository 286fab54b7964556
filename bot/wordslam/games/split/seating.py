"""Players who come, go or stay away once the cards are dealt."""

from msgspec.structs import replace

from wordslam.games.lifecycle import Ending
from wordslam.games.people import Actor, Seat
from wordslam.games.split import describing, lobby, rounds, scoring
from wordslam.games.split.events import News, Notice
from wordslam.games.split.settings import MAX_PLAYERS, MIN_PLAYERS
from wordslam.games.split.state import Describing, Match, Picking, Player


def join(match: Match, actor: Actor, now: float) -> Match:
    seat = Seat.WAITING if isinstance(match.phase, Describing) else Seat.PLAYING
    colour = lobby.rarest(match.colours, (player.colour for player in match.roster.players))
    player = Player(actor.id, actor.name, colour, seat=seat)
    match = replace(match, roster=match.roster.add(player, most=MAX_PLAYERS))
    match = scoring.deal_conditions(match, player.id).announce(Notice(News.JOINED, player.person))
    return _make_up_numbers(match, now)


def leave(match: Match, user: int, now: float) -> Match:
    """Their cards are discarded. Their points are in the log, should they come back."""
    player, describer = match.roster.require(user), match.describer(user)
    match = rounds.relieve(match, user)
    match = replace(
        match,
        roster=match.roster.without(user),
        discards=(*match.discards, *player.cards),
        taken=None if match.taken and match.taken.before.id == user else match.taken,
    )
    if not match.roster.players:
        return rounds.end(match, Ending.EMPTY)
    match = _make_up_numbers(match.announce(Notice(News.LEFT, player.person)), now)
    if isinstance(match.phase, Picking):
        return rounds.pick_if_plain(match, now)
    if describer is None:
        return match
    if describer.fouled:
        return describing.end_if_given_up(match, now)
    # The word is replaced, and the round starts afresh. The other describer keeps theirs.
    for other in match.describers:
        if other.fouled:
            match = rounds.discard(match, other.id)
        else:
            match = match.with_describer(replace(other, passing=False))
    return rounds.begin(match, now)


def wake(match: Match, user: int, now: float) -> Match:
    """Bring a player who was sitting out back into play."""
    player = match.roster.get(user)
    if player is None or player.seat is not Seat.OUT:
        return match
    return replace(match, roster=match.roster.to_end(player.in_play()))


def pass_over(match: Match, absent: list[Player], now: float) -> Match:
    for player in map(Player.absent, absent):
        match = rounds.relieve(replace(match, roster=match.roster.update(player)), player.id)
        news = News.SITS_OUT if player.seat is Seat.OUT else News.PASSED_OVER
        match = match.announce(Notice(news, player.person))
    return rounds.begin(match, now)


def _make_up_numbers(match: Match, now: float) -> Match:
    """With too few in play, newcomers need not wait for the next round. Failing that, pause."""
    roster = match.roster
    if roster.headcount < MIN_PLAYERS:
        roster = roster.admit(Seat.WAITING)
    return rounds.pause_if_short(replace(match, roster=roster), now)
