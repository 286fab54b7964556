"""Seen is seen: nobody scores with a word, or a board of the other team's, that they were shown.

A seat, Watch and `Explaining.seen` say what somebody is being shown. Before any of those changes,
`remember` keeps it under their fingerprint, which outlasts forget-me and ends with the round.
"""

from msgspec.structs import replace

from wordslam.games.people import Seat, fingerprint, is_user
from wordslam.games.slam.roster import Player
from wordslam.games.slam.state import Explaining, Match, Shown
from wordslam.games.venue import Team


def shown_to(match: Match, user: int) -> Shown:
    """All that this person has been shown of the round being played. A bot remembers nothing."""
    if not isinstance(phase := match.phase, Explaining):
        return Shown()
    earlier = _remembered(phase, user)
    boards = set(Team) if user in match.spectators else set(earlier.boards)
    if player := match.roster.get(user):
        boards.add(player.team)
    return Shown(earlier.word or user in phase.seen, frozenset(boards))


def was_shown(match: Match, user: int) -> bool:
    return shown_to(match, user) != Shown()


def remember(match: Match, user: int) -> Match:
    phase, shown = match.phase, shown_to(match, user)
    if not (isinstance(phase, Explaining) and is_user(user) and was_shown(match, user)):
        return match
    return replace(match, phase=replace(phase, shown={**phase.shown, fingerprint(user): shown}))


def saw_other_board(match: Match, player: Player) -> bool:
    return player.team.other in shown_to(match, player.id).boards


def may_guess(match: Match, player: Player) -> bool:
    """Whether a right guess of theirs would count in this round."""
    shown = shown_to(match, player.id)
    return player.seat is Seat.PLAYING and not shown.word and player.team.other not in shown.boards


def guessers(match: Match, team: Team) -> list[Player]:
    """Those whose right guess would count for this team."""
    return [p for p in match.roster.guessers if p.team is team and may_guess(match, p)]


def _remembered(phase: Explaining, user: int) -> Shown:
    return phase.shown.get(fingerprint(user), Shown()) if phase.shown else Shown()
