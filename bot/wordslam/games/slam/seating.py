"""Players who come, go or stay away once a match has started."""

from msgspec.structs import replace

from wordslam.games.lifecycle import Ending, Halt, Pause
from wordslam.games.people import Actor, Person, Seat, is_user
from wordslam.games.refusal import Refusal, Why
from wordslam.games.slam import bot_seats, panels, rounds
from wordslam.games.slam.events import News, Notice
from wordslam.games.slam.roster import Player, Roster
from wordslam.games.slam.state import Briefing, Explaining, Match, Over


def join(match: Match, actor: Actor, now: float) -> Match:
    waits = isinstance(match.phase, Explaining) and not match.rules.bot_leads
    if waits and actor.id in match.spectators and not match.roster.missing:
        raise Refusal(Why.WATCHING)
    roster = match.roster.join(actor, seat=Seat.WAITING if waits else Seat.PLAYING)
    if not waits:
        match = replace(match, spectators=match.spectators - {actor.id})
    if not match.rules.anyone_guesses:
        match = match.announce(Notice(News.JOINED, roster.require(actor.id)))
    return reseat(match, roster, now)


def leave(match: Match, user: int, now: float) -> Match:
    player, roster = match.roster.require(user), match.roster.without(user)
    match = panels.closed(match, user).announce(Notice(News.LEFT, player))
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
    return match


def reseat(match: Match, roster: Roster, now: float) -> Match:
    """Take on a changed roster and make the match playable with it, or pause."""
    led_before = {leader.id for leader in match.roster.leaders}
    admitted = {p.id for p in roster.players if p.seat is Seat.WAITING and roster.missing}
    if admitted:
        roster = roster.admit(Seat.WAITING)
    while not roster.missing and (short := roster.short_team):
        moved = replace(roster.playing(short.other)[-1], team=short)
        roster = roster.to_end(moved)
        match = match.announce(Notice(News.MOVED, moved))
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
        case Briefing(seen=seen) if seen - leading:
            return rounds.replace_card(match, now)
        # Only a team's leader hands the word on, so that leaving cannot void a losing round.
        case Explaining(seen=seen) if seen - leading and not match.rules.has_teams:
            return rounds.replace_card(match, now)
        case Explaining(seen=seen) if any(guesser.id in seen for guesser in roster.guessers):
            return rounds.replace_card(match, now)
        case Explaining(seen=seen) if _may_know_too_much(match, admitted, seen):
            return rounds.replace_card(match, now)
        case _ if match.pause or not new_leaders:
            return match
        case Briefing() as phase:
            return rounds.call_leaders(replace(match, phase=phase.called_at(now)))
    return panels.show_word(match).announce(
        *(Notice(News.TOOK_OVER, leader) for leader in new_leaders)
    )


def _may_know_too_much(match: Match, admitted: set[int], seen: frozenset[int]) -> bool:
    """Whether a newcomer has watched both boards, or may be an erased leader who is back."""
    erased = any(not is_user(user) and not match.roster.get(user) for user in seen)
    return bool(admitted) and (erased or not admitted.isdisjoint(match.spectators))


def _tiebreaker_is_void(match: Match) -> bool:
    """Whether a change of seats has ended the tie, or taken away the one who had to lead."""
    if not match.progress.tiebreaker:
        return False
    leader = match.rules.tiebreak_leader(match)
    return not match.roster.leads(leader.id) if leader else not match.rules.is_tied(match)
