"""Days of daily words: streaks, and the morning post."""

from importlib.resources import files

import discord
import pytest

from testkit.simulated.daily import DAY, HOUR, Daily
from testkit.simulated.night import answer
from testkit.stored import query
from wordslam.screens.text import word


@pytest.fixture
async def daily(night):
    daily = Daily(night)
    await daily.settle(daily_channel=night.home)
    return daily


def dates(night):
    """The day of the month of each morning post."""
    titles = (
        screen.text.splitlines()[0] for screen in night.public() if "new words" in screen.text
    )
    return [int(title.split()[-2]) for title in titles]


async def be_away(night, seconds):
    await night.bots[-1].wiring.close()
    await night.env.advance_time(seconds)
    await night.restart()


async def test_eight_days_with_a_restart_and_a_missed_day(night, daily):
    ana, ben = night.people[:2]
    players = {1: [ana, ben], 2: [ana, ben], 3: [ana], 4: [ana, ben], 5: [], 6: [ben]}
    words, posts, streaks = {}, {}, {}
    for day in range(1, 9):
        await daily.wait_until(9)
        if day == 3:
            await night.restart()
        assert dates(night) == list(range(1, day + 1))
        posts[day] = night.public()[-1].text
        for person in players.get(day, [ana, ben]):
            await night.press(person, "Play")
            for text in daily.words:
                if person is ben:
                    await daily.press(person, "Next card")
                await daily.guess(person, text)
            streaks[person.name, day] = daily.panel(person).text.split("🔥 ")[1].splitlines()[0]
            words[day] = daily.words

    assert len({text for three in words.values() for text in three}) == 21
    assert [streaks["Ana", day] for day in (4, 7, 8)] == [
        "4 days in a row",
        "Day 1 of your streak",
        "2 days in a row",
    ]
    assert [streaks["Ben", day] for day in (2, 4, 8)] == [
        "2 days in a row",
        "Day 1 of your streak",
        "3 days in a row",
    ]
    for day, three in words.items():
        shown = [f"**{word(text.upper())}**\n-# " for text in three]
        assert not any(text in posts[day] for text in shown)
        assert day == 8 or all(text in posts[day + 1] for text in shown)
    assert "2 people played.\n🥇 Ana · 30 points\n🥈 Ben · 27 points" in posts[5]
    assert "streak: **4 days**" in posts[5]
    assert "Yesterday" not in posts[6]
    assert "streak" not in posts[6]
    assert "streak: **2 days**" in posts[8]

    stats = answer(await ana.slash(night.home, "wordslam stats"))
    assert "Days played: **6**\n⭐ Best score: **30**\n🔥 Streak: **2** (longest: 4)" in stats
    board = answer(await ana.slash(night.home, "wordslam leaderboard", period="week"))
    assert "🥇 **Ben** · 81 points\n-# 3-day streak\n🥈 **Ana** · 60 points" in board


async def test_a_day_without_a_word_solved_breaks_a_streak(night, daily):
    await daily.solve(night.host, words=1)
    await night.env.advance_time(DAY)
    await daily.open(night.host)
    await daily.give_up(night.host)
    assert "Streak: **1**" in answer(await night.host.slash(night.home, "wordslam stats"))
    await night.env.advance_time(DAY + 9 * HOUR)
    assert "Streak: **0**" in answer(await night.host.slash(night.home, "wordslam stats"))
    assert "Nobody guessed one.\n-# 🧩" in night.public()[-1].text


async def test_it_stops_after_a_week_in_which_nobody_played_until_somebody_does(night, daily):
    await daily.solve(night.host, words=1)
    await night.env.advance_time(10 * DAY + 12 * HOUR)
    assert dates(night) == list(range(1, 9))
    await daily.solve(night.host, words=1)
    await daily.wait_until(9)
    assert dates(night)[8:] == [12]
    assert "Yesterday's words" in night.public()[-1].text


async def test_a_server_that_never_played_is_invited_for_a_week(night, daily):
    await night.env.advance_time(9 * DAY)
    assert dates(night) == list(range(1, 8))


async def test_a_post_that_was_due_while_the_bot_was_away_comes_at_its_start(night, daily):
    await daily.wait_until(9)
    await daily.solve(night.host)
    await be_away(night, 2 * DAY + HOUR)
    assert dates(night) == [1, 3]
    assert "The words of 1\u00a0Jan" in night.public()[-1].text


async def test_a_post_that_arrived_just_before_a_crash_is_not_repeated(night, daily):
    await daily.wait_until(8.001)
    query("UPDATE morning_posts SET posted_on = NULL, tried_at = ?", night.env.now().timestamp())
    query("UPDATE due SET at = 0")
    await be_away(night, HOUR)
    assert dates(night) == [1]
    assert query("SELECT posted_on, tried_at FROM morning_posts") == [("2026-01-01", None)]


async def test_a_backup_from_before_the_post_does_not_repeat_it(night, daily):
    await daily.wait_until(12)
    query("UPDATE morning_posts SET posted_on = NULL")
    query("INSERT INTO restores VALUES (?)", night.env.now().timestamp())
    query("UPDATE due SET at = 0")
    await be_away(night, HOUR)
    assert dates(night) == [1]


async def test_a_post_that_failed_is_tried_again(night, daily):
    night.env.inject_error("POST", "/channels/*/messages", status=503)
    await daily.wait_until(8.1)
    assert dates(night) == [1]


@pytest.mark.parametrize(("days_in", "first"), [(85, 27), (295, 23)])
async def test_it_comes_once_at_eight_when_summer_time_begins_or_ends(night, days_in, first):
    await be_away(night, days_in * DAY)
    await Daily(night).settle(daily_channel=night.home, timezone="Berlin")
    await night.env.advance_time(4 * DAY)
    assert dates(night) == list(range(first, first + 4))
    in_utc = [f"{screen.message.created_at:%H:%M}" for screen in night.public()]
    assert in_utc[1:3] == (["07:00", "06:00"] if first == 27 else ["06:00", "07:00"])


async def test_a_change_of_zone_channel_or_clock_neither_doubles_nor_loses_it(night, daily):
    await daily.wait_until(8.5)
    await daily.settle(timezone="Pacific/Honolulu")
    await daily.settle(reset="daily-channel")
    await daily.settle(daily_channel=night.home)
    await daily.wait_until(20)
    assert dates(night) == [1]
    await daily.settle(timezone="Pacific/Kiritimati")
    assert dates(night) == [1, 2]
    night.env.backend.advance_clock(DAY)
    await night.env.advance_time(HOUR)
    assert dates(night) == [1, 2, 3]


async def test_a_word_that_has_been_blocked_since_is_not_shown(night, daily):
    await daily.solve(night.host)
    blocked, other, _ = daily.words
    await daily.admin.slash(night.home, "wordslam-admin block", word=blocked)
    await night.env.advance_time(DAY + 9 * HOUR)
    assert f"**{word(blocked.upper())}**" not in night.said()
    assert f"**{word(other.upper())}**" in night.said()


async def test_without_permission_it_waits_and_the_settings_say_why(night, daily):
    channel = night.bots[-1].get_channel(night.home.id)
    everyone = channel.guild.default_role
    await channel.set_permissions(
        everyone, overwrite=discord.PermissionOverwrite(send_messages=False)
    )
    await daily.wait_until(9)
    assert not dates(night)
    assert "⚠️" in answer(await daily.settle())
    await channel.set_permissions(everyone, overwrite=None)
    await night.env.advance_time(HOUR + 1)
    assert dates(night) == [1]


async def test_it_has_current_names_and_nobody_who_has_left_the_server(night, daily):
    ana, ben = night.people[:2]
    await daily.solve(ana)
    await daily.solve(ben, words=1)
    night.env.backend.remove_member(night.guild.id, ana.id)
    night.env.backend.get_member(night.guild.id, ben.id).nick = "Benedict"
    await night.env.advance_time(DAY + 9 * HOUR)
    assert "🥇 Benedict · 10 points" in night.public()[-1].text
    assert "Ana" not in night.public()[-1].text


async def test_a_server_that_chose_its_channel_before_an_upgrade_gets_its_post(night, daily):
    query("DROP TABLE due")
    migration = files("wordslam.store") / "migrations" / "004_due.sql"
    for statement in migration.read_text(encoding="utf-8").split(";\n"):
        query(statement)
    await be_away(night, 9 * HOUR)
    assert dates(night) == [1]
