"""The form behind a lobby's Settings button."""

from discord import SelectOption, ui

from wordslam.games.slam.settings import MAX_ROUNDS, Difficulty
from wordslam.games.slam.views import PublicView
from wordslam.screens.controls import Controls
from wordslam.screens.layout import form
from wordslam.screens.slam import controls
from wordslam.screens.text import say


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
        Controls(game).id(controls.Form.AGREE, nonce),
        *(ui.Label(text=say(f"settings.{name}"), component=item) for name, item in fields.items()),
    )
