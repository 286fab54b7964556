"""Split at the group's pace: the count, the clock, breaks, taps and typed clues."""

import pytest

from testkit.simulated.night import answer, refusal
from testkit.simulated.simulator import holding_short_timers
from testkit.simulated.split import Split
from wordslam.demo.reading import seen_by
from wordslam.packs import bundled


def messages_sent(night):
    path = f"/channels/{night.home.id}/messages"
    return sum(r.method == "POST" and r.path.endswith(path) for r in night.env.http_requests)


def taps(night):
    return sum(request.path.endswith("/callback") for request in night.env.http_requests)


async def test_the_count_takes_three_seconds_on_the_table_and_on_both_panels(night):
    split = Split(night)
    await split.deal(4)
    describers = await split.open_words()
    with holding_short_timers():
        for describer in describers:
            await split.press(describer, "Ready")
        for count in ("1…", "1… 2…", "1… 2… 3…", "Go!"):
            for screen in (split.table, *map(split.panel, describers)):
                assert f"## {count}" in screen.text.splitlines()
            await night.env.advance_time(1)
    for describer in describers:
        assert night.home.history(viewer=describer)[-1].id == split.panel(describer).message.id


async def test_the_time_is_stated_in_words_and_no_countdown_is_left_behind(night):
    split = Split(night)
    await split.deal(3)
    first, _ = await split.begin_round()
    for wait, left in ((0, 90), (60, 30), (20, 10)):
        await night.env.advance_time(wait)
        for screen in (split.table, split.panel(first)):
            assert f"Under {left} seconds left" in screen.text
    await night.env.advance_time(10)
    everything = night.said() + split.panel(first).text
    assert "Time is up" in everything
    assert "<t:" not in everything
    assert "seconds left" not in everything


async def test_a_call_is_ordinary_text_that_starts_with_whose_turn_it_is(night):
    split = Split(night)
    await split.deal(3)
    first, second = split.describers
    call = split.table.message
    assert call.content.startswith(f"{first.mention}, {second.mention}: you describe!")
    assert {user.id for user in call.mentions} == {first.id, second.id}


@pytest.mark.parametrize("length", ["classic", "quick"])
async def test_a_break_of_four_minutes_costs_at_most_three_messages_and_nobodys_turn(night, length):
    split = Split(night)
    await split.deal(6, length=length)
    first, second = await split.begin_round()
    await split.guess(split.guessers[0], first)
    before = messages_sent(night)
    await night.env.advance_time(15)
    called = split.describers
    assert "Skip leader" not in split.table.buttons
    await night.env.advance_time(4 * 60 - 15)
    assert 0 < messages_sent(night) - before <= 3
    assert split.describers == called
    assert second in called

    skipper = split.guessers[0]
    await night.press(skipper, "Skip leader")
    assert f"{skipper.name} skipped **{called[1].name}**" in night.said()
    assert called[1] not in split.describers


async def test_pause_is_under_more(night):
    split = Split(night)
    await split.deal(3)
    first, _ = await split.open_words()
    guesser = split.guessers[0]
    assert (await split.more(guesser)).buttons[-2:] == ["Join", "Pause"]
    await split.press(guesser, "Pause")
    assert not any("Pause" in screen.buttons for screen in night.private(guesser))
    assert "paused" in refusal(await split.press(first, "Ready"))
    await night.press(first, "Resume")
    assert first in split.describers


@pytest.mark.parametrize(("length", "most"), [("quick", 4), ("classic", 5)])
async def test_a_spoken_round_with_seven_takes_few_taps(night, length, most):
    split = Split(night)
    await split.deal(7, length=length)
    first, stayer = await split.begin_round()
    winner, newcomer, *_ = split.guessers
    before = taps(night)
    await split.press(first, winner.name)
    await split.press(first, newcomer.name)
    await split.open(newcomer)
    with holding_short_timers():
        for describer in (newcomer, stayer) if length == "classic" else (newcomer,):
            await split.press(describer, "Ready")
    await split.count_to_three()
    assert all("They said it" in split.panel(each).buttons for each in (newcomer, stayer))
    assert taps(night) - before == most


async def test_typed_clues_stand_under_their_describers_name_until_they_are_deleted(night):
    split = Split(night)
    await split.deal(4)
    first, second = await split.begin_round()
    typed = await first.send(night.home, "hmm hmm")
    said = await second.slash(night.home, "say", text="umm umm")
    await split.guessers[0].send(night.home, "err")
    lines = [line.strip() for line in split.table.text.splitlines()]
    for describer, clue in ((first, "hmm hmm"), (second, "umm umm")):
        assert lines[lines.index(clue) - 1].startswith(f"**{describer.name}**'s card")
    assert "err" not in lines
    for message in (typed, said.response.message):
        night.env.backend.delete_message(night.home.id, message.id)
    await night.env.settle()
    assert "mm" not in split.table.text


async def test_a_describers_word_stays_in_sight_below_the_chat_and_the_next_call(night):
    split = Split(night)
    await split.deal(4, length="quick")
    first, keeper = await split.begin_round()

    def in_sight(person):
        return split.words[person] in (s.secret for s in seen_by(person, night.home, last=2))

    for _ in range(4):
        await split.guessers[0].send(night.home, "hmm hmm")
    assert in_sight(first)
    assert in_sight(keeper)
    await split.guess(split.guessers[0], first)
    assert in_sight(keeper)
    assert sum(bool(screen.secret) for screen in night.private(keeper)) == 1


async def test_words_are_filled_from_the_packs_that_split_names_in_a_rematch_too(night):
    split = Split(night)
    assert "no pack called" in refusal(await night.host.slash(night.home, "split", pack="nope"))
    adult = await night.host.slash(night.home, "split", pack="midnight-en")
    assert "age-restricted" in refusal(adult)
    offered = await night.host.autocomplete(night.home, "split", "pack", "-de")
    assert [choice["value"] for choice in offered] == ["classic-de"]

    admin = night.with_role("Admin", manage_guild=True)
    await admin.slash(night.home, "wordslam-admin settings", language="en")
    await split.deal(3, length="quick", pack="classic-de")
    await split.open_words()
    german = {word.text.upper() for word in bundled.load("classic-de").words}
    assert set(split.words.values()) <= german
    await night.host.slash(night.home, "game stop")
    assert "filled from classic-de" in answer(await night.press(night.host, "Rematch"))
