"""A server's language and defaults."""

import re

import discord
import pytest

from testkit.simulated.night import Night, answer, refusal

EVERYTHING = {
    "language": "de",
    "level": "expert",
    "rounds": 7,
    "pack": "classic-en",
    "exact": True,
    "boards": "private",
    "timezone": "Asia/Tokyo",
}


@pytest.fixture
def admin(night):
    return night.with_role("Admin", manage_guild=True)


@pytest.fixture
def settle(night, admin):
    async def run(**options):
        shown = answer(await admin.slash(night.home, "wordslam-admin settings", **options))
        return re.sub(r"\d\d:\d\d", "HH:MM", shown)

    return run


async def lobby(night, **options):
    await night.host.slash(night.home, "slam", **options)
    text = night.public()[-1].text
    await night.host.slash(night.home, "game stop")
    return text


async def test_defaults_outlive_a_restart_and_give_way_to_options(night, settle):
    assert "Saved" in await settle(level="expert", rounds=7)
    await settle(pack="Classic-DE", exact=True)
    await night.restart()

    shown = await settle()
    assert "Saved" not in shown
    for line in ("**English**", "**Expert**", "Rounds: **7**", "**classic-de**", "**Exact"):
        assert line in shown
    usual = await lobby(night)
    assert all(part in usual for part in ("Profi", "7 Runden", "genaue Wort", "classic-de"))
    own = await lobby(night, rounds=3, exact=False)
    assert all(part in own for part in ("Profi", "3 Runden", "Tippfehler", "classic-de"))


@pytest.mark.parametrize("setting", EVERYTHING)
async def test_one_setting_goes_back_alone_and_all_go_back_together(settle, setting):
    fresh = await settle()
    others = {name: value for name, value in EVERYTHING.items() if name != setting}
    without = await settle(**others)
    assert await settle(**EVERYTHING) != without
    assert await settle(reset=setting) == without
    await settle(reset="all")
    assert await settle() == fresh


async def test_the_host_role_is_kept_shown_and_reset(night, settle):
    role = night.guild.create_role("Hosts")
    assert "Host role: **none**" in await settle()
    await settle(**{"host-role": role})
    await night.restart()
    assert f"Host role: **<@&{role.id}>**" in await settle(rounds=3)
    shown = await settle(reset="host-role")
    assert "Host role: **none**" in shown
    assert "Rounds: **3**" in shown


async def test_members_with_the_host_role_can_do_all_that_the_host_can(night, settle):
    role = night.guild.create_role("Hosts")
    helper = night.guild.add_member(night.env.create_user("Ida"), roles=[role])
    await night.lobby()
    assert "host" in refusal(await night.press(helper, "Start"))

    await settle(**{"host-role": role})
    assert "host" in refusal(await night.press(night.people[1], "Start"))
    await night.press(helper, "Start")
    await night.win_round("blue")
    await helper.slash(night.home, "game undo")
    assert night.score == "Blue 0 – 0 Orange"
    await helper.slash(night.home, "game stop")
    assert night.showing("Rematch")


async def test_boards_the_daily_channel_and_the_time_zone_outlive_a_restart(night, settle):
    await settle(boards="private", timezone="new york", **{"daily-channel": night.home})
    await night.restart()
    shown = await settle()
    for part in ("Boards: **private", r"**America\/New\_York**", f"**<#{night.home.id}>**"):
        assert part in shown
    assert "morning post: **none**" in await settle(reset="daily-channel")


@pytest.mark.parametrize("zone", ["Mars/Olympus", "UTC+2", "../../etc", "Europe"])
async def test_an_unknown_time_zone_is_refused_with_examples(settle, zone):
    before = await settle()
    assert "`Europe/Berlin`" in await settle(timezone=zone, rounds=5)
    assert await settle() == before


async def test_a_time_zone_is_picked_by_its_country_and_saved(night, admin, settle):
    async def suggested(typed):
        return await admin.autocomplete(night.home, "wordslam-admin settings", "timezone", typed)

    assert len(await suggested("")) == 25
    [choice] = await suggested("switz")
    assert choice["name"].startswith("Zurich, Switzerland · ")
    assert r"**Europe\/Zurich**" in await settle(timezone=choice["value"])
    assert r"**America\/New\_York**" in await settle(timezone="EST")


async def test_a_daily_channel_in_which_the_bot_cannot_post_is_refused(night, settle):
    read_only = {night.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    closed = night.guild.create_text_channel("news", overwrites=read_only)
    assert "**View Channel**" in await settle(**{"daily-channel": closed})
    assert "morning post: **none**" in await settle()


@pytest.mark.parametrize(
    ("pack", "advice"),
    [
        ("@everyone", "no pack called “@\u200beveryone”"),
        ("classic-en, classic-de", "one language"),
        ("midnight-en", "can't be a default"),
        (" , ", "at least one pack"),
    ],
)
async def test_a_bad_pack_changes_nothing(settle, pack, advice):
    before = await settle()
    assert advice in await settle(language="de", rounds=5, pack=pack)
    assert await settle() == before


async def test_a_change_of_language_redraws_open_lobbies_and_brings_its_pack(night, settle):
    await night.lobby()
    assert "**Blau" not in night.said()
    assert "classic-de" in await settle(language="de")
    assert "Blau" in night.said()
    await settle(reset="language")
    assert "Blau" not in night.said()


async def test_a_change_of_language_redraws_boards(night, settle):
    await night.start()
    await night.begin_round()
    await night.guess("blue", "xylophones")
    assert "Blue guessed" in night.said(night.room("orange"))
    await settle(language="de")
    assert "Blau" in night.said(night.room("orange"))


async def test_settings_are_shown_in_the_admins_own_language(night, admin, settle):
    night.speak(admin, "de")
    assert "Sprache: **Englisch**" in await settle(language="en")


async def test_a_server_follows_its_language_on_discord_and_never_anothers_settings(night, settle):
    other = Night(night.env, night.bots, night.env.create_guild(preferred_locale="de"))
    theirs = other.with_role("Admin", manage_guild=True)
    before = answer(await theirs.slash(other.home, "wordslam-admin settings"))
    assert "**German**" in before

    await settle(**EVERYTHING | {"language": "en"})
    assert answer(await theirs.slash(other.home, "wordslam-admin settings")) == before
    assert "classic-de" in await lobby(other)


async def test_opening_the_command_to_everyone_does_not_let_them_change_settings(night, settle):
    commands = await night.bots[-1].tree.fetch_commands()
    command = next(command for command in commands if command.name == "wordslam-admin")
    night.guild.set_command_permissions(command, {night.guild.default_role: True})
    result = await night.host.slash(night.home, "wordslam-admin settings", language="de")
    assert "Manage Server" in refusal(result)
    assert "**English**" in await settle()
