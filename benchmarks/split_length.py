"""How long Split takes and how much is scored, with simulated players on the real rules.

    .venv/bin/python -m benchmarks.split_length [--guess SECONDS] [--afresh]

The players' times are assumptions, not measurements: see `Pace`.
"""

import argparse
import math
import statistics
from dataclasses import dataclass
from random import Random

from testkit.rules.slam import person
from testkit.rules.split import STOCK, Table
from wordslam.games import moves
from wordslam.games.split import moves as do
from wordslam.games.split.events import points
from wordslam.games.split.settings import PICK_SECONDS, ROUND_SECONDS, Length
from wordslam.games.split.state import Picking

_SPREAD = 0.6


@dataclass(frozen=True)
class Pace:
    """Median seconds. Each is drawn log-normally, and all guessers are equally likely to win."""

    word: float = 8
    """To think of a word and type it."""
    ready: float = 5
    guess: float = 20
    """For one describer to get a word across. The faster of the two ends the round."""
    pick: float = 4
    afresh: bool = False
    """Whether a kept word takes as long as a new one, as if nobody had heard its clues."""


def play(players, length, pace, seed):
    """Minutes from Start to the winner, and the points scored."""
    rng, table = Random(seed), Table(players, length).start(seed)
    began = table.now

    def takes(median):
        return rng.lognormvariate(math.log(median), _SPREAD)

    table.wait(max(sum(takes(pace.word) for _ in range(length.words)) for _ in range(players)))
    table.do(do.Begin(table.host, STOCK))
    to_go = {}
    while not table.game.ending:
        if isinstance(phase := table.game.phase, Picking):
            table.wait(seconds := min(takes(pace.pick), PICK_SECONDS))
            if seconds < PICK_SECONDS:
                table.do(
                    do.PickDescriber(person(phase.picker), rng.choice(table.game.candidates).id)
                )
        unready = [describer for describer in table.game.describers if not describer.ready]
        table.wait(max(takes(pace.ready) for _ in unready))
        words = {table.word(describer): describer for describer in table.begin_round()}
        race = {word: to_go.get(word) or takes(pace.guess) for word in words}
        first = min(race, key=race.get)
        seconds = race[first]
        to_go = {} if pace.afresh else {word: race[word] - seconds for word in race}
        if seconds >= ROUND_SECONDS:
            table.wait(ROUND_SECONDS + 0.001)
            continue
        table.wait(seconds)
        table.do(moves.TheySaidIt(words[first], rng.choice(table.guessers).id))
    return (table.now - began) / 60, points(table.game.log).total()


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--guess", type=float, default=Pace.guess, metavar="SECONDS")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--afresh", action="store_true")
    options = parser.parse_args()
    pace = Pace(guess=options.guess, afresh=options.afresh)
    print("length   players  minutes (median, p90)  points (median, least)")
    for length in reversed(Length):
        for players in (3, 4, 5, 6, 7, 12):
            games = [play(players, length, pace, n) for n in range(options.games)]
            minutes, scored = zip(*games, strict=True)
            p90 = statistics.quantiles(minutes, n=10)[-1]
            print(
                f"{length:8} {players:7} {statistics.median(minutes):12.1f} {p90:9.1f}"
                f" {statistics.median(scored):14.0f} {min(scored):8}"
            )


if __name__ == "__main__":
    main()
