"""The lobby, the wait for everyone's words, and the status."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle, ui

from wordslam.games.lifecycle import Ending
from wordslam.games.people import Seat
from wordslam.games.split.settings import LONG_GAME_MINUTES, MIN_PLAYERS, Length
from wordslam.games.split.views import PublicPlayer, PublicView, Stage
from wordslam.screens.common import LEAVE, host_without_seat, why_it_ended
from wordslam.screens.controls import Controls, Verb
from wordslam.screens.layout import form, screen
from wordslam.screens.pack_menu import pack_menu
from wordslam.screens.split import controls, phrases
from wordslam.screens.split.controls import SplitVerb
from wordslam.screens.split.table import describers
from wordslam.screens.text import counted, lines, listed, names, plain, say, word

_PACKS_NAMED = 5


def lobby(game: int, view: PublicView) -> ui.LayoutView:
    make = Controls(game)
    title = say("split_lobby.title", length=say(f"split_length.{view.length}"))
    if view.ending and view.stage is not Stage.OVER:
        return screen(lines(title, _closed(view, view.ending)))
    if view.ending:
        return screen(title)
    if view.stage is not Stage.LOBBY:
        late = ui.ActionRow[ui.LayoutView](make.button(Verb.JOIN), make.button(LEAVE))
        return screen(lines(title, say("split_lobby.late")), late)
    other = Length.CLASSIC if view.length.quick else Length.QUICK
    headcount = len(view.players)
    too_long = view.length.minutes(headcount) > LONG_GAME_MINUTES
    seated = listed(_tagged(view, player) for player in view.players)
    return screen(
        lines(title, say("split_lobby.pitch")),
        lines(
            say("split_lobby.players", names=seated or say("lobby.nobody")),
            host_without_seat(view.hosting.without_seat),
        ),
        lines(_next_step(view), _agreed(view), _packs(view)),
        say("split_length.advice", minutes=Length.QUICK.minutes(headcount)) if too_long else None,
        ui.ActionRow(make.button(Verb.JOIN, ButtonStyle.primary), make.button(LEAVE)),
        ui.ActionRow(
            make.button(Verb.START, ButtonStyle.success),
            make.button(
                controls.LENGTH,
                ButtonStyle.primary if too_long else ButtonStyle.secondary,
                detail=other,
                label=say(f"split_length.to_{other}"),
            ),
            make.button(SplitVerb.SETTINGS),
        ),
    )


def settings_form(
    game: int, chosen: Sequence[str], offered: Mapping[str, str], nonce: int
) -> ui.Modal:
    custom_id = Controls(game).id(SplitVerb.AGREE, nonce)
    return form(say("settings.title"), custom_id, pack_menu(chosen, offered))


def writing(game: int, view: PublicView) -> ui.LayoutView:
    make = Controls(game)
    return screen(
        say("split_writing.call", words=view.length.words),
        _writers(view),
        ui.ActionRow(make.button(Verb.OPEN, ButtonStyle.primary), make.button(SplitVerb.BEGIN)),
    )


def status(game: int, view: PublicView) -> ui.LayoutView:
    make = Controls(game)
    button = None
    if view.ending:
        state = say("status.over")
    elif view.stage is Stage.LOBBY:
        state = _next_step(view)
    elif view.pause:
        state = say("status.paused", round=phrases.progress(view))
        button = make.button(Verb.RESUME, ButtonStyle.success)
    else:
        state = _writers(view) if view.stage is Stage.WRITING else phrases.progress(view)
        button = make.button(Verb.OPEN, ButtonStyle.primary)
    players = (phrases.standing(p, _tagged(view, p, bold=True)) for p in phrases.ranking(view))
    return screen(
        lines(say("split_lobby.title", length=say(f"split_length.{view.length}")), state),
        describers(view),
        lines(*players),
        button and ui.ActionRow(button),
    )


def _writers(view: PublicView) -> str:
    def those(key: str, *, words_in: bool) -> str:
        who = names(player.name for player in view.players if player.words_in is words_in)
        return who and say(f"split_writing.{key}", names=who)

    return lines(those("done", words_in=True), those("busy", words_in=False), _next_step(view))


def _tagged(view: PublicView, player: PublicPlayer, *, bold: bool = False) -> str:
    name = f"**{plain(player.name)}**" if bold else plain(player.name)
    tags = (
        player.colour and say(f"colour.{player.colour}"),
        player.id == view.host.id and say("tag.host"),
        player.seat is not Seat.PLAYING and say(f"tag.{player.seat}"),
        player.hung_up and say("tag.hung_up"),
    )
    said = listed(tag for tag in tags if tag)
    return f"{name} ({said})" if said else name


def _agreed(view: PublicView) -> str:
    length, headcount = view.length, max(len(view.players), MIN_PLAYERS)
    rounds, minutes = length.rounds(headcount), length.minutes(headcount)
    return say("split_length.help", words=length.words, rounds=rounds, minutes=minutes)


def _packs(view: PublicView) -> str | None:
    if not view.packs:
        return None
    named, rest = view.packs[:_PACKS_NAMED], view.packs[_PACKS_NAMED:]
    packs = listed(map(word, named))
    return counted(
        "split_lobby.many_packs" if rest else "split_lobby.packs", len(rest), packs=packs
    )


def _closed(view: PublicView, ending: Ending) -> str:
    return say("split_lobby.closed", why=why_it_ended(ending, view.hosting.stopped_by))


def _next_step(view: PublicView) -> str:
    if len(view.players) < MIN_PLAYERS:
        return say("split_lobby.needs", missing=MIN_PLAYERS - len(view.players))
    host = plain(view.host.name)
    if view.anyone_begins_at:
        return say("split_writing.begin", host=host, when=int(view.anyone_begins_at))
    return say("split_lobby.ready", host=host)
