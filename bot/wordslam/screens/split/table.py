"""The table: who describes which colour, everyone's cards and points, and what happens next."""

from discord import ui

from wordslam.games.split.views import PublicView, Speaker, Stage
from wordslam.screens.common import open_cards, pick_player
from wordslam.screens.controls import Controls
from wordslam.screens.layout import countdown, screen
from wordslam.screens.split import controls, phrases
from wordslam.screens.text import lines, plain, say


def table(game: int, view: PublicView, *, reads_chat: bool) -> ui.LayoutView:
    menus: list[ui.ActionRow[ui.LayoutView]] = []
    if view.picker:
        call = lines(say("split_table.pick", picker=view.picker.id), pick_by(view))
        menus += pick_menus(game, view)
    elif view.stage is Stage.BRIEFING:
        call = lines(say("split_table.draw"), describers(view), say("split_table.get_ready"))
    else:
        how = say("split_table.how_chat" if reads_chat else "split_table.how_command")
        call = lines(say("split_table.go"), describers(view), countdown(view.ends), how)
    # The call comes last, since a phone with its keyboard up shows only the end of a full table.
    standings = lines(f"-# {phrases.progress(view)}", phrases.standings(view))
    return screen(standings, call, *menus, open_cards(game))


def called(view: PublicView) -> tuple[int, ...]:
    """Whose turn the table announces."""
    if view.picker:
        return (view.picker.id,)
    if view.resumed:
        return tuple(speaker.person.id for speaker in view.describers if not speaker.fouled)
    return tuple(speaker.person.id for speaker in view.describers if not speaker.ready)


def describers(view: PublicView) -> str:
    return lines(*(_describer(view, speaker) for speaker in view.describers))


def pick_menus(game: int, view: PublicView) -> list[ui.ActionRow[ui.LayoutView]]:
    prompt = say("split_table.pick_menu")
    return list(pick_player(Controls(game), controls.PICK, prompt, view.candidates))


def pick_by(view: PublicView) -> str | None:
    if view.ends is None:
        return None
    return say("split_table.pick_by", name=plain(view.candidates[0].name), ends=int(view.ends))


def _describer(view: PublicView, speaker: Speaker) -> str | None:
    if speaker.colour is None:
        return None
    person = speaker.person
    by_mention = view.stage is Stage.BRIEFING or view.resumed
    key = "fouled" if speaker.fouled else "passing" if speaker.passing else "describes"
    return say(
        f"split_table.{key}",
        name=f"<@{person.id}>" if by_mention else f"**{plain(person.name)}**",
        colour=phrases.colour_name(speaker.colour),
    )
