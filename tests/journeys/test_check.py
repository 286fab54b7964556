"""/wordslam-admin check."""

import discord
import pytest

from testkit.simulated.night import answer


@pytest.fixture
def admin(night):
    return night.with_role("Root", administrator=True)


def without(night, *denied):
    overwrite = discord.PermissionOverwrite(**dict.fromkeys(denied, False))
    return night.guild.create_text_channel("x", overwrites={night.guild.default_role: overwrite})


async def check(admin, channel):
    return answer(await admin.slash(channel, "wordslam-admin check"))


async def test_without_administrator_there_is_nothing_to_mend(night, admin):
    report = await check(admin, night.home)
    assert "every permission" in report
    assert "❌" not in report
    assert "⚠️" not in report


@pytest.mark.parametrize(
    ("permission", "english", "german"),
    [
        ("attach_files", "Attach Files", "Dateien anhängen"),
        ("read_message_history", "Read Message History", "Nachrichtenverlauf anzeigen"),
        ("manage_messages", "Manage Messages", "Nachrichten verwalten"),
    ],
)
async def test_an_optional_permission_is_named_as_such(night, admin, permission, english, german):
    channel = without(night, permission)
    report = await check(admin, channel)
    assert "every permission" in report
    assert f"Optional in {channel.mention}: **{english}**" in report
    assert report.count("⚠️") == 1
    night.speak(admin, "de")
    assert f"**{german}**" in await check(admin, channel)


async def test_a_hidden_channel_lacks_only_what_is_really_denied(night, admin):
    hidden = without(night, "view_channel", "create_private_threads")
    report = await check(admin, hidden)
    assert f"In {hidden.mention} I need: **View Channel, Create Private Threads**." in report
    assert "⚠️" not in report


async def test_the_servers_other_mapped_channels_are_checked_too(night, admin):
    home, blue, orange = without(night), without(night, "view_channel"), without(night)
    await admin.slash(home, "wordslam-admin channels", blue=blue, orange=orange)
    night.env.backend.delete_channel(orange.id)
    for asked_in in (night.home, night.guild.create_voice_channel("voice")):
        report = await check(admin, asked_in)
        assert f"In {blue.mention} I need: **View Channel**." in report
        assert f"A team channel of {home.mention} no longer exists" in report


async def test_a_long_report_names_every_channel(night, admin):
    denied = ("manage_roles", "attach_files", "manage_messages")
    rooms = [without(night, *denied) for _ in range(40)]
    for blue, orange in zip(rooms[::2], rooms[1::2], strict=True):
        await admin.slash(without(night), "wordslam-admin channels", blue=blue, orange=orange)
    report = await check(admin, night.home)
    assert {report.count(room.mention) for room in rooms} == {len(denied)}


@pytest.mark.parametrize("settings", [{"WORDSLAM_MESSAGE_CONTENT": "off"}])
@pytest.mark.parametrize(("granted", "why"), [(True, "switched off"), (False, "not granted")])
async def test_it_says_why_chat_is_not_read(night, admin, monkeypatch, granted, why):
    flags = discord.ApplicationFlags(gateway_message_content_limited=granted)
    monkeypatch.setattr(discord.Client, "application_flags", flags)
    assert f"**Message Content intent** is {why}" in await check(admin, night.home)
