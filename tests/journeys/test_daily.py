"""Playing the daily words."""

import discord
import pytest

from testkit.simulated.daily import DAY, Daily
from testkit.simulated.night import Night, answer, refusal
from testkit.stored import holding, query
from wordslam.clues.notation import reference
from wordslam.games.people import fingerprint
from wordslam.packs import bundled
from wordslam.screens.text import word

OWN = {"quokka": "easy", "narwhal": "experienced", "axolotl": "expert"}


@pytest.fixture
def daily(night):
    return Daily(night)


async def use_own_pack(daily, words, clue="animal small"):
    rows = "".join(f"{word},{level},{clue}\n" for word, level in words.items())
    await daily.night.import_pack(daily.admin, "ours", f"word,level,clue\n{rows}".encode())
    await daily.settle(pack="ours")


def clue(text, pack="classic-en"):
    return next(reference(w.clue).words for w in bundled.load(pack).words if w.text == text)


async def test_the_words_are_the_same_for_all_and_come_a_card_at_a_time(night, daily):
    ana, ben = night.people[:2]
    panel = await daily.open(ana)
    first = daily.words[0]
    assert panel.buttons == ["Guess", "Next card"]
    assert panel.cards == clue(first)[:1]
    await daily.guess(ana, "xyzzy")
    assert "not “xyzzy”" in daily.panel(ana).text
    assert daily.panel(ana).cards == clue(first)[:2]
    assert (await daily.open(ben)).text == panel.text

    await daily.guess(ana, first)
    assert "· 9 points" in daily.panel(ana).text
    assert "Word 2 of 3 · Experienced" in daily.panel(ana).text
    assert "Worth 10 points" in daily.panel(ana).text
    assert len(night.private(ana)) == 1
    assert not night.public()


async def test_it_carries_on_where_it_was_left_across_restarts_and_is_played_once(night, daily):
    await daily.solve(night.host, words=1)
    await daily.press(night.host, "Next card")
    left = daily.panel(night.host)
    form = await daily.press(night.host, "Guess")
    await night.restart()
    assert (await daily.open(night.host)).cards == left.cards

    await night.host.submit_modal(form, {"guess": daily.words[1]})
    await daily.open(night.host)
    await daily.give_up(night.host)
    again = await daily.open(night.host)
    assert again.buttons == ["Share", "Solve a clue"]
    assert "**19 of 30 points**" in again.text


async def test_a_press_on_an_older_panel_costs_nothing(night, daily):
    panels = [await daily.open(night.host) for _ in range(3)]
    await daily.press(night.host, "Next card")
    await daily.press(night.host, "Next card", panels[0])
    assert "Worth 9 points" in night.private(night.host)[0].text

    form = await daily.press(night.host, "Guess", panels[1])
    await daily.guess(night.host, daily.words[0])
    await night.host.submit_modal(form, {"guess": "xyzzy"})
    assert "past that word" in night.private(night.host)[1].text
    assert "Worth 10" in (await daily.open(night.host)).text


async def test_a_list_costs_a_card_and_a_repeated_guess_does_not_even_after_a_restart(night, daily):
    await use_own_pack(daily, OWN, clue="animal small happy")
    await daily.open(night.host)
    await daily.guess(night.host, "xyzzy, quokka, plugh")
    assert "one guess" in daily.panel(night.host).text
    await night.restart()
    await daily.guess(night.host, "Xyzzy, quokka, plugh")
    assert all(part in daily.panel(night.host).text for part in ("already", "Worth 9"))
    assert not holding("yzzy")
    assert holding("guessed")
    await night.env.advance_time(DAY)
    assert not holding("guessed")


async def forget(night):
    assert "Erased" in answer(await night.host.slash(night.home, "wordslam forget-me"))


async def test_seen_is_seen_across_forget_me_until_the_day_is_over(night, daily):
    await daily.solve(night.host, words=1)
    await daily.press(night.host, "Next card")
    await forget(night)
    assert not holding(night.host.id)
    panel = await daily.open(night.host)
    assert all(part in panel.text for part in ("Word 3 of 3", "erased"))
    await daily.guess(night.host, daily.words[2])
    assert "10 of 30" in daily.panel(night.host).text
    await forget(night)
    await night.env.advance_time(DAY + 60)
    assert not holding(fingerprint(night.host.id))
    await daily.settle(timezone="America/Los_Angeles")
    assert "2\u00a0Jan" in (await daily.open(night.host)).text


async def test_a_word_that_a_game_has_shown_today_is_no_daily_word(night, daily):
    await use_own_pack(daily, OWN)
    await night.start(2, rounds=1)
    await night.lead_alone()
    shown = night.word.lower()
    await night.guesser("blue").send(night.home, shown)
    await daily.open(night.host)
    assert set(OWN) - set(daily.words) == {shown}


async def test_the_morning_post_of_a_small_pack_names_none_of_todays_words(night, daily):
    await use_own_pack(daily, OWN)
    await daily.settle(daily_channel=night.home)
    await daily.open(night.host)
    await night.env.advance_time(DAY + 9 * 3600)
    await daily.open(night.host)
    assert all(f"**{word(text.upper())}**" in night.public()[-1].text for text in OWN)
    assert not set(OWN) & set(daily.words)


async def test_a_word_that_a_game_has_been_showing_since_yesterday_is_no_daily_word(night, daily):
    await use_own_pack(daily, OWN)
    await daily.wait_until(23.999)
    await night.start(2)
    await night.lead_alone()
    showing = night.word.lower()
    await night.env.advance_time(10)
    await daily.open(night.people[4])
    assert set(OWN) - set(daily.words) == {showing}


async def test_after_a_restore_the_words_are_drawn_afresh_for_whoever_has_not_finished(
    night, daily
):
    ana, ben = night.people[:2]
    finished, old = await daily.solve(ana), daily.words
    await daily.solve(ben, words=1)
    form = await daily.press(ben, "Guess")
    query("INSERT INTO restores VALUES (?)", night.env.now().timestamp() + 1)
    await night.restart()
    await ben.submit_modal(form, {"guess": old[1]})
    assert not set(old) & set(daily.words)
    assert all(part in daily.panel(ben).text for part in ("backup", "Word 2 of 3", "Worth 10"))
    for text in daily.words[1:]:
        await daily.guess(ben, text)
    assert "30 of 30" in daily.panel(ben).text
    assert (await daily.open(ana)).text == finished.text


async def guess_across_midnight(night, daily, seconds=60):
    await daily.wait_until(23.99)
    await daily.open(night.host)
    old, form = daily.words, await daily.press(night.host, "Guess")
    await night.env.advance_time(seconds)
    return lambda: night.host.submit_modal(form, {"guess": old[0]})


async def test_a_guess_that_was_begun_before_midnight_counts_for_its_own_day(night, daily):
    submit, old = await guess_across_midnight(night, daily), daily.words
    await daily.solve(night.people[1])
    await submit()
    text = daily.panel(night.host).text
    assert f"✅ **{word(old[0].upper())}** · 10 points" in text
    await daily.guess(night.host, daily.words[0])
    assert "Streak: **2**" in answer(await night.host.slash(night.home, "wordslam stats"))
    assert query("SELECT streak FROM daily_words ORDER BY day") == [(1,), (2,)]


@pytest.mark.parametrize("meanwhile", ["looked", "erased", "waited"])
async def test_a_late_guess_is_dropped_once_its_word_may_have_been_named(night, daily, meanwhile):
    submit = await guess_across_midnight(night, daily, 3600 if meanwhile == "waited" else 60)
    if meanwhile != "waited":
        await daily.open(night.host)
    if meanwhile == "erased":
        await forget(night)
    await submit()
    assert query("SELECT sum(score) FROM daily_plays") == [(0,)]


async def test_the_next_days_panel_names_the_words_left_unfinished(night, daily):
    await daily.solve(night.host, words=1)
    shown = [f"**{word(text.upper())}**" for text in daily.words]
    await night.env.advance_time(DAY)
    panel = await daily.open(night.host)
    assert [text in panel.text for text in shown] == [False, True, True]
    assert shown[1] not in (await daily.open(night.people[1])).text
    await daily.press(night.host, "Next card")
    assert shown[1] not in daily.panel(night.host).text


@pytest.mark.parametrize(
    ("old", "new", "hour"),
    [
        ("UTC", "Australia/Sydney", 14),
        ("UTC", "Australia/Sydney", 12.9),
        ("Pacific/Pago_Pago", "Pacific/Kiritimati", 10.5),
    ],
)
async def test_a_change_of_time_zone_ends_no_streak(night, daily, old, new, hour):
    await daily.settle(timezone=old)
    await daily.solve(night.host, words=1)
    await night.env.advance_time(DAY + hour * 3600)
    await daily.settle(timezone=new)
    await night.env.advance_time(3600)
    assert "Streak: **1**" in answer(await night.host.slash(night.home, "wordslam stats"))
    assert "2 days in a row" in (await daily.solve(night.host)).text
    assert query("SELECT streak FROM daily_words ORDER BY day") == [(1,), (2,)]


async def test_the_admin_who_chooses_packs_with_too_few_clues_is_told_how_to_get_some(night, daily):
    await use_own_pack(daily, OWN)
    assert "`clue` column" in answer(await daily.settle(pack="ours"))
    assert "`clue` column" not in answer(await daily.settle(pack="ours, classic-en"))


async def test_the_words_turn_over_at_midnight_in_the_servers_time_zone(night, daily):
    await daily.settle(timezone="Asia/Tokyo")
    await daily.wait_until(14.99)
    assert "1\u00a0Jan" in (await daily.open(night.host)).text
    old, form = daily.words, await daily.press(night.host, "Guess")
    await night.env.advance_time(60)

    await night.host.submit_modal(form, {"guess": old[0]})
    text = daily.panel(night.host).text
    assert all(part in text for part in ("2\u00a0Jan", "A new day", "Word 1 of 3", "Worth 10"))
    assert not set(old) & set(daily.words)


async def test_a_change_of_time_zone_never_brings_a_day_back(night, daily):
    await daily.solve(night.host)
    await daily.settle(timezone="America/Los_Angeles")
    assert (await daily.open(night.host)).buttons == ["Share", "Solve a clue"]


async def test_share_posts_the_score_and_the_cards_needed_with_no_word_and_no_card(night, daily):
    await use_own_pack(daily, OWN)
    await daily.solve(night.host, words=1)
    await daily.guess(night.host, "xyzzy")
    await daily.guess(night.host, "narwhal")
    await daily.give_up(night.host)
    await daily.press(night.host, "Share")
    assert "already" in refusal(await daily.press(night.host, "Share"))

    [shared] = night.public()
    assert shared.text.splitlines()[1:] == [
        "**Ana** scored **19 of 30**",
        "✅ Easy · 1 card",
        "✅ Experienced · 2 cards",
        "❌ Expert · not guessed",
    ]
    await night.press(night.people[1], "Play")
    assert "Word 1 of 3" in daily.panel(night.people[1]).text


async def test_share_posts_nothing_where_the_player_cannot_write(night, daily):
    read_only = {night.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    news = night.guild.create_text_channel("news", overwrites=read_only)
    await daily.solve(night.host)
    await night.host.slash(news, "daily")
    result = await daily.press(night.host, "Share", night.private(night.host, news)[-1])
    assert "can't write" in refusal(result)
    assert not night.public(news)


async def test_the_words_are_fixed_once_first_played(night, daily):
    await use_own_pack(daily, OWN)
    await daily.open(night.host)
    await daily.admin.slash(night.home, "wordslam-admin pack-remove", name="ours")
    assert "30 of 30" in (await daily.solve(night.people[1])).text
    assert daily.words == list(OWN)


async def test_the_words_stay_out_of_the_servers_other_games_that_day(night, daily):
    await use_own_pack(daily, OWN | {"pangolin": "easy"})
    await daily.open(night.host)
    [spare] = {*OWN, "pangolin"} - set(daily.words)
    await night.start(2)
    await night.lead_alone()
    [(snapshot,)] = query("SELECT snapshot FROM games")
    assert night.word == spare.upper()
    assert not any(word in snapshot for word in daily.words)


async def test_a_pack_of_only_the_days_words_can_be_played_again_the_next_day(night, daily):
    await use_own_pack(daily, OWN)
    await daily.open(night.host)
    assert "only today's daily words" in refusal(await night.host.slash(night.home, "slam"))
    await night.env.advance_time(DAY)
    await night.lobby(1)
    assert night.showing("Start")


async def test_blocked_words_are_left_out(night, daily):
    await use_own_pack(daily, OWN | {"pangolin": "easy"})
    await daily.admin.slash(night.home, "wordslam-admin block", word="Quokka")
    for day in range(4):
        await daily.open(night.host)
        assert (daily.words == ["pangolin", "narwhal", "axolotl"]) == (day in (0, 3))
        assert "quokka" not in daily.words
        await night.env.advance_time(DAY)


@pytest.mark.parametrize("default", ["ours", "midnight-en"])
async def test_the_classic_pack_stands_in_for_one_without_clues_or_for_adults(
    night, daily, default
):
    await use_own_pack(daily, OWN, clue="")
    query("UPDATE servers SET settings = replace(settings, 'ours', ?)", default)
    await night.restart()
    await daily.open(night.host)
    assert all(map(clue, daily.words))


async def test_the_panel_is_in_the_players_language_and_a_share_in_the_servers(night, daily):
    await daily.settle(language="de")
    panel = await daily.solve(night.host)
    assert all(clue(word, "classic-de") for word in daily.words)
    assert "30 of 30 points" in panel.text
    await daily.press(night.host, "Share")
    assert "**30 von 30** Punkten" in night.said()


async def test_another_server_has_its_own_words_and_streaks(night, daily):
    await daily.solve(night.host)
    other = Daily(Night(night.env, night.bots))
    visitor = other.night.guild.add_member(night.host.user)
    assert "Word 1 of 3" in (await other.open(visitor)).text
    assert "No rounds" in answer(await visitor.slash(other.night.home, "wordslam stats"))
