"""How a game ended."""

from discord import ui

from wordslam.games.lifecycle import Ending
from wordslam.games.people import Person
from wordslam.games.slam.events import GameOver
from wordslam.games.slam.views import PublicView
from wordslam.screens.common import play_again, why_it_ended
from wordslam.screens.layout import screen, team_name
from wordslam.screens.slam.phrases import score_line
from wordslam.screens.text import counted, lines, names, plain, say


def game_over(
    game: int, event: GameOver, view: PublicView, *, at_home: bool, tonight: str | None = None
) -> ui.LayoutView:
    unplayed = view.progress and view.progress.number <= view.rounds
    ran_out = unplayed and event.ending is Ending.PLAYED_OUT
    again = play_again(game, say("button.to_split"), shuffle=view.format.rules.has_teams)
    return screen(
        lines(
            _headline(event, view.roster.hosting.stopped_by),
            ran_out and say("recap.ran_out"),
            f"### {score_line(event.score)}",
            tonight,
        ),
        say("left.invitation") if at_home else None,
        again if at_home else say("game.back_home", home=view.venue.home),
        team=view.format.rules.side(event.winners[0].team) if event.winners else None,
    )


def _headline(event: GameOver, stopped_by: Person | None) -> str:
    format, winners = event.score.format, names(sorted(player.name for player in event.winners))
    if event.ending is not Ending.PLAYED_OUT:
        return lines(say("game.over"), why_it_ended(event.ending, stopped_by))
    if format.rules.against_best:
        return _against_best(event)
    if not format.rules.has_teams:
        return counted("game.players_won", len(event.winners), names=winners)
    if event.winners:
        return say("game.won", team=team_name(event.winners[0].team))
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
