"""The lobby, and the summaries that stand in for it once play starts."""

from collections.abc import Iterable
from functools import partial

from discord import ButtonStyle, ui

from wordslam.clues.guesser import Skill
from wordslam.games.people import Seat
from wordslam.games.slam.formats import Format
from wordslam.games.slam.roster import Player
from wordslam.games.slam.settings import Difficulty, Settings
from wordslam.games.slam.views import PublicView
from wordslam.games.venue import Boards, Team
from wordslam.screens.common import LEAVE, host_without_seat, why_it_ended
from wordslam.screens.controls import Controls, MoveControl, Verb
from wordslam.screens.layout import dot, screen, team_name
from wordslam.screens.slam import controls
from wordslam.screens.slam.phrases import round_name, score_line
from wordslam.screens.text import counted, lines, listed, names, plain, say, word

_PACKS_NAMED = 8
_CROWD = 16


def lobby(game: int, view: PublicView) -> ui.LayoutView:
    make = Controls(game)
    if view.ending and not view.progress:
        why = why_it_ended(view.ending, view.roster.hosting.stopped_by)
        return screen(lines(say("lobby.closed"), why, say("lobby.again")))
    if view.progress:
        late = None if view.ending else ui.ActionRow(make.button(Verb.JOIN), make.button(LEAVE))
        return screen(
            say(f"title.{view.format}"), _players(view), _agreed(view), _peekers(view), late
        )

    teams = view.format.rules.has_teams
    for_players: list[str | MoveControl] = [LEAVE]
    if view.own_words is not None:
        for_players.append(controls.Form.ADD_WORDS)
    if view.difficulty is Difficulty.MIXED:
        for_players.append(controls.NEW)
    for_host: list[str | MoveControl] = [controls.Form.SETTINGS, controls.Form.ADD_BOT]
    # Every lobby opens with one player, who is more often waiting for friends than practising.
    # An empty one is a game night's, to which a group is on its way.
    pitched = view.format if view.roster.people else Format.TEAMS
    title = "alone" if view.roster.headcount <= 1 else view.format
    return screen(
        lines(say(f"title.{title}"), say(f"pitch.{pitched}")),
        _players(view),
        lines(
            _peekers(view),
            view.roster.bots and not view.bots_know_words and say("lobby.unknown_to_bots"),
            _shortened(view),
            view.own_words and counted("own_words.in_lobby", view.own_words),
            two_tables(len(view.roster.people)),
        ),
        lines(_next_step(view), _boards(view) or say("lobby.formats"), _agreed(view)),
        ui.ActionRow(make.button(Verb.JOIN, ButtonStyle.primary), *map(make.button, for_players)),
        ui.ActionRow(make.button(Verb.START, ButtonStyle.success), *map(make.button, for_host)),
        _for_teams(make, view) if teams else None,
        _for_bots(make, view) if view.roster.bots else None,
    )


def two_tables(headcount: int) -> str | None:
    """Advice for a crowd, in which each would seldom lead."""
    return say("lobby.two_tables") if headcount > _CROWD else None


def boards_question(game: int, peekers: Iterable[Player]) -> ui.LayoutView:
    """For whoever presses Start, where a player could read both team threads."""
    button = partial(Controls(game).button, controls.Form.START_WITH)
    return screen(
        say("lobby.ask_boards", names=names(player.name for player in peekers)),
        ui.ActionRow(
            button(ButtonStyle.success, detail=Boards.PRIVATE, label=say("button.private_boards")),
            button(detail=Boards.CHANNELS, label=say("button.team_channels")),
        ),
    )


def status(game: int, view: PublicView) -> ui.LayoutView:
    make = Controls(game)
    button = None
    if view.ending:
        state = say("status.over")
    elif not view.progress:
        state = _next_step(view)
    elif view.pause:
        state = say("status.paused", round=round_name(view.progress))
        button = make.button(Verb.RESUME, ButtonStyle.success)
    else:
        state = say("status.running", round=round_name(view.progress))
        if view.roster.leaders:
            button = make.button(Verb.OPEN, ButtonStyle.primary)
    return screen(
        lines(f"## {score_line(view.score)}", state, _to_beat(view)),
        _players(view, in_order=bool(view.progress and not view.ending)),
        _agreed(view),
        button and ui.ActionRow(button),
    )


def _players(view: PublicView, *, in_order: bool = False) -> str:
    in_order = in_order and bool(view.roster.leaders)

    def roster(players: Iterable[Player]) -> str:
        if in_order:
            ordered = sorted(players, key=lambda player: player.seat is not Seat.PLAYING)
        else:
            # Sorted, so that the message is not edited whenever the leaders change.
            ordered = sorted(players, key=lambda player: player.name.casefold())
        each = (_player(view, player) for player in ordered)
        return " → ".join(each) if in_order else listed(each)

    blocks = []
    if view.format.rules.has_teams:
        for team in Team:
            room = (
                f" · <#{view.venue.rooms[team]}>"
                if view.venue.rooms and not view.private_boards
                else ""
            )
            members = roster(view.roster.members(team)) or say("lobby.nobody")
            blocks += [f"{dot(team)} **{team_name(team)}**{room}", members]
    else:
        blocks.append(
            say("lobby.players", names=roster(view.roster.players) or say("lobby.nobody"))
        )
    return lines(
        *blocks,
        host_without_seat(view.roster.hosting.without_seat),
        in_order and say("status.order"),
    )


def _player(view: PublicView, player: Player) -> str:
    tags = {
        "host": player.id == view.roster.host,
        "new": player.is_new and view.difficulty is Difficulty.MIXED,
        "waiting": player.seat is Seat.WAITING,
        "hung_up": player.hung_up,
    }
    said = listed(say(f"tag.{tag}") for tag, applies in tags.items() if applies)
    return f"{plain(player.name)} ({said})" if said else plain(player.name)


def _agreed(view: PublicView) -> str:
    return say(
        "lobby.agreed",
        level=say(f"difficulty.{view.difficulty}"),
        rounds=counted("lobby.rounds", view.rounds) if view.rounds else "–",
        strictness=say("strictness.exact" if view.settings.exact else "strictness.friendly"),
        packs=words_from(view.settings),
    )


def words_from(settings: Settings) -> str:
    """The packs and the theme. Fifty long names would not fit beside forty players."""
    named = [word(pack) for pack in settings.packs[:_PACKS_NAMED]]
    packs = " + ".join([*named, "…"] if settings.packs[_PACKS_NAMED:] else named)
    return f"{packs} · **{say(f'theme.{settings.theme}')}**" if settings.theme else packs


def _peekers(view: PublicView) -> str | None:
    peekers = sorted(player.name for player in view.roster.players if player.sees_both)
    if not peekers or not view.format.rules.has_teams or view.private_boards:
        return None
    warning = say("lobby.sees_both", names=names(peekers))
    return warning if view.progress else f"{warning} {say('lobby.offer_private')}"


def _boards(view: PublicView) -> str | None:
    """Where the teams will see their cards."""
    if not view.format.rules.has_teams:
        return None
    if not view.private_boards:
        return say("lobby.in_threads" if view.venue.threads else "lobby.in_channels")
    unwanted = view.settings.boards is not Boards.PRIVATE
    return lines(say("lobby.private_boards"), unwanted and say("lobby.no_rooms"))


def _for_teams(make: Controls, view: PublicView) -> ui.ActionRow[ui.LayoutView]:
    row = ui.ActionRow[ui.LayoutView](*map(make.button, (controls.SWITCH, controls.SHUFFLE)))
    return row.add_item(_other_boards(make, view)) if view.venue.has_rooms else row


def _for_bots(make: Controls, view: PublicView) -> ui.ActionRow[ui.LayoutView]:
    """The skill's button says what it is now, and each press moves it on."""
    skills, skill = list(Skill), view.settings.skill
    following = skills[(skills.index(skill) + 1) % len(skills)]
    return ui.ActionRow(
        make.button(controls.REMOVE_BOT),
        make.button(controls.SKILL, detail=following, label=say(f"skill.{skill}")),
    )


def _other_boards(make: Controls, view: PublicView) -> ui.Button[ui.LayoutView]:
    if view.private_boards:
        return make.button(
            controls.BOARDS, detail=Boards.CHANNELS, label=say("button.team_channels")
        )
    return make.button(controls.BOARDS, detail=Boards.PRIVATE, label=say("button.private_boards"))


def _shortened(view: PublicView) -> str | None:
    return counted("lobby.shortened", view.rounds) if view.shortened and view.rounds else None


def _to_beat(view: PublicView) -> str | None:
    return None if view.best is None or view.ending else say("best.to_beat", best=view.best)


def _next_step(view: PublicView) -> str:
    roster = view.roster
    if not roster.people:
        return say("lobby.empty")
    if not view.rounds:
        return say("refusal.no_clues")
    if team := roster.short_team(view.format):
        return say("lobby.uneven", team=team_name(team))
    key = "lobby.ready_alone" if roster.headcount == 1 else "lobby.ready"
    return say(key, host=plain(roster.host_name))
