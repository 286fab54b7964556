"""A server's language and defaults."""

from discord import ui

from wordslam.games.slam.settings import Settings
from wordslam.screens.layout import screen
from wordslam.screens.text import lines, say, word


def settings(
    language: str, slam: Settings, *, own_language: bool, own_packs: bool, saved: bool
) -> ui.LayoutView:
    """`own_…` says that an admin chose it, where it would otherwise follow from something else."""
    rulebook = say("server.rulebook")
    return screen(
        lines(say("server.title"), saved and say("server.saved")),
        lines(
            say("server.language", value=say(f"server.{language}")),
            not own_language and say("server.follows_discord"),
            say("server.language_help"),
        ),
        lines(
            say("server.defaults"),
            say(
                "server.level",
                value=say(f"difficulty.{slam.difficulty}") if slam.difficulty else rulebook,
            ),
            say("server.rounds", value=slam.rounds or rulebook),
            say("server.exact", value=say(f"strictness.{'exact' if slam.exact else 'friendly'}")),
            say("server.packs", value=", ".join(map(word, slam.packs))),
            not own_packs and say("server.follows_language"),
            say("server.packs_help"),
        ),
        say("server.how"),
    )
