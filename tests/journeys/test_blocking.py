"""Keeping words out of a server's games."""

import discord
import pytest

from testkit.simulated.night import Night, answer, refusal
from wordslam.packs import blocklist

ANIMALS = ["quokka", "wombat", "numbat", "bilby", "dunnart", "potoroo"]


class Admin:
    def __init__(self, night):
        self.night = night
        self.person = night.with_role("Admin", manage_guild=True)

    async def slash(self, command, **options):
        return await self.person.slash(self.night.home, f"wordslam-admin {command}", **options)

    async def run(self, command, **options):
        return refusal(await self.slash(command, **options))

    async def suggested(self, typed=""):
        command = "wordslam-admin unblock"
        found = await self.person.autocomplete(self.night.home, command, "word", typed)
        return [choice["value"] for choice in found]


@pytest.fixture
async def admin(night):
    admin = Admin(night)
    await night.import_pack(admin.person, "ours", "\n".join(ANIMALS).encode())
    return admin


async def test_a_blocked_word_is_on_no_guess_card_even_after_a_restart(night, admin):
    for word in ANIMALS[2:]:
        reply = await admin.run("block", word=f" {word.upper()}! ")
        assert "Running games keep their cards" in reply
        assert "check the spelling" not in reply
    await night.restart()
    await night.start(pack="ours", rounds=1)
    await night.open_cards()
    card = night.panel(night.leader["blue"])
    shown = str([part.to_dict() for part in card.message.components]).lower()
    assert card.secret.lower() in ANIMALS[:2]
    assert not [word for word in ANIMALS[2:] if word in shown]


async def test_an_unblocked_word_comes_back_and_a_running_game_keeps_its_cards(night, admin):
    for word in ANIMALS:
        await admin.run("block", word=word)
    assert "is blocked" in refusal(await night.host.slash(night.home, "slam", pack="ours"))
    assert "**bilby** can come up again" in await admin.run("unblock", word="BILBY")
    await night.start(pack="ours")
    await admin.run("block", word="bilby")
    await night.begin_round()
    assert night.word == "BILBY"


async def test_blocked_words_are_listed_and_suggested_on_their_own_server_only(night, admin):
    assert "No word is blocked" in await admin.run("block-list")
    for word in ("wombat", "Bär", "Wombat", "bat", "**@everyone**"):
        await admin.run("block", word=word)
    assert await admin.run("block-list") == (
        "### Blocked words (4)\nBär · bat · \\*\\*@\N{ZERO WIDTH SPACE}everyone\\*\\* · wombat"
    )
    assert await admin.suggested("BAT") == ["bat", "wombat"]
    assert "“Bar” is not blocked" in await admin.run("unblock", word="Bar")

    other = Admin(Night(night.env, night.bots))
    assert await other.suggested() == []
    assert "not blocked" in await other.run("unblock", word="bat")


async def test_what_no_pack_has_or_could_have_is_pointed_out(admin):
    assert "check the spelling" in await admin.run("block", word="wombatt")
    for word in ("???", "x" * 61):
        assert "Give one word" in await admin.run("block", word=word)


async def test_a_long_list_comes_as_a_file_and_has_a_limit(admin, monkeypatch):
    monkeypatch.setattr(blocklist, "MOST_BLOCKED", 35)
    words = [f"{n:x>60}" for n in range(10, 45)]
    for word in words:
        await admin.run("block", word=word)
    assert "the limit" in await admin.run("block", word="wombat")
    listed = await admin.slash("block-list")
    assert "(35)" in answer(listed)
    assert (await listed.response.attachments[0].read()).decode().split() == words


async def test_manage_server_is_checked_again(night, admin):
    await admin.run("block", word="wombat")
    admin.person = night.host
    group = discord.utils.get(await night.bots[0].tree.fetch_commands(), name="wordslam-admin")
    night.guild.set_command_permissions(group, {night.host: True})
    assert "Manage Server" in await admin.run("block", word="bilby")
    assert "Manage Server" in await admin.run("unblock", word="wombat")
    assert "Manage Server" in await admin.run("block-list")
    assert await admin.suggested() == []
