"""Playing the daily words."""

import discord
import pytest

from testkit.simulated.daily import DAY, Daily
from testkit.simulated.night import Night, answer, refusal
from testkit.stored import query
from wordslam.games.slam.notation import reference
from wordslam.packs import bundled

OWN = {"quokka": "easy", "narwhal": "experienced", "axolotl": "expert"}


@pytest.fixture
def daily(night):
    return Daily(night)


async def use_own_pack(daily, words, clue="animal small"):
    rows = "".join(f"{word},{level},{clue}\n" for word, level in words.items())
    file = ("ours.csv", f"word,level,clue\n{rows}".encode())
    await daily.admin.slash(daily.night.home, "wordslam-admin pack-import", name="ours", file=file)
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
    assert again.buttons == ["Share"]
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


async def test_a_list_of_guesses_is_refused_at_no_cost(night, daily):
    await use_own_pack(daily, OWN)
    before = await daily.open(night.host)
    assert "one guess" in refusal(await daily.guess(night.host, f"xyzzy, {daily.words[0]}, plugh"))
    assert (await daily.open(night.host)).text == before.text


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
    assert (await daily.open(night.host)).buttons == ["Share"]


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
    assert "until midnight" in refusal(await night.host.slash(night.home, "slam"))
    await night.env.advance_time(DAY)
    await night.lobby(1)
    assert night.showing("Start")


async def test_blocked_words_are_left_out(night, daily):
    await use_own_pack(daily, OWN | {"pangolin": "easy"})
    await daily.admin.slash(night.home, "wordslam-admin block", word="Quokka")
    for _ in range(2):
        await daily.open(night.host)
        assert daily.words == ["pangolin", "narwhal", "axolotl"]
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
