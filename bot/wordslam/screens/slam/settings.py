"""The form behind a lobby's Settings button."""

from collections.abc import Mapping

from discord import SelectOption, ui

from wordslam.clues.themes import Theme
from wordslam.games.slam.settings import MAX_ROUNDS, Difficulty
from wordslam.games.slam.views import PublicView
from wordslam.screens.controls import Controls
from wordslam.screens.layout import form
from wordslam.screens.pack_menu import pack_menu
from wordslam.screens.slam import controls
from wordslam.screens.text import say

_ANY = "any"


def settings_form(game: int, view: PublicView, offered: Mapping[str, str], nonce: int) -> ui.Modal:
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
    themes = [
        SelectOption(
            label=say(f"theme.{theme or _ANY}"),
            value=theme or _ANY,
            default=theme is agreed.theme,
        )
        for theme in (None, *Theme)
    ]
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
        "theme": ui.Select(custom_id="theme", options=themes, required=False),
        "strictness": ui.Select(custom_id="strictness", options=strictness),
    }
    return form(
        say("settings.title"),
        Controls(game).id(controls.Form.AGREE, nonce),
        pack_menu(agreed.packs, offered),
        *(ui.Label(text=say(f"settings.{name}"), component=item) for name, item in fields.items()),
    )
