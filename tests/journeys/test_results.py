"""Pictures of the boards and which words come up."""

import io
import math
import re

import discord
from PIL import Image

from testkit.simulated.night import Night
from wordslam.packs import bundled

BEIGE, VIOLET, GREEN, BLUE = (246, 227, 180), (211, 181, 247), (189, 235, 160), (176, 224, 250)


def result(night, channel=None):
    return [screen for screen in night.public(channel) if "guessed it" in screen.text][-1]


async def play_a_colourful_round(night):
    await night.start(rounds=1)
    await night.begin_round()
    await night.leader["blue"].slash(night.home, "place", cards="yellow! / go in")
    await night.guess("blue", night.word)


async def test_a_result_has_a_picture_in_four_colours_with_alt_text(night):
    await play_a_colourful_round(night)
    for channel in (night.home, night.room("blue"), night.room("orange")):
        message = result(night, channel).message
        [item] = message.components[0].children[-2].items
        assert item.description == (
            "Blue took the card: FOOD, YELLOW (pointed at); next row: GO, IN. Orange: FOOD."
        )
        picture = Image.open(io.BytesIO(await message.attachments[0].read())).convert("RGB")
        large = {colour for count, colour in picture.getcolors(1 << 16) if count > 1000}
        for face in (BEIGE, VIOLET, GREEN, BLUE):
            assert any(math.dist(face, colour) < 8 for colour in large)
        (red, _, blue), (more_red, _, less_blue) = (picture.getpixel((0, y)) for y in (0, -1))
        assert red < blue
        assert more_red > less_blue


async def test_without_attach_files_the_text_is_complete(night):
    no_files = {night.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    night.home = night.guild.create_text_channel("plain", overwrites=no_files)
    await play_a_colourful_round(night)
    for channel in (night.home, night.room("orange")):
        assert not result(night, channel).message.attachments
        assert "Blue: `FOOD` 👉\xa0`YELLOW` / `GO` `IN`" in result(night, channel).text.replace(
            "*", ""
        )


async def test_new_teams_keeps_the_players_and_the_settings(night):
    await night.start(8, rounds=1, level="expert", exact=True)
    await night.win_round("blue")
    seen = set()
    for _ in range(6):
        await night.press(night.host, "New teams")
        lobby = night.showing("Start").text
        assert all(person.name in lobby for person in night.players)
        assert "Expert · 1 round · Exact" in lobby
        seen.add(lobby)
        await night.host.slash(night.home, "game stop")
    assert len(seen) > 1


async def test_a_server_sees_no_word_twice_until_it_has_played_the_level_through(night):
    """Not even with two games at once, or one that is stopped with a word on the table."""
    beginner = {w.text.upper() for w in bundled.load("classic-en").words if w.level == "beginner"}
    other = Night(night.env, night.bots, night.guild, "second", names=["Ida"])
    seen = []
    for _ in range(2):
        for table in (night, other):
            await table.start(1, level="intro")
        for table in (night, other):
            for _ in range(10):
                await table.press(table.host, "Skip word")
    await night.start(2, level="intro")
    await night.lead_alone()
    seen.append(night.word)
    await night.host.slash(night.home, "game stop")
    for left in range(len(beginner) - 41, 0, -10):  # The games above dealt 41 words.
        rounds = min(left, 10)
        await other.start(1, level="intro", rounds=rounds)
        for _ in range(rounds):
            await other.press(other.host, "Skip word")
    seen += re.findall(r"# 🏳️ (.*)", f"{night.said()}\n{other.said()}")
    assert sorted(seen) == sorted(beginner)
