"""Games in voice and stage chat, announcement channels, threads and forum posts."""

import discord
import pytest

from testkit.simulated.left import LeftClues
from testkit.simulated.night import answer, refusal
from testkit.simulated.private import PrivateBoards
from testkit.simulated.split import Split

CHANNELS = ["voice", "stage", "news"]
THREADS = ["thread", "private thread", "forum post", "uncached thread"]
everywhere = pytest.mark.parametrize("kind", CHANNELS + THREADS)


async def move_to(night, kind):
    """Make such a place the night's home, and give the channel whose settings it follows."""
    if kind in CHANNELS:
        night.home = getattr(night.guild, f"create_{kind}_channel")(kind)
        return night.home
    backend = night.env.backend
    parent = night.guild.create_forum_channel("forum") if kind == "forum post" else night.home
    thread = backend.create_thread(
        parent.id,
        kind,
        night.host.id,
        type=12 if kind == "private thread" else 11,
        broadcast=kind != "uncached thread",
    )
    if kind == "private thread":
        for member in (*night.people, night.env.bot.user):
            backend.add_thread_member(thread.id, member.id)
    await night.env.settle()
    [night.home] = parent.threads
    return parent


async def deny(night, channel, *permissions):
    overwrite = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
    cached = night.env.bot.get_channel(channel.id)
    await cached.set_permissions(cached.guild.me, overwrite=overwrite)
    await night.env.settle()


async def change_thread(night, **metadata):
    night.env.backend.edit_channel(night.home.id, {}, thread_metadata=metadata)
    await night.env.settle()


async def check(night):
    admin = night.with_role("Root", administrator=True)
    return answer(await admin.slash(night.home, "wordslam-admin check"))


@everywhere
async def test_three_play_word_slam_to_the_end(night, kind):
    await move_to(night, kind)
    await night.start(3, rounds=3)
    for _ in range(3):
        leader = await night.lead_alone()
        guesser = night.players[(night.players.index(leader) + 1) % 3]
        await guesser.send(night.home, night.word)
    assert night.said().count("guessed it") == 3
    assert any(screen.message.attachments for screen in night.public())
    await night.press(night.host, "Rematch")
    assert "Word Slam for three" in night.showing("Start").text


@everywhere
async def test_two_teams_play_to_the_end_on_private_boards(night, kind):
    await move_to(night, kind)
    await night.start(rounds=1)
    game = PrivateBoards(night)
    await game.open_all()
    blue, orange = await game.begin_round()
    assert (game.panel(blue[1]).cards, game.panel(orange[1]).cards) == (["food"], ["water"])
    await blue[1].send(night.home, game.panel(blue[0]).secret)
    assert "Blue 1 – 0 Orange" in night.showing("Rematch").text


@everywhere
async def test_split_is_played_to_the_end(night, kind):
    await move_to(night, kind)
    split = Split(night)
    await split.deal(3, length="quick")
    await split.play_out()
    assert night.showing("Rematch")


@everywhere
async def test_age_restriction_is_inherited(night, kind):
    governing = await move_to(night, kind)
    assert "age-restricted" in refusal(
        await night.host.slash(night.home, "slam", pack="midnight-en")
    )
    # SimCord knows no age restriction.
    night.env.bot.get_channel(governing.id).nsfw = True
    await night.lobby(1, pack="midnight-en")
    assert night.showing("Start")


@everywhere
async def test_check_asks_for_nothing_that_the_place_cannot_have(night, kind):
    governing = await move_to(night, kind)
    unused = "send_messages" if kind in THREADS else "send_messages_in_threads"
    await deny(night, governing, "create_private_threads", unused)
    report = await check(night)
    assert "private boards" in report
    assert "every permission" in report
    await night.lobby(1)
    assert night.showing("Start")


@everywhere
async def test_each_place_has_its_own_permission_to_write(night, kind):
    governing = await move_to(night, kind)
    name = "Send Messages in Threads" if kind in THREADS else "Send Messages"
    await deny(night, governing, name.lower().replace(" ", "_"))
    needed = f"In {governing.mention} I need: **{name}**."
    assert needed in await check(night)
    assert needed in refusal(await night.host.slash(night.home, "split"))


@pytest.mark.parametrize("kind", ["voice", "stage"])
async def test_connect_is_optional_in_a_voice_chat(night, kind):
    await deny(night, await move_to(night, kind), "connect")
    assert f"Optional in {night.home.mention}: **Connect**" in await check(night)


@pytest.mark.parametrize("kind", ["voice", "thread", "uncached thread"])
async def test_check_warns_of_slowmode(night, kind):
    await move_to(night, kind)
    assert "slowmode" not in await check(night)
    night.env.backend.edit_channel(night.home.id, {"rate_limit_per_user": 30})
    assert "only every 30 s" in await check(night)


@pytest.mark.parametrize("kind", ["voice", "thread"])
@pytest.mark.parametrize("game", ["slam", "split"])
async def test_a_lobby_warns_of_slowmode_while_the_channel_has_it(night, kind, game):
    await move_to(night, kind)
    night.env.backend.edit_channel(night.home.id, {"rate_limit_per_user": 30})
    await night.host.slash(night.home, game)
    assert "only every 30 s" in night.showing("Start").text
    night.env.backend.edit_channel(night.home.id, {"rate_limit_per_user": 0})
    await night.env.settle()
    assert "slowmode" not in night.showing("Start").text


@pytest.mark.parametrize("kind", ["voice", "forum post"])
async def test_teams_can_be_mapped_to_channels_from_anywhere(night, kind):
    await move_to(night, kind)
    assert "every permission" in answer(await night.map_channels())
    await night.start(rounds=1)
    await night.win_round("blue")
    assert "Blue 1 – 0 Orange" in night.showing("Rematch").text


async def test_a_private_thread_without_the_bot_says_how_to_add_it(night):
    night.env.backend.create_thread(night.home.id, "x", night.host.id, type=12, broadcast=False)
    assert "Mention <@" in refusal(await night.host.slash(night.home.threads[0], "slam"))


@pytest.mark.parametrize("kind", ["thread", "forum post", "uncached thread"])
@pytest.mark.parametrize(("change", "reason"), [("archived", "closed"), ("locked", "locked")])
async def test_an_archived_or_locked_thread_pauses_its_game(night, kind, change, reason):
    await move_to(night, kind)
    await night.start(3)
    await night.lead_alone()
    await change_thread(night, **{change: True})
    await change_thread(night, **{change: False})
    assert f"This thread was {reason}" in night.showing("Resume").text
    await night.press(night.host, "Resume")
    await night.guesser("blue").send(night.home, night.word)
    assert "guessed it" in night.said()


async def test_check_knows_that_a_server_prefers_private_boards(night):
    assert "private boards" not in await check(night)
    admin = night.with_role("Owner", administrator=True)
    await admin.slash(night.home, "wordslam-admin settings", boards="private")
    assert "private boards" in await check(night)


@pytest.mark.parametrize("kind", ["thread", "forum post", "uncached thread"])
async def test_a_left_clue_is_revealed_in_a_thread_that_has_been_archived_since(night, kind):
    await move_to(night, kind)
    left = LeftClues(night)
    word = await left.leave(night.host)
    await left.guess(night.people[1], word)
    await change_thread(night, archived=True)
    await night.restart()
    await night.env.advance_time(24 * 60 * 60 + 1)
    assert f"## {word.upper()}" in left.posts[0].text
    assert "somebody solved" in night.said()
