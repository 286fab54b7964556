"""A server's language and defaults."""

from collections.abc import Sequence
from datetime import datetime

from discord import ui

from wordslam.games.venue import Boards
from wordslam.screens import nights
from wordslam.screens.layout import screen
from wordslam.screens.text import language_named, lines, listed, say, word
from wordslam.store.nights import Tie
from wordslam.store.servers import Chosen


def settings(
    chosen: Chosen,
    language: str,
    packs: Sequence[str],
    local_time: datetime,
    ties: Sequence[Tie],
    *,
    saved: bool,
    cannot_post: bool,
    few_clues: bool,
    unfit_role: str | None,
) -> ui.LayoutView:
    """`language` and `packs` are those in force, whether or not an admin chose them."""
    slam = chosen.slam
    rulebook = say("server.rulebook")
    level = say(f"difficulty.{slam.difficulty}") if slam.difficulty else rulebook
    return screen(
        lines(say("server.title"), saved and say("server.saved")),
        lines(
            say("server.language", value=language_named(language)),
            not chosen.language and say("server.follows_discord"),
            say("server.host_role", value=_mention("@&", chosen.host_role)),
            say("left.own_words_on" if chosen.own_words else "left.own_words_off"),
        ),
        lines(
            say("server.defaults"),
            say("server.level", value=level),
            say("server.rounds", value=slam.rounds or rulebook),
            say("server.exact", value=say(f"strictness.{'exact' if slam.exact else 'friendly'}")),
            say("server.boards", value=say(f"server.boards_{chosen.boards or Boards.CHANNELS}")),
            say("server.packs", value=listed(map(word, packs))),
            few_clues and say("server.few_clues"),
        ),
        lines(
            say("server.daily"),
            say("server.daily_channel", value=_mention("#", chosen.daily_channel)),
            cannot_post and say("server.cannot_post"),
            say("server.timezone", value=word(chosen.timezone)),
            say("server.timezone_help", time=f"{local_time:%H:%M}"),
            say("champion.role", value=_mention("@&", chosen.champion_role)),
            unfit_role and f"⚠️ {say(f'refusal.{unfit_role}')}",
        ),
        say("server.how"),
        nights.in_settings(ties),
    )


def _mention(kind: str, target: int | None) -> str:
    return f"<{kind}{target}>" if target else say("server.none")
