"""Who scores a card, who wins, and what it all adds to each player's statistics."""

from collections import Counter, defaultdict

from wordslam.games.lifecycle import Ending
from wordslam.games.points import are_enough
from wordslam.games.slam.events import News, Notice, Outcome
from wordslam.games.slam.piles import TIEBREAKERS
from wordslam.games.slam.roster import Player
from wordslam.games.slam.score import Score
from wordslam.games.slam.state import Match
from wordslam.games.tally import Tally
from wordslam.games.venue import Team


def scored(match: Match, team: Team, guesser: Player | None, points: int) -> Score:
    """Without teams the guesser and the leader each score, but a tiebreaker's leader does not."""
    scorers = [guesser] if match.progress.tiebreaker else [guesser, *match.roster.leaders]
    gains = {player.id: points for player in scorers if player}
    players = (*match.roster.players, *filter(None, [guesser]))
    return match.score.plus(team, points).among(players, gains)


def is_decided(match: Match) -> bool:
    """Whether no round is left to play."""
    if match.rules.ends_early(sum(not result.winner for result in match.results)):
        return True
    tiebreaker = match.progress.tiebreaker
    return bool(tiebreaker) and (tiebreaker > TIEBREAKERS or not match.rules.is_tied(match.ranking))


def tallies(match: Match) -> list[Tally]:
    if not (results := match.results):
        return []
    finished = match.ending is Ending.PLAYED_OUT
    left = (e.player for e in match.log if isinstance(e, Notice) and e.news is News.LEFT)
    scorers = (result.guesser for result in results if result.guesser)
    players = {player.id: player for player in (*scorers, *left, *match.roster.players)}
    by_guesser = defaultdict(list)
    for result in results:
        by_guesser[result.guesser and result.guesser.id].append(result)
    led, score = Counter(leader for result in results for leader in result.leaders), match.score
    got_across = Counter(
        result.led_by.id for result in results if result.led_by and result.outcome.is_solved
    )
    three_took_part = are_enough(_took_part(match))
    tallies = []
    for player in players.values():
        guessed = by_guesser[player.id]
        tally = Tally(
            player.id,
            player.name,
            match.roster.record_kind(match.format).name,
            finished=finished and match.rules.stayed_to_the_end(match.roster, player.id),
            won=player in match.winners,
            guesses=len(guessed),
            led=led[player.id],
            best_time=min((r.seconds for r in guessed if r.seconds is not None), default=None),
            score=match.rules.score_of(
                together=score.blue,
                own=score.points(player.id),
                by_guessing=sum(result.points for result in guessed),
            ),
            rounds=match.rounds,
            got_across=got_across[player.id],
            three_took_part=three_took_part,
        )
        tallies.append(tally)
    return tallies


def _took_part(match: Match) -> list[int]:
    """A round that fell to somebody half way through needed no Ready of theirs."""
    led = Counter(leader for result in match.results for leader in result.leaders)
    led -= Counter(
        e.player.id for e in match.log if isinstance(e, Notice) and e.news is News.TOOK_OVER
    )
    typed = (r.guesser.id for r in match.results if r.guesser and r.outcome is Outcome.GUESSED)
    return [*led, *typed]
