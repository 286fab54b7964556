"""The field of a lobby's settings that chooses its packs, and with them its language."""

from collections.abc import Mapping, Sequence

from discord import SelectOption, ui

from wordslam.languages import OTHER, own_name
from wordslam.screens.layout import MENU_SIZE
from wordslam.screens.text import say


def pack_menu(chosen: Sequence[str], offered: Mapping[str, str]) -> ui.Label[ui.Modal]:
    """`offered` gives each pack's language."""
    options = [
        SelectOption(label=name, description=_own_name(offered.get(name)), default=name in chosen)
        for name in list(dict.fromkeys([*chosen, *offered]))[:MENU_SIZE]
    ]
    return ui.Label(
        text=say("pack_menu.label"),
        description=say("pack_menu.help"),
        component=ui.Select(custom_id="packs", options=options, max_values=len(options)),
    )


def _own_name(language: str | None) -> str | None:
    """So that a host finds their language, whichever the form is in."""
    if language is None or language == OTHER:
        return None
    return own_name(language)
