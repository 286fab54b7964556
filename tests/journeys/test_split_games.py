"""Whole games of Split, each with a restart."""

import re

import simcord

from testkit.simulated.night import Night, answer, refusal
from testkit.simulated.split import WORDS, Split
from wordslam.app import create_bot


async def test_three_play_a_classic_game_with_their_own_words(night):
    split = Split(night)
    await split.start(3)
    ana, ben, cleo = split.players
    await split.write(ana, "\n".join(WORDS))
    await split.write(ben, "1. apple\n2. dragon\n\n3. violin")
    await night.restart()
    await split.fill(ben, cleo)
    assert "Round 1 · 58 words left" in split.table.text

    first, second = await split.begin_round()
    [guesser] = split.guessers
    assert "Go!" in split.table.text
    await night.env.advance_time(30)
    await night.restart()
    await split.guess(guesser, first)
    assert not split.results
    await night.env.advance_time(600)
    await night.press(guesser, "Resume")
    assert "Under 60 seconds left" in split.table.text
    await split.press(first, "They said it")
    assert f"**{guesser.name}** said it!" in night.said()
    assert split.words[second] in night.said()
    assert split.describers == [second, guesser]

    await split.play_out()
    assert split.results == 30
    assert sum(split.score.values()) == night.said().count("** scores ") > 0
    assert "Tonight" in night.public()[-1].text


async def test_four_play_a_quick_game_and_a_rematch(night):
    split = Split(night)
    await split.deal(4, length="quick")
    first, second = await split.begin_round()
    winner, loser = split.guessers
    kept = split.words[second]
    clue = await first.slash(night.home, "say", text="hmm, hmm")
    assert not clue.response.ephemeral
    assert re.fullmatch(rf"\*\*{first.name}\*\*'s card .: hmm, hmm", answer(clue))
    await winner.slash(night.home, "guess", text=split.words[first])
    assert split.describers == [second, loser]
    assert split.panel(second).secret == kept
    assert split.panel(first).secret is None
    assert "· kept" in split.table.text

    await night.restart()
    assert "paused" in refusal(await split.press(second, "Ready"))
    await night.press(loser, "Resume")
    await split.play_out(winner)
    assert split.results == 19
    ending = night.public()[-1].text
    assert f"{winner.name} wins!" in ending
    assert f"Shortest typed clue: **{first.name}**" in ending
    assert "Split" in answer(await winner.slash(night.home, "wordslam stats"))

    await night.press(loser, "Rematch")
    lobby = night.showing("Start").text
    assert "Split (quick)" in lobby
    assert "Ana (host)" in lobby
    assert all(person.name in lobby for person in split.players)


async def test_seven_pick_their_describers(night):
    split = Split(night)
    await split.deal(7, length="quick")
    first, second = await split.begin_round()
    winner, *losers = split.guessers
    await split.press(first, "They said it")
    assert "your word was said" in split.table.text
    await split.guess(losers[0], first)
    await split.press(first, winner.name)
    assert f"**{winner.name}** said" in night.said()
    assert split.picker is first
    assert split.table.buttons == ["Open my cards", "More"]
    assert split.panel(first).buttons == [person.name for person in losers]
    assert night.home.history(viewer=first)[-1].id == split.panel(first).message.id

    await night.restart()
    await night.press(winner, "Resume")
    await split.press(first, losers[-1].name)
    assert split.describers == [second, losers[-1]]
    assert "You guess" in split.panel(first).text

    await split.begin_round()
    await split.guess(winner, second)
    await night.env.advance_time(15)
    assert split.describers[0] is losers[-1]
    assert split.describers[1] in losers[:-1]
    await split.play_out(winner)
    assert split.results == 29
    assert f"{winner.name} wins!" in night.public()[-1].text


async def test_a_round_on_simcord_as_it_comes():
    """With its default patience, which a short timer or an idle task would exhaust."""
    bot = create_bot()
    try:
        async with simcord.run(bot) as env:
            split = Split(Night(env, [bot]))
            await split.deal(3)
            for describer in await split.open_words():
                await split.press(describer, "Ready")
            assert "Go!" in split.table.text
            await env.advance_time(90)
            assert "Round 2 · 56 words left" in split.table.text
    finally:
        await bot.close()
