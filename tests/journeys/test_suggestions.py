"""What the options of commands suggest, and to whom."""

import pytest

from testkit.simulated.left import LeftClues


@pytest.fixture
async def admin(night):
    admin = night.with_role("Admin", manage_guild=True)
    for name in ("ours-too", "ours"):
        await admin.slash(night.home, "wordslam-admin pack-add", name=name, words="quokka, wombat")
    return admin


async def suggested(person, channel, command, option, typed):
    return [
        choice["value"] for choice in await person.autocomplete(channel, command, option, typed)
    ]


@pytest.mark.parametrize("command", ["slam", "dropin", "split", "clue"])
async def test_adult_packs_are_suggested_only_where_they_can_be_played(night, command):
    adult = night.guild.create_text_channel("late")
    night.env.bot.get_channel(adult.id).nsfw = True
    assert await suggested(night.host, night.home, command, "pack", "midnight-e") == []
    assert await suggested(night.host, adult, command, "pack", "midnight-e") == ["midnight-en"]


@pytest.mark.parametrize(
    ("command", "option"),
    [("pack-add", "name"), ("pack-export", "name"), ("pack-remove", "name"), ("settings", "pack")],
)
async def test_a_pack_whose_name_is_complete_comes_first(night, admin, command, option):
    found = await suggested(admin, night.home, f"wordslam-admin {command}", option, "ours")
    assert found == ["ours", "ours-too"]


async def test_a_new_packs_name_comes_before_those_that_begin_with_it(night, admin):
    found = await suggested(admin, night.home, "wordslam-admin pack-add", "name", "Our")
    assert found == ["our", "ours", "ours-too"]


async def test_place_suggests_cards_only_to_whoever_has_a_desk(night):
    assert await suggested(night.host, night.home, "place", "cards", "yel") == []
    await LeftClues(night).open(night.host, word="shulker")
    assert (await suggested(night.host, night.home, "place", "cards", "yel"))[0] == "yellow"
