"""The lobby, its settings form, and the summaries that stand in for it once play starts."""

from discord import ButtonStyle, SelectOption, ui

from wordslam.games.people import Seat
from wordslam.games.slam.roster import MIN_PLAYERS, Player
from wordslam.games.slam.settings import MAX_ROUNDS, Difficulty
from wordslam.games.slam.views import PublicView
from wordslam.games.venue import Team
from wordslam.screens.controls import Controls, Verb
from wordslam.screens.layout import dot, form, screen, team_name
from wordslam.screens.slam.phrases import round_name, score_line
from wordslam.screens.text import lines, names, plain, say


def lobby(game: int, view: PublicView) -> ui.LayoutView:
    make = Controls(game)
    if view.ending and not view.progress:
        return screen(lines(say("lobby.closed"), say(f"ending.{view.ending}"), say("lobby.again")))
    if view.progress:
        late = (
            None if view.ending else ui.ActionRow(make.button(Verb.JOIN), make.button(Verb.LEAVE))
        )
        return screen(say("lobby.title"), _teams(view), _agreed(view), _peekers(view), late)

    for_players = [Verb.SWITCH, Verb.LEAVE]
    if view.difficulty is Difficulty.MIXED:
        for_players.append(Verb.NEW)
    return screen(
        lines(say("lobby.title"), say("lobby.pitch")),
        _teams(view),
        _peekers(view),
        lines(_next_step(view), _agreed(view)),
        ui.ActionRow(make.button(Verb.JOIN, ButtonStyle.primary), *map(make.button, for_players)),
        ui.ActionRow(
            make.button(Verb.START, ButtonStyle.success),
            make.button(Verb.SHUFFLE),
            make.button(Verb.SETTINGS),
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
        button = make.button(Verb.OPEN, ButtonStyle.primary)
    return screen(
        lines(f"## {score_line(view.score)}", state),
        _teams(view, in_order=bool(view.progress and not view.ending)),
        _agreed(view),
        button and ui.ActionRow(button),
    )


def settings_form(game: int, view: PublicView, packs: list[str], nonce: int) -> ui.Modal:
    agreed = view.settings
    levels = [
        SelectOption(
            label=say(f"difficulty.{level}"),
            description=say(f"difficulty_help.{level}"),
            value=level,
            default=level is view.difficulty,
        )
        for level in Difficulty
    ]
    on_offer = [SelectOption(label=name, default=name in agreed.packs) for name in packs]
    strictness = [
        SelectOption(
            label=say(f"strictness.{name}"),
            description=say(f"strictness.{name}_help"),
            value=name,
            default=agreed.exact == (name == "exact"),
        )
        for name in ("friendly", "exact")
    ]
    fields: dict[str, ui.Item[ui.Modal]] = {
        "level": ui.Select(custom_id="level", options=levels),
        "rounds": ui.TextInput(
            custom_id="rounds",
            default=str(agreed.rounds) if agreed.rounds else None,
            placeholder=say("settings.rounds_help", most=MAX_ROUNDS),
            max_length=2,
            required=False,
        ),
        "packs": ui.Select(custom_id="packs", options=on_offer, max_values=len(on_offer)),
        "strictness": ui.Select(custom_id="strictness", options=strictness),
    }
    return form(
        say("settings.title"),
        Controls(game).id(Verb.AGREE, nonce),
        *(ui.Label(text=say(f"settings.{name}"), component=item) for name, item in fields.items()),
    )


def _teams(view: PublicView, *, in_order: bool = False) -> str:
    blocks = []
    for team in Team:
        members = view.roster.members(team)
        if in_order:
            members.sort(key=lambda player: player.seat is not Seat.PLAYING)
        else:
            # Sorted, so that the message is not edited whenever the leaders change.
            members.sort(key=lambda player: player.name.casefold())
        room = f" · <#{view.venue.rooms[team]}>" if view.venue.rooms else ""
        listed = (" → " if in_order else ", ").join(_player(view, player) for player in members)
        blocks += [f"{dot(team)} **{team_name(team)}**{room}", listed or say("lobby.nobody")]
    return lines(*blocks, in_order and say("status.order"))


def _player(view: PublicView, player: Player) -> str:
    tags = {
        "host": player.id == view.roster.host,
        "new": player.is_new and view.difficulty is Difficulty.MIXED,
        "waiting": player.seat is Seat.WAITING,
        "out": player.seat is Seat.OUT,
    }
    said = ", ".join(say(f"tag.{tag}") for tag, applies in tags.items() if applies)
    return f"{plain(player.name)} ({said})" if said else plain(player.name)


def _agreed(view: PublicView) -> str:
    return say(
        "lobby.agreed",
        level=say(f"difficulty.{view.difficulty}"),
        rounds=say("lobby.one_round" if view.rounds == 1 else "lobby.rounds", rounds=view.rounds),
        strictness=say("strictness.exact" if view.settings.exact else "strictness.friendly"),
        packs=" + ".join(view.settings.packs),
    )


def _peekers(view: PublicView) -> str | None:
    peekers = sorted(player.name for player in view.roster.players if player.sees_both)
    return say("lobby.sees_both", names=names(peekers)) if peekers else None


def _next_step(view: PublicView) -> str:
    roster = view.roster
    if roster.headcount < MIN_PLAYERS:
        return say("lobby.needs", missing=MIN_PLAYERS - roster.headcount)
    if team := roster.short_team:
        return say("lobby.uneven", team=team_name(team))
    return say("lobby.ready", host=plain(roster.require(roster.host).name))
