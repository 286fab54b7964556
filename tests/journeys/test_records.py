"""Statistics, and the leaderboard."""

import re

from testkit.simulated.daily import DAY, HOUR, Daily
from testkit.simulated.night import Night, answer, refusal
from testkit.simulated.split import Split


async def stats(night, person, **options):
    result = await person.slash(night.home, "wordslam stats", **options)
    assert result.response.ephemeral
    return answer(result)


async def leaderboard(night, **options):
    return answer(await night.host.slash(night.home, "wordslam leaderboard", **options))


async def blue_wins(night):
    await night.start(rounds=1)
    await night.win_round("blue")
    return night.guesser("blue")


async def test_a_game_counts_for_each_of_its_players_and_outlives_a_restart(night):
    guesser = await blue_wins(night)
    await night.restart()

    own = await stats(night, guesser)
    assert "Wins: **1** of 1" in own
    assert "Right guesses: **1**" in own
    assert "Rounds led: **0**" in own
    loser = await stats(night, guesser, player=night.leader["orange"])
    assert night.leader["orange"].name in loser
    assert "Wins: **0** of 1" in loser
    assert "Rounds led: **1**" in loser
    assert "No rounds played" in await stats(night, night.people[7])

    await leaderboard(night)
    board = night.public()[-1].text
    for winner in (guesser, night.leader["blue"]):
        assert f"🥇 **{winner.name}** · 20 points\n-# 1\u00a0win" in board
    # Nobody with nothing gets a place.
    assert board.count(" points\n") == 2
    assert "Total: **20** (20)\n🎲 Games: **20** (20)" in own


async def test_a_best_time_is_the_fastest_right_guess(night):
    await night.start(rounds=5)
    for seconds in (30, 3, 12.5):
        await night.begin_round()
        await night.env.advance_time(seconds)
        await night.guess("blue", night.word)
    # Blue's two players take turns, so the same one guessed first and last.
    assert "Best time: **12.5\u00a0s**" in await stats(night, night.guesser("blue"))
    assert "Best time: **3.0\u00a0s**" in await stats(night, night.leader["blue"])


async def test_practice_shows_in_a_players_statistics_and_not_on_the_leaderboard(night):
    await night.start(1, rounds=1)
    await night.env.advance_time(60)
    assert "### Practice\n🎲 Games: **1**\n⭐ Best score: **0**" in await stats(night, night.host)
    assert "Nobody" in await leaderboard(night)


async def test_coop_gives_a_best_score_and_no_win(night):
    await night.start(2, rounds=1)
    await night.lead_alone()
    await night.guesser("blue").send(night.home, night.word)
    assert "### Co-op\n🎲 Games: **1**\n⭐ Best score: **1**" in await stats(night, night.host)
    board = await leaderboard(night)
    assert (board.count("** · 1 point\n"), "\u00a0win" in board) == (2, False)


async def test_split_counts_too(night):
    split = Split(night)
    await split.deal(4, length="quick")
    await split.play_out(night.host)
    winner = next(p for p in split.players if f"{p.name} wins" in night.showing("Rematch").text)
    assert "### Split\n🏆 Wins: **1** of 1" in await stats(night, winner)
    assert re.search(rf"{winner.name}\*\* · \d+ points\n-# 1\swin", await leaderboard(night))


async def test_an_undone_result_drops_out(night):
    guesser = await blue_wins(night)
    await night.host.slash(night.home, "game undo")
    assert "No rounds played" in await stats(night, guesser)
    assert "Nobody" in refusal(await night.host.slash(night.home, "wordslam leaderboard"))

    await night.win_round("orange")
    assert "Wins: **0** of 1" in await stats(night, guesser)
    assert f"🥇 **{night.guesser('orange').name}**" in await leaderboard(night)


async def test_a_server_never_sees_anothers_statistics_or_games(night):
    guesser = await blue_wins(night)
    await night.press(night.host, "Rematch")
    other = Night(night.env, night.bots)
    visitor = other.guild.add_member(guesser.user)

    assert "No rounds played" in await stats(other, visitor)
    assert "No rounds played" in await stats(other, other.host, player=visitor)
    assert "Nobody" in await leaderboard(other)
    status = refusal(await visitor.slash(other.home, "game status"))
    assert "no game" in status
    assert str(night.home.id) not in status


async def test_names_stay_text(night):
    names = ["@everyone", "[a](https://b.c)", "<@123456789012345678>", "# **big**'); --"]
    night = Night(night.env, night.bots, names=names)
    await blue_wins(night)
    shown = [await stats(night, person) for person in night.people] + [await leaderboard(night)]
    unescaped = re.sub(r"\\.|@\u200b", "", "\n".join(shown))
    for markup in ("@", "](", "https", "<", "# **big", "****"):
        assert markup not in unescaped
    assert "**@\u200beveryone**" in shown[-1]


async def test_stats_are_in_the_callers_language_and_the_leaderboard_until_one_is_set(night):
    await blue_wins(night)
    night.speak(night.host, "de")
    assert "Siege:" in await stats(night, night.host)
    assert "Bestenliste" in await leaderboard(night)

    night.speak(night.host, "en-GB")
    admin = night.with_role("Admin", manage_guild=True)
    await admin.slash(night.home, "wordslam-admin settings", language="de")
    assert "Wins:" in await stats(night, night.host)
    assert "Bestenliste" in await leaderboard(night)


async def test_a_week_begins_on_monday_and_a_month_on_the_first_in_the_servers_zone(night):
    async def listed():
        periods = ("week", "month", "all")
        return [p for p in periods if "🥇" in await leaderboard(night, period=p)]

    await Daily(night).settle(timezone="Europe/Berlin")
    await blue_wins(night)
    # From 01:00 on Thursday 1 January, to a minute before Monday.
    await night.env.advance_time(4 * DAY - HOUR - 60)
    assert await listed() == ["week", "month", "all"]
    await night.env.advance_time(60)
    assert await listed() == ["month", "all"]
    await night.env.advance_time(27 * DAY)
    assert await listed() == ["all"]
    assert "· 20 points" in await leaderboard(night)


async def test_names_are_current_and_whoever_has_left_the_server_is_not_shown(night):
    guesser = await blue_wins(night)
    leader, asker, backend = night.leader["blue"], night.people[7], night.env.backend
    await Daily(night).solve(leader, words=1)
    backend.remove_member(night.guild.id, guesser.id)
    backend.get_member(night.guild.id, leader.id).nick = "Captain"
    board = answer(await asker.slash(night.home, "wordslam leaderboard"))
    assert "🥇 **Captain** · 30 points\n-# 1\u00a0win · 1-day streak" in board
    assert not any(f"**{person.name}**" in board for person in (guesser, leader))


async def test_where_discord_cannot_say_a_person_has_one_of_their_stored_names(night):
    guesser = await blue_wins(night)
    night.env.backend.get_member(night.guild.id, guesser.id).nick = "Captain"
    await Daily(night).solve(guesser, words=1)
    night.env.inject_error("GET", "/guilds/*/members/*", status=503)
    board = answer(await night.people[7].slash(night.home, "wordslam leaderboard"))
    assert any(f"🥇 **{name}** · 30" in board for name in (guesser.name, "Captain"))
