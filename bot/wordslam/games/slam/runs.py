"""Drop-in runs: opening one, how it stands, and what its channel may see of it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import Self

from msgspec import Struct

from wordslam.clues import laying
from wordslam.clues.cards import Pack
from wordslam.errors import Refusal
from wordslam.games import attendance
from wordslam.games.lifecycle import Countdown, Ending
from wordslam.games.people import Actor
from wordslam.games.record import Placed
from wordslam.games.refusal import Why
from wordslam.games.slam import rounds, views
from wordslam.games.slam.events import Event, Result, Undone
from wordslam.games.slam.formats import Format
from wordslam.games.slam.formats.run import LIVES
from wordslam.games.slam.piles import Piles
from wordslam.games.slam.roster import Player, Roster
from wordslam.games.slam.settings import Difficulty, Settings
from wordslam.games.slam.state import Explaining, Match, Over
from wordslam.games.venue import Team, Venue

_BEST_NAMED = 5
_CLOSE_SHOWN = 3


class RunScore(Struct, frozen=True):
    """Worked out from the results. Were it saved with each, a run would grow with its square."""

    words: int
    """How many have been guessed."""
    lives: int
    best: tuple[Placed, ...]
    scorers: int

    @classmethod
    def after(cls, results: list[Result]) -> Self:
        points, names = Counter[int](), {}
        for result in results:
            if guesser := result.guesser:
                points[guesser.id] += result.points
                names[guesser.id] = guesser.name
        totals = sorted(points.values(), reverse=True)
        best = tuple(
            Placed(totals.index(total) + 1, user, names[user], total)
            for user, total in points.most_common(_BEST_NAMED)
        )
        words = sum(result.winner is not None for result in results)
        return cls(words, LIVES - (len(results) - words), best, len(points))


class RunView(Struct, frozen=True):
    public: views.PublicView
    turn: int
    score: RunScore
    board: views.TeamView | None
    hint: laying.Hint | None
    close: tuple[str, ...]
    """The latest close guesses."""


def begin(
    format: Format,
    caller: Actor,
    channel: int,
    settings: Settings,
    pack: Pack,
    last_played: Mapping[str, float],
    rng: Random,
    now: float,
    *,
    record: int | None = None,
    earlier: Roster | None = None,
) -> Match:
    """A run with its first word out. `earlier` is the roster of the run that it is a rematch of."""
    rules = format.rules
    if not (words := rules.playable(pack)):
        raise Refusal(Why.NO_CLUES_TO_LAY)
    roster = Roster(caller.id, (Player(caller.id, caller.name, Team.BLUE),), format)
    if earlier:
        roster = attendance.continuing(roster, earlier, caller.id, earlier.hosting.kicked)
    roster = rules.with_caller(roster, caller)
    undealt = Match(
        venue=Venue.one_channel(channel),
        roster=roster,
        settings=settings,
        difficulty=settings.difficulty or Difficulty.EASY,
        rounds=min(rules.pile_size(roster.headcount), len(words)),
        deck=pack.deck,
        piles=Piles.none(),
        phase=Over(Ending.PLAYED_OUT),  # No card is out until `rounds.begin` draws one.
        touched=now,
        best=record,
    )
    return rounds.begin(undealt.dealt(words, last_played, rng), now)


def view(game: views.Game) -> RunView:
    assert isinstance(game, Match)
    hint, close = None, list[str]()
    if isinstance(phase := game.phase, Explaining):
        assert isinstance(phase.timer, Countdown)
        hint = game.rules.hint(phase.word, phase.timer.left)
        close = list(dict.fromkeys(heard.text for heard in phase.heard if heard.close))
    return RunView(
        views.public(game),
        game.turn,
        RunScore.after(game.results),
        views.for_team(game, Team.BLUE),
        hint,
        tuple(close[-_CLOSE_SHOWN:]),
    )


def with_results(log: Iterable[Event]) -> Iterator[tuple[Event, list[Result]]]:
    """Each event, with the results that stood after it."""
    results: list[Result] = []
    for event in log:
        if isinstance(event, Result):
            results = [*results, event]
        elif isinstance(event, Undone):
            results = results[:-1]
        yield event, results
