"""Players who come, go or stay away once a match has started."""

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games.lifecycle import Ending, Halt, Pause
from wordslam.games.people import Actor, Person, Seat
from wordslam.games.refusal import Why
from wordslam.games.slam import bot_seats, panels, rounds, seen
from wordslam.games.slam.events import News, Notice
from wordslam.games.slam.roster import Player, Roster
from wordslam.games.slam.state import Briefing, Explaining, Match, Over


def join(match: Match, actor: Actor, now: float) -> Match:
    seat = match.rules.seat_mid_round if isinstance(match.phase, Explaining) else Seat.PLAYING
    waits = seat is Seat.WAITING
    if waits and len(seen.shown_to(match, actor.id).boards) > 1 and not match.roster.missing:
        raise Refusal(Why.WATCHING)
    roster = match.roster.join(actor, seat=seat)
    if not waits:
        match = replace(match, spectators=match.spectators - {actor.id})
    # It is no news where they could guess already.
    if not match.roster.hears(actor.id):
        match = match.announce(Notice(News.JOINED, roster.require(actor.id)))
    return reseat(match, roster, now)


def leave(match: Match, user: int, now: float) -> Match:
    player, roster = match.roster.require(user), match.roster.without(user)
    match = panels.closed(seen.remember(match, user), user).announce(Notice(News.LEFT, player))
    if not roster.people:
        return rounds.end(replace(match, roster=roster), Ending.EMPTY)
    return reseat(match, roster, now)


def pass_over(match: Match, absent: list[Player], now: float, by: Person | None = None) -> Match:
    roster = match.roster
    for player in absent:
        roster = roster.to_end(player.missed_call())
        match = match.announce(Notice(News.SKIPPED if by else News.PASSED_OVER, player, by))
    match = reseat(match, roster.past_left_out(), now)
    if isinstance(phase := match.phase, Briefing) and phase.since != now:
        # Everybody else was left out, so the same player leads after all.
        return rounds.call_leaders(replace(match, phase=phase.called_at(now)))
    if isinstance(phase, Explaining) and phase.recalled:
        # Their teammates have hung up, so nobody can take the word over and end this round.
        return rounds.replace_card(match, now)
    return match


def reseat(match: Match, roster: Roster, now: float) -> Match:
    """Take on a changed roster and make the match playable with it, or pause."""
    led_before = {leader.id for leader in match.roster.leaders}
    admitted = {p.id for p in roster.players if p.seat is Seat.WAITING and roster.missing}
    if admitted:
        roster = roster.admit(Seat.WAITING)
    while not roster.missing and (short := roster.short_team(match.format)):
        moved = replace(roster.playing(short.other)[-1], team=short)
        roster = roster.to_end(moved)
        mid_round = isinstance(match.phase, Explaining) and not moved.bot
        notice = Notice(News.MOVED_MID_ROUND if mid_round else News.MOVED, moved)
        match = seen.remember(match, moved.id).announce(notice)
    while gone := [p for p in roster.leaders if p.id not in led_before and roster.has_stand_in(p)]:
        roster = roster.to_end(gone[0])
    if isinstance(match.phase, Explaining):
        # A leader who left and is needed again takes the lead back, so the round is not void.
        for guesser in roster.guessers:
            if guesser.id in match.phase.seen and not guesser.passed_over:
                roster = roster.rotate_to(guesser.id)
    if not isinstance(match.phase, Over):
        roster = bot_seats.able_to_lead(roster, match.phase.word, match.deck)
    match = replace(match, roster=roster)
    if _tiebreaker_is_void(match):
        return rounds.end(match, Ending.PLAYED_OUT)
    if roster.missing and not match.pause:
        match = replace(match, pause=Pause(Halt.TOO_FEW, now))

    leading = {leader.id for leader in roster.leaders}
    new_leaders = [leader for leader in roster.leaders if leader.id not in led_before]
    match match.phase:
        case Briefing(seen=looked, authors=authors) if (looked | authors) - leading:
            return rounds.replace_card(match, now)
        # Only a team's leader hands the word on, so that leaving cannot void a losing round.
        case Explaining(seen=looked) if looked - leading and not match.rules.has_teams:
            return rounds.replace_card(match, now)
        case Explaining() if _is_spoiled(match, admitted):
            return rounds.replace_card(match, now)
        case _ if match.pause or not new_leaders:
            return match
        case Briefing() as phase:
            return rounds.call_leaders(replace(match, phase=phase.called_at(now)))
    return panels.show_word(match).announce(
        *(Notice(News.TOOK_OVER, leader) for leader in new_leaders)
    )


def _is_spoiled(match: Match, admitted: set[int]) -> bool:
    """Whether those who now have to play the round have seen too much of it.

    A guesser who was moved over is not among them, and only sits the round out. Otherwise a team
    could void a round that it is losing by having one of its players leave.
    """
    roster = match.roster
    needed = [*roster.leaders, *map(roster.require, admitted)]
    return any(seen.shown_to(match, guesser.id).word for guesser in roster.guessers) or any(
        seen.saw_other_board(match, player) for player in needed
    )


def _tiebreaker_is_void(match: Match) -> bool:
    """Whether a change of seats has ended the tie, or taken away the one who had to lead."""
    if not match.progress.tiebreaker:
        return False
    leader = match.rules.tiebreak_leader(match.ranking)
    return not match.roster.leads(leader) if leader else not match.rules.is_tied(match.ranking)
