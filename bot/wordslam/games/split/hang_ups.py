"""Describers who have left the voice call are passed over at once."""

from wordslam.games.split import rounds
from wordslam.games.split.events import News, Notice
from wordslam.games.split.state import Awarding, Describing, Match, Picking


def pass_over_hung_up(match: Match, now: float) -> Match:
    """Gives the same object if there is nobody to pass over, or to describe in their place."""
    roster, phase = match.roster, match.phase
    if isinstance(phase, Picking):
        picker = roster.get(phase.picker)
        if not match.candidates or (picker and picker.hung_up):
            return pass_over_hung_up(rounds.pick_longest_waiting(match, now), now)
    if isinstance(phase, Picking | Awarding):
        return match
    # Nobody waits for a describer whose word is out.
    waited_for = (roster.require(d.id) for d in match.describers if not d.fouled)
    stand_ins = sum(not guesser.hung_up for guesser in match.guessers)
    if not (gone := [player for player in waited_for if player.hung_up][:stand_ins]):
        return match
    for player in gone:
        match = rounds.relieve(match, player.id).announce(Notice(News.HUNG_UP, player.person))
    return rounds.begin(rounds.break_off(match) if isinstance(phase, Describing) else match, now)
