"""Where packs take long to load, the interaction is acknowledged first and the game still opens."""

import pytest

from testkit.simulated.night import answer, refusal
from wordslam.packs.library import Library

WORDS = "\n".join(f"w{n}" for n in range(2001)).encode()


@pytest.fixture(autouse=True)
async def admin(night):
    admin = night.with_role("Admin", manage_guild=True)
    await night.import_pack(admin, "big", WORDS)
    return admin


async def test_slam_is_acknowledged_before_the_pack_is_loaded(night, monkeypatch):
    async def choose(*args, **options):
        acknowledged.append(interactions[0].response.is_done())
        return await load(*args, **options)

    async def on_interaction(interaction):
        interactions.append(interaction)

    interactions, acknowledged, load = [], [], Library.choose
    night.bots[0].add_listener(on_interaction)
    monkeypatch.setattr(Library, "choose", choose)
    await night.start(pack="big", rounds=3)
    assert acknowledged[0]
    await night.win_round("blue")
    assert night.score == "Blue 1 – 0 Orange"


async def test_a_refusal_stays_private(night):
    assert "clue" in refusal(await night.host.slash(night.home, "dropin", pack="big"))
    assert not night.said()


async def test_the_leader_of_a_run_gets_their_card(night):
    opened = await night.host.slash(night.home, "dropin", pack="big", lead="me")
    assert "open in this channel" in answer(opened)
    assert "Ready" in night.private(night.host)[-1].buttons


async def test_it_can_be_the_default_and_the_daily_words_still_open(night, admin):
    saved = await admin.slash(night.home, "wordslam-admin settings", pack="big")
    assert "big" in answer(saved)
    opened = await night.host.slash(night.home, "daily")
    assert opened.response.ephemeral
    assert "Word 1 of 3" in answer(opened)


async def test_split_fills_a_list(night):
    await night.host.slash(night.home, "split", pack="big", length="quick")
    for person in night.people[1:3]:
        await night.press(person, "Join")
    await night.press(night.host, "Start")
    panel = night.private(night.host)[-1]
    await night.host.click(panel.message, label="Fill mine")
    assert "5 of 5" in night.private(night.host)[-1].text
