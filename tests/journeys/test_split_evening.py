"""Split as an evening goes: typing, fouls, wrong moves, coming and going, and the other game."""

import sqlite3
from contextlib import closing

import pytest

from testkit.simulated.night import answer, refusal
from testkit.simulated.split import WORDS, Split


async def own_words(night, players=3):
    """A quick game whose words are all in WORDS."""
    split = Split(night)
    await split.start(players, length="quick")
    for number, person in enumerate(split.players):
        await split.write(person, "\n".join(WORDS[5 * number : 5 * number + 5]))
    return split


async def test_the_lobby_says_what_is_missing_and_its_host_sets_the_length(night):
    split = Split(night)
    await split.lobby(2)
    assert "Waiting for 1 more" in night.said()
    assert "three players" in refusal(await night.press(night.host, "Start"))
    assert "host" in refusal(await night.press(night.people[1], "Make it quick"))
    await night.press(night.host, "Make it quick")
    assert "You're in" in answer(await night.people[2].slash(night.home, "game join"))
    assert "5 words each · 14 rounds · about 6 minutes" in night.said()
    assert "Ana** (host) · 0 points" in await split.status()


async def test_start_opens_the_hosts_slips_and_says_who_is_writing(night):
    split = Split(night)
    await split.lobby(3)
    await night.press(night.host, "Start")
    assert "Write words" in split.panel(night.host).buttons
    assert "Start" not in night.public()[0].buttons
    assert "Still writing:** Ana, Ben, Cleo" in night.said()


async def test_writing_words_and_win_conditions(night):
    split = Split(night)
    await split.start(3)
    ana, ben, cleo = split.players
    result = await split.write(ben, f"sunflower\n{'x' * 61}\n\n!!!\npiano")
    assert result.followups[0].ephemeral
    assert "60 characters: line 2 “xxx" in answer(result)
    assert "no letters: line 4 “!!!”" in answer(result)
    assert "2 of 20\n-# They go on 🟦\xa0Blue cards.\nsunflower, piano" in split.panel(ben).text
    await split.write(ben, "sunflower\nviolin", "Edit")
    await split.write(ben, "owl")
    assert "\nsunflower, violin, owl\n" in split.panel(ben).text
    assert "violin" not in night.said() + (await split.open(ana)).text + await split.status()

    assert "condition" not in split.panel(ben).text
    await split.press(ben, "Fill mine")
    assert "such as this:\n🔴🟦💚" in split.panel(ben).text
    await split.press(ben, "Write win conditions")
    for colour in ("💚\xa0Green", "🔴\xa0Red", "🔴\xa0Red", "🟦\xa0Blue", "🟦\xa0Blue"):
        await split.press(ben, colour)
    await split.press(ben, "Erase last colour")
    assert "such as this:\n🔴🟦💚" in split.panel(ben).text
    assert "💚🔴🔴 · 🟦??" in split.panel(ben).text
    assert "Done:** Ben" in night.said()
    assert "only the host, Ana" in refusal(await night.press(ben, "Fill the rest and begin"))
    form = await cleo.click((await split.open(cleo)).message, label="Write words")
    await night.press(ana, "Fill the rest and begin")
    assert "58 words left" in split.table.text
    await split.press(ben, "Write win conditions")
    await split.press(ben, "🔴\xa0Red")
    assert "💚🔴🔴 · 🟦🔴?" in split.panel(ben).text
    await split.press(ben, "Done")
    assert "secret win conditions" in split.panel(ben).text
    assert "dealt" in refusal(await cleo.submit_modal(form, {"words": "late"}))


async def test_words_written_with_only_spaces_between_are_asked_about(night):
    split = Split(night)
    await split.start(3)
    ben = split.players[1]
    assert not (await split.write(ben, " ".join(WORDS[:12]))).followups
    await night.restart()
    assert (await split.open(ben)).buttons == ["12 words", "Just one"]
    await split.press(ben, "12 words")
    await split.write(ben, "Lord of the Rings")
    await split.press(ben, "Just one")
    await split.write(ben, "roller coaster")
    await split.write(ben, "Gone with the Wind, owl")
    assert "16 of 20" in split.panel(ben).text
    assert "ladder, Lord of the Rings, roller coaster, Gone with" in split.panel(ben).text


async def test_a_guessers_win_conditions_stay_one_tap_away_and_never_stack(night):
    split = Split(night)
    await split.deal(5, length="quick")
    guesser = split.guessers[0]

    async def check():
        assert "Open my cards" in night.public()[-1].buttons
        panel = await split.open(guesser)
        assert "win conditions" in panel.text
        assert night.private(guesser) == [panel]

    await check()
    first, _ = await split.begin_round()
    for _ in range(5):
        await guesser.send(night.home, "hmm hmm")
    await check()
    await split.guess(guesser, first)
    await split.more(guesser)
    await check()


async def test_game_start_begins_the_writing_and_then_ends_it(night):
    split = Split(night)
    await split.lobby(3)
    assert "Your words: 0 of 20" in answer(await night.host.slash(night.home, "game start"))
    assert "on!" in answer(await night.host.slash(night.home, "game start"))
    assert len(split.describers) == 2


async def test_a_panel_holds_a_word_exactly_when_it_has_ready_or_they_said_it(night):
    split = await own_words(night, 4)

    async def check():
        for person in split.players:
            panel = await split.open(person)
            shown = [word.upper() for word in WORDS if word.upper() in panel.text.upper()]
            assert shown == ([panel.secret] if panel.secret else [])
            assert bool(panel.secret) == (person in split.describers)
            assert not panel.secret or panel.secret not in night.said() + await split.status()

    await check()
    first, _ = await split.begin_round()
    await check()
    await split.guess(split.guessers[0], first)
    await check()


async def test_fouls(night):
    split = await own_words(night)
    first, second = await split.begin_round()
    [guesser] = split.guessers
    before = night.said()
    said = await first.slash(night.home, "say", text=f"a big {split.words[first]}")
    assert "Nobody saw it" in refusal(said)
    assert night.said() == before

    await first.send(night.home, f"a big {split.words[first]}")
    assert "a big" not in str([message.content for message in night.home.history()])
    assert f"{first.mention}: foul!" in night.said()
    assert not any(word in night.said() for word in split.words.values())
    assert split.panel(first).secret is None
    await split.guess(guesser, first)
    assert not split.results
    await night.host.slash(night.home, "game undo")
    assert f"{first.mention}: Ana took back your foul" in night.said()
    assert split.panel(first).secret == split.words[first]

    await second.send(night.home, "no 😂")
    for costs in (f"{second.mention}: words only!", f"{second.mention}: foul!"):
        assert costs not in night.said()
        await second.send(night.home, "like this", attachments=[("mime.png", b"picture")])
        assert costs in night.said()
    typed = [message.content for message in night.home.history() if not message.author.bot]
    assert typed == [split.words[first].lower(), "no 😂"]


async def test_words_and_clues_stay_text(night):
    split = Split(night)
    await split.start(3, length="quick")
    for person in split.players:
        await split.write(person, "\n".join(f"big ||{word}||" for word in WORDS[:5]))
    first, _ = await split.begin_round()
    clue = await first.slash(night.home, "say", text="# hm @here\n||hm||")
    assert answer(clue).endswith("\\# hm @\u200bhere \\|\\|hm\\|\\|")
    await split.press(first, "They said it")
    assert "BIG \\|\\|" in night.said()


async def test_a_move_of_the_other_game_is_refused_in_private(night):
    split = Split(night)
    await split.deal(3)
    first, _ = await split.begin_round()
    assert "other game" in refusal(await first.slash(night.home, "place", cards="food"))
    assert await first.autocomplete(night.home, "place", "cards", "f") == []
    await night.host.slash(night.home, "game stop")
    await night.start()
    assert "other game" in refusal(await night.host.slash(night.home, "say", text="hello"))


async def test_coming_going_sleeping_and_a_wrong_call(night):
    split = Split(night)
    await split.deal(4)
    eli = night.people[4]
    leaver, stayer = await split.begin_round()
    assert "next round" in answer(await eli.slash(night.home, "game join"))
    await leaver.slash(night.home, "game leave")
    assert split.panel(leaver).secret is None
    split.players = [person for person in (*split.players, eli) if person is not leaver]
    assert split.panel(stayer).secret == split.words[stayer]

    sleeper = split.describers[1]
    await split.press(stayer, "Ready")
    await night.env.advance_time(20)
    assert split.table.text.startswith(f"{sleeper.mention}: your rival is waiting")
    await night.env.advance_time(25)
    assert sleeper not in split.describers

    await split.win_round(eli)
    assert "· holds" in (await split.more(eli)).text
    await night.with_role("Mod", manage_messages=True).slash(night.home, "game undo")
    assert "· holds" not in (await split.more(eli)).text
    assert "Round 1 ·" in split.table.text


async def test_passing(night):
    split = await own_words(night)
    first, second = await split.begin_round()
    await split.press(first, "Pass")
    assert "wants to pass" in split.table.text
    await split.press(first, "Play on")
    await split.press(second, "Pass")
    await split.press(first, "Pass")
    assert all(word in night.said() for word in split.words.values())
    assert night.public()[-2].text.endswith("No points yet")


async def test_the_table_follows_the_chat_and_only_results_stay(night):
    split = Split(night)
    await split.deal(4)
    await split.win_round()
    await split.begin_round()
    for _ in range(4):
        await split.guessers[0].send(night.home, "hmm hmm")
    lobby, result, table = night.public()
    assert night.home.history()[-1].id == table.message.id
    assert ("Join" in lobby.buttons, "No points yet" in result.text) == (True, True)
    assert table.buttons == ["Open my cards", "More"]


async def test_switching_game_in_both_directions(night):
    await night.start(rounds=1)
    await night.win_round("blue")
    await night.press(night.players[1], "Play Split")
    await night.press(night.host, "Start")
    split = Split(night, night.players)
    await split.fill()
    await split.win_round()
    await night.host.slash(night.home, "game stop")
    await night.press(night.host, "Play Word Slam")
    await night.press(night.host, "Start")
    await night.win_round("orange")
    assert night.score == "Blue 0 – 1 Orange"


async def test_joining_word_slam_without_teams_names_none(night):
    await night.start(3)
    assert "You're in" in answer(await night.people[3].slash(night.home, "game join"))


async def test_only_filled_words_are_remembered_and_they_are_not_filled_again(night, tmp_path):
    def played():
        with closing(sqlite3.connect(tmp_path / "wordslam.db")) as db:
            return {word for (word,) in db.execute("SELECT word FROM played_words")}

    await (await own_words(night)).play_out()
    assert not played()
    split = Split(night)
    for games in (1, 2):
        await split.deal(3, length="quick")
        await split.play_out()
        assert len(played()) == 15 * games


@pytest.mark.parametrize("settings", [{"WORDSLAM_MESSAGE_CONTENT": "false"}])
async def test_without_message_content_commands_do_and_the_table_says_so(night):
    split = await own_words(night)
    first, _ = await split.begin_round()
    assert "`/guess`. I can't read plain messages" in split.table.text
    await first.slash(night.home, "say", text="hmm")
    await split.guessers[0].slash(night.home, "guess", text=split.words[first])
    assert "Round 2" in split.table.text


async def test_private_screens_speak_the_players_language(night):
    split = Split(night)
    night.speak(night.people[1], "de")
    await split.start(3)
    assert "Wörter schreiben" in (await split.open(night.people[1])).buttons
    assert "Write your words" in night.said()
