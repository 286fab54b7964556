"""Taking back the last thing that was decided: a foul or a result."""

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games.people import Person
from wordslam.games.refusal import Why
from wordslam.games.split import clues, rounds, scoring
from wordslam.games.split.events import Event, Fouled, News, Notice, Result, Undone
from wordslam.games.split.state import Awarding, Describing, Match


def undo(match: Match, by: Person, now: float) -> Match:
    if isinstance(match.phase, Awarding):
        match = rounds.award_nobody(match)
    match next(filter(_decides, reversed(match.log)), None):
        case Fouled(player):
            return clues.undo_foul(match, player, by)
        case Result() as result:
            return play_again(match, result, by, now)
    raise Refusal(Why.NOTHING_TO_UNDO)


def _decides(event: Event) -> bool:
    if isinstance(event, Notice):
        return event.news is News.FOUL_UNDONE
    return isinstance(event, Result | Undone | Fouled)


def play_again(match: Match, result: Result, by: Person, now: float) -> Match:
    """The result's describers play its round again, with new words in place of any revealed."""
    in_play = {player.id for player in match.roster.in_play}
    again = [word.by.id for word in result.words if word.by.id in in_play]
    for describer in match.describers:
        if describer.id not in again:
            match = rounds.relieve(match, describer.id)
        elif isinstance(match.phase, Describing):
            match = rounds.discard(match, describer.id)
        else:
            match = match.with_describer(replace(describer, ready=describer.kept, waiting=False))
    for user in again:
        match = match if match.describer(user) else rounds.appoint(match, user)
    return rounds.begin(scoring.take_back(match).announce(Undone(result.number, by)), now)
