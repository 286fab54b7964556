"""Messages that are posted once: a round is called, a word is guessed, a game is won."""

from discord import ButtonStyle, ui

from wordslam.games.course import Ending
from wordslam.games.slam.events import (
    Call,
    GameOver,
    News,
    Notice,
    Outcome,
    Result,
    RoundCalled,
    Undone,
)
from wordslam.games.venue import Team, Venue
from wordslam.screens.common import open_cards, play_again
from wordslam.screens.layout import dot, screen, team_name
from wordslam.screens.slam.phrases import board_line, round_name, score_line
from wordslam.screens.text import lines, names, plain, say


def call_at_home(game: int, call: RoundCalled, venue: Venue) -> ui.LayoutView:
    teams = (
        say(
            "call.team",
            dot=dot(p.team),
            leader=p.id,
            team=team_name(p.team),
            room=venue.rooms[p.team],
        )
        for p in call.leaders
    )
    return screen(
        lines(f"## {round_name(call.progress)}", *teams), say(f"call.{call.call}"), open_cards(game)
    )


def call_in_room(game: int, call: RoundCalled, venue: Venue, team: Team) -> ui.LayoutView:
    leader = names(leader.name for leader in call.leaders if leader.team is team)
    return screen(
        lines(
            f"### {round_name(call.progress)}",
            call.call is Call.TO_NEW_CARD and say("call.new_card"),
            say("call.room", leader=leader, home=venue.home),
        ),
        open_cards(game, ButtonStyle.secondary),
        team=team,
    )


def result(event: Result) -> ui.LayoutView:
    winner = event.winner
    how = say(
        f"outcome.{event.outcome}",
        name=plain(event.by.name) if event.by else "",
        team=team_name(winner) if winner else "",
    )
    boards = (f"{dot(team)} {board_line(event.boards[team])}" for team in Team)
    unsolved = event.outcome in (Outcome.TIME_UP, Outcome.GAVE_UP) and event.word.clue
    return screen(
        lines(f"## {say(f'outcome_icon.{event.outcome}')} {event.word.text.upper()}", how),
        lines(*boards, unsolved and say("game.reference", clue=event.word.clue.upper())),
        say("game.after", score=score_line(event.score), round=round_name(event.progress)),
        team=winner,
    )


def undone(event: Undone) -> ui.LayoutView:
    what = say("game.undone", name=plain(event.by), round=round_name(event.progress))
    return screen(lines(what, f"**{score_line(event.score)}**"))


def notice(game: int, event: Notice, *, ping: bool) -> ui.LayoutView:
    player = event.player
    name = f"<@{player.id}>" if ping else f"**{plain(player.name)}**"
    must_lead = event.news in (News.REMINDED, News.TOOK_OVER)
    return screen(
        say(f"news.{event.news}", name=name, team=team_name(player.team)),
        open_cards(game) if must_lead else None,
        team=player.team,
    )


def game_over(game: int, event: GameOver, venue: Venue, *, at_home: bool) -> ui.LayoutView:
    winner = event.winners[0].team if event.winners else None
    if winner:
        champions = names(sorted(player.name for player in event.winners))
        headline = lines(say("game.won", team=team_name(winner)), champions)
    elif event.ending is Ending.PLAYED_OUT:
        headline = say("game.shared")
    else:
        headline = lines(say("game.over"), say(f"ending.{event.ending}"))
    return screen(
        headline,
        f"### {score_line(event.score)}",
        play_again(game, say("button.to_split"), shuffle=True)
        if at_home
        else say("game.back_home", home=venue.home),
        team=winner,
    )
