"""How a round ended, and how the game did."""

from collections.abc import Iterator, Sequence

from discord import ui

from wordslam.clues.board import Board
from wordslam.clues.notation import reference
from wordslam.games.lifecycle import Ending
from wordslam.games.people import Person
from wordslam.games.slam.events import GameOver, Outcome, Result
from wordslam.games.slam.views import PublicView
from wordslam.screens.board import board_line
from wordslam.screens.common import play_again, why_it_ended
from wordslam.screens.layout import dot, screen, team_name
from wordslam.screens.slam.phrases import round_name, score_line, side
from wordslam.screens.text import counted, lines, names, plain, say, word


def result(event: Result, footnote: str | None = None, up_next: str | None = None) -> ui.LayoutView:
    format = event.score.format
    icon = say(f"outcome_icon.{event.outcome}")
    boards = (
        f"{dot(team)} {team_name(team)}: " * (format.rules.has_teams) + board_line(board)
        for team, board in event.boards.items()
    )
    return screen(
        lines(f"## {icon} {word(event.word.text.upper())}", _how(event)),
        lines(*boards, _reference(event), footnote and f"-# {footnote}"),
        say("game.after", score=score_line(event.score), round=round_name(event.progress)),
        up_next and say("call.next", who=up_next),
        team=side(format, event.winner),
    )


def game_over(game: int, event: GameOver, view: PublicView, *, at_home: bool) -> ui.LayoutView:
    teams = view.format.rules.has_teams
    unplayed = view.progress and view.progress.number <= view.rounds
    ran_out = unplayed and event.ending is Ending.PLAYED_OUT
    again = play_again(game, say("button.to_split"), shuffle=teams)
    return screen(
        lines(_headline(event, view.roster.hosting.stopped_by), ran_out and say("recap.ran_out")),
        f"### {score_line(event.score)}",
        lines(*_recap(view.solved)),
        again if at_home else say("game.back_home", home=view.venue.home),
        team=event.winners[0].team if teams and event.winners else None,
    )


def _how(event: Result) -> str:
    format = event.score.format
    section, outcome = "outcome" if format.rules.has_teams else "outcome_one", event.outcome.value
    if event.outcome is Outcome.GAVE_UP and event.by:
        section, outcome = "outcome_practice", "skipped"
    elif not event.leaders and event.outcome is not Outcome.TIME_UP:
        section = "outcome_practice"
    elif event.outcome is Outcome.AWARDED and event.guesser and event.guesser.bot:
        section, outcome = "outcome", "close_enough"
    elif event.outcome is Outcome.AWARDED and bool(event.guesser) is format.rules.has_teams:
        outcome = "credited" if event.guesser else "unnamed"
    elif event.winner and event.progress.tiebreaker and not format.rules.has_teams:
        outcome = f"{outcome}_alone"
    by, guesser, leader = (
        plain(player.name) if player else "" for player in (event.by, event.guesser, event.led_by)
    )
    return say(
        f"{section}.{outcome}",
        name=by,
        guesser=guesser,
        leader=leader,
        team=team_name(event.winner) if event.winner else "",
        points=counted("score.points", event.points),
    )


def _reference(event: Result) -> str | None:
    """The pack's clue, where it has something left to teach."""
    clue = reference(event.word.clue)
    if not clue.words or clue in event.boards.values():
        return None
    if not event.leaders:
        return say("game.whole_clue", clue=board_line(clue))
    unsolved = event.outcome in (Outcome.TIME_UP, Outcome.GAVE_UP)
    return say("game.reference", clue=board_line(clue)) if unsolved else None


def _headline(event: GameOver, stopped_by: Person | None) -> str:
    format, winners = event.score.format, names(sorted(player.name for player in event.winners))
    if event.ending is not Ending.PLAYED_OUT:
        return lines(say("game.over"), why_it_ended(event.ending, stopped_by))
    if format.rules.against_best:
        return _against_best(event)
    if not format.rules.has_teams:
        return counted("game.players_won", len(event.winners), names=winners)
    if event.winners:
        return lines(say("game.won", team=team_name(event.winners[0].team)), winners)
    return say("game.shared")


def _against_best(event: GameOver) -> str:
    """Where others have joined in, it says whose best it means."""
    best, standings = event.best, event.score.standings
    own = next((standing for standing in standings if standing.id == event.best_of), None)
    if best is None or (event.best_of and not own):
        return say("best.first")
    score = own.points if own else event.score.blue
    verdict = "beaten" if score > best else "matched" if score == best else "missed"
    if own and len(standings) > 1:
        return say(f"best_of.{verdict}", best=best, name=plain(own.name))
    return say(f"best.{verdict}", best=best)


def _recap(solved: Sequence[Result]) -> Iterator[str]:
    if timed := [result for result in solved if result.seconds is not None]:
        fastest = min(timed, key=lambda result: result.seconds or 0)
        assert fastest.winner
        yield say(
            "recap.fastest",
            word=word(fastest.word.text.upper()),
            seconds=max(1, round(fastest.seconds or 0)),
            name=plain(fastest.guesser.name) if fastest.guesser else team_name(fastest.winner),
        )
    if laid := [result for result in solved if _clue(result).words]:
        shortest = min(laid, key=lambda result: len(_clue(result).words))
        yield say(
            "recap.shortest_by" if shortest.led_by else "recap.shortest",
            word=word(shortest.word.text.upper()),
            clue=board_line(_clue(shortest)),
            name=shortest.led_by and plain(shortest.led_by.name),
        )


def _clue(result: Result) -> Board:
    return result.boards[result.winner] if result.winner else Board()
