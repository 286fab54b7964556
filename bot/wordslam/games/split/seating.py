"""Players who come or go once the cards are dealt."""

from msgspec.structs import replace

from wordslam.games.lifecycle import Ending
from wordslam.games.people import Actor, Seat
from wordslam.games.split import conditions, lobby, rounds
from wordslam.games.split.events import News, Notice
from wordslam.games.split.settings import MAX_PLAYERS, MIN_PLAYERS
from wordslam.games.split.state import Awarding, Describing, Match, Picking, Player


def join(match: Match, actor: Actor, now: float) -> Match:
    seat = Seat.WAITING if isinstance(match.phase, Describing | Awarding) else Seat.PLAYING
    colour = lobby.rarest(match.colours, (player.colour for player in match.roster.players))
    player = Player(actor.id, actor.name, colour, seat=seat)
    match = replace(match, roster=match.roster.add(player, most=MAX_PLAYERS))
    match = conditions.deal(match, player.id).announce(Notice(News.JOINED, player.person))
    return _make_up_numbers(match, now)


def leave(match: Match, user: int, now: float) -> Match:
    """Their cards are discarded. Their points are in the log, should they come back."""
    player, describer = match.roster.require(user), match.describer(user)
    phase, awarder = match.phase, match.awarder
    if user == awarder:
        match = rounds.award_nobody(match)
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
    if isinstance(phase, Picking):
        return rounds.pick_if_no_choice(match, now)
    if describer is None or awarder not in (None, user):
        return match
    if not isinstance(phase, Describing):
        return rounds.begin(match, now)
    if describer.fouled:
        return rounds.end_if_given_up(match, now)
    # The word is replaced, and the round starts afresh. The other describer keeps theirs.
    return rounds.begin(rounds.break_off(match), now)


def _make_up_numbers(match: Match, now: float) -> Match:
    """With too few in play, newcomers need not wait for the next round. Failing that, pause."""
    roster = match.roster
    if roster.headcount < MIN_PLAYERS:
        roster = roster.admit(Seat.WAITING)
    return rounds.pause_if_short(replace(match, roster=roster), now)
