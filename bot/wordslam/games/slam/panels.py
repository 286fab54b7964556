"""Panels that stay open for a whole game: those of private boards, and spectators'."""

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games import attendance
from wordslam.games.refusal import Why
from wordslam.games.slam import seen
from wordslam.games.slam.state import Briefing, Explaining, Match

# Every card is an edit for each of them.
MOST_SPECTATORS = 25


def opened(match: Match, user: int) -> Match:
    if not (match.keeps_panels_open or user in match.spectators):
        return match
    return replace(match, panels=match.panels | {user}, asked_to_open=match.asked_to_open - {user})


def closed(match: Match, user: int) -> Match:
    return replace(match, panels=match.panels - {user}) if user in match.panels else match


def watch(match: Match, user: int) -> Match:
    if not match.rules.has_teams:
        raise Refusal(Why.STALE)
    if match.roster.get(user):
        raise Refusal(Why.PLAYERS_CANNOT_WATCH)
    attendance.check_welcome(match.roster, user)
    if len(seen.shown_to(match, user).boards) == 1:
        # They have played in this round. If they were then needed back, the round would be void.
        raise Refusal(Why.WATCH_NEXT_ROUND)
    if len(match.spectators & match.panels - {user}) >= MOST_SPECTATORS:
        raise Refusal(Why.TOO_MANY_WATCHING, most=MOST_SPECTATORS)
    return opened(replace(match, spectators=match.spectators | {user}), user)


def show_word(match: Match) -> Match:
    """A leader whose panel is open sees the word there, with no further tap."""
    if match.pause or not isinstance(phase := match.phase, Briefing | Explaining):
        return match
    # A bot is always ready, so it need not look before the round starts.
    bots = {bot.id for bot in match.roster.bots if isinstance(phase, Explaining)}
    looking = (match.panels | bots) & {leader.id for leader in match.roster.leaders}
    return replace(match, phase=replace(phase, seen=phase.seen | looking))


def yet_to_ask(match: Match) -> tuple[int, ...]:
    """The guessers who cannot see their board, and have not been pinged about it."""
    reached = match.panels | match.asked_to_open
    guessers = match.roster.guessers if match.private_boards else ()
    there = (p for p in guessers if not (p.bot or p.is_erased or p.hung_up))
    return tuple(p.id for p in there if p.id not in reached)
