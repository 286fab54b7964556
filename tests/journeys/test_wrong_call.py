"""The rulings "Wrong call" and "A doubtful guess"."""

import pytest

from testkit.simulated.night import answer, refusal
from testkit.simulated.split import Split
from testkit.stored import query


async def choices(night, person, channel=None):
    await night.press(person, "Wrong call", channel)
    return night.private(person, channel)[-1]


async def call(night, person, label):
    return await person.click((await choices(night, person)).message, label=label)


async def guesses_of(night, person):
    stats = answer(await person.slash(night.home, "wordslam stats"))
    return next((line for line in stats.splitlines() if "guess" in line.lower()), "")


def with_wrong_call(night, channel):
    return sum("Wrong call" in screen.buttons for screen in night.public(channel))


def not_the_host(night, people):
    return next(person for person in people if person is not night.host)


async def test_the_host_gives_the_card_to_the_other_team_in_public_and_statistics_follow(night):
    await night.start(rounds=3)
    await night.begin_round()
    word, first, second = night.word, night.guesser("blue"), night.guesser("orange")
    await night.guess("blue", word)
    one, none = await guesses_of(night, first), await guesses_of(night, second)
    assert one != none
    await call(night, night.host, "Give it to Orange")
    for channel in (night.home, night.room("blue"), night.room("orange")):
        assert f"**Ana** gave **{word}** to **Orange**" in night.said(channel)
    assert night.score == "Blue 0 – 1 Orange"
    assert not any("Wrong call?" in screen.text for screen in night.private(night.host))
    assert (await guesses_of(night, first), await guesses_of(night, second)) == (none, one)
    await night.restart()
    await night.press(night.host, "Resume")
    await night.win_round("orange")
    assert night.score == "Blue 0 – 2 Orange"


async def test_the_leader_who_took_it_can_hand_it_over_and_nobody_else_can(night):
    await night.start(6, rounds=3)
    await night.begin_round()
    team = "orange" if night.leader["blue"] is night.host else "blue"
    leader, guesser = night.leader[team], not_the_host(night, night.guessers[team])
    await night.guess(team, night.word)
    for person in (guesser, night.people[7]):
        assert "The host or a moderator" in refusal(await night.press(person, "Wrong call"))
    offered = await choices(night, leader)
    [label] = offered.buttons
    await leader.click(offered.message, label=label)
    assert f"**{leader.name}** gave" in night.said()
    assert "The host or a moderator" in refusal(await night.press(leader, "Wrong call"))


async def test_two_who_mend_one_call_do_not_cancel_each_other_out(night):
    await night.start(rounds=3)
    await night.win_round("blue")
    moderator = night.with_role("Mo", manage_messages=True)
    late = await choices(night, moderator)
    await call(night, night.host, "Give it to Orange")
    assert "already theirs" in refusal(
        await moderator.click(late.message, label="Give it to Orange")
    )
    assert night.score == "Blue 0 – 1 Orange"


async def test_a_round_is_replayed_with_a_new_card_and_only_the_last_result_counts(night):
    await night.start(rounds=3)
    await night.win_round("blue")
    await night.begin_round()
    word, leaders = night.word, dict(night.leader)
    await night.guess("blue", word)
    for channel in (night.home, night.room("blue"), night.room("orange")):
        assert with_wrong_call(night, channel) == 1
    await call(night, night.host, "Replay the round")
    assert "**Ana** undid" in night.said()
    assert night.score == "Blue 1 – 0 Orange"
    assert with_wrong_call(night, night.home) == 0
    await night.begin_round()
    assert night.leader == leaders
    assert night.word != word


async def test_the_last_round_changes_the_winner_until_the_next_game_begins(night):
    await night.start(rounds=1)
    await night.win_round("blue")
    await night.env.advance_time(60)
    await call(night, night.host, "Give it to Orange")
    finale = night.showing("Rematch").text
    assert "Orange wins" in finale
    assert "Tonight: Blue **0–1** Orange" in finale
    await night.press(night.host, "Rematch")
    await night.press(night.host, "Start")
    assert "last result" in refusal(await night.press(night.host, "Wrong call"))


async def test_handing_over_can_make_a_tie_and_end_one(night):
    await night.start(rounds=2)
    await night.win_round("blue")
    await night.win_round("blue")
    await call(night, night.host, "Give it to Orange")
    assert "Tiebreaker 1" in night.public()[-1].text
    await call(night, night.host, "Give it to Blue")
    assert "Blue wins" in night.public()[-1].text


async def test_among_three_the_card_goes_to_the_other_guesser(night):
    await night.start(3, rounds=3)
    leader = await night.lead_alone()
    first, second = night.guessers["blue"]
    await first.send(night.home, night.word)
    await call(night, first, f"Give it to {second.name}")
    for person, points in ((leader, 1), (first, 0), (second, 1)):
        assert f"{person.name}\xa0{points}" in night.public()[-1].text


async def test_in_coop_there_is_only_the_replay(night):
    await night.start(2)
    await night.lead_alone()
    await night.guesser("blue").send(night.home, night.word)
    assert list((await choices(night, night.host)).buttons) == ["Replay the round"]


@pytest.mark.parametrize("command", ["slam", "dropin"])
async def test_where_the_bot_leads_the_host_can_have_a_word_played_again(night, command):
    await night.host.slash(night.home, command)
    if command == "slam":
        await night.press(night.host, "Start")
    await night.press(night.host, "Skip word")
    assert "The host or a moderator" in refusal(await night.press(night.people[1], "Wrong call"))
    await call(night, night.host, "Replay the round")
    assert not night.bots[0].services.tables.at(night.guild.id, night.home.id).game.results


async def test_in_split_the_card_goes_to_another_guesser_or_the_round_is_replayed(night):
    split = Split(night)
    await split.deal(4)
    describer, _ = await split.begin_round()
    first, second = split.guessers
    await first.send(night.home, f"is it {split.words[describer].lower()}?")
    assert f"“is it {split.words[describer].lower()}" in night.showing("Wrong call").text
    one, none = await guesses_of(night, first), await guesses_of(night, second)
    await call(night, describer, f"Give it to {second.name}")
    assert (
        f"**{describer.name}** gave **{split.words[describer]}** to **{second.name}**"
        in night.said()
    )
    assert (await guesses_of(night, first), await guesses_of(night, second)) == (none, one)
    await call(night, night.host, "Replay the round")
    assert "**Ana** undid" in night.said()
    assert describer in split.describers
    assert with_wrong_call(night, night.home) == 0


@pytest.mark.parametrize("how", ["deleted", "forgotten"])
async def test_a_result_shows_the_guess_that_won_and_no_other(night, how):
    await night.start(6, rounds=3)
    await night.win_round("blue")
    assert "“" not in night.showing("Wrong call").text
    await night.begin_round()
    guesser, won = night.guesser("blue"), f"is it {night.word.lower()}"
    message = await guesser.send(night.room("blue"), f"zeppelin, {won}")
    assert f"“{won}”" in night.showing("Wrong call").text
    assert "zeppelin" not in night.showing("Wrong call").text
    if how == "deleted":
        await guesser.delete(message)
    else:
        await guesser.slash(night.home, "wordslam forget-me")
    for channel in (night.home, night.room("orange")):
        assert won not in night.said(channel)
        assert night.showing("Wrong call", channel).message.components[0].children[-2].items
    [(snapshot,)] = await night.bots[0].services.db.read("SELECT snapshot FROM games")
    assert won not in snapshot


@pytest.mark.parametrize("command", ["slam", "dropin"])
async def test_where_the_bot_leads_only_the_last_result_has_the_button(night, command):
    await night.host.slash(night.home, command)
    if command == "slam":
        await night.press(night.host, "Start")
    for _ in range(2):
        await night.press(night.host, "Skip word")
        assert with_wrong_call(night, night.home) == 1
    await call(night, night.host, "Replay the round")
    assert with_wrong_call(night, night.home) == 0


async def test_a_run_quotes_the_guess_that_won_until_it_is_deleted(night):
    await night.host.slash(night.home, "dropin")
    word = night.bots[0].services.tables.at(night.guild.id, night.home.id).game.phase.word.text
    message = await night.people[1].send(night.home, f"is it {word}")
    assert "“is it " in night.said()
    await night.people[1].delete(message)
    assert "“is it " not in night.said()


@pytest.mark.parametrize("later", [0, 600])
@pytest.mark.parametrize("mapped", [False, True])
async def test_the_guess_that_won_the_game_can_be_deleted_after_it(night, mapped, later):
    if mapped:
        await night.map_channels()
    await night.start(rounds=1)
    await night.begin_round()
    channels = night.home, night.room("blue"), night.room("orange")
    message = await night.guess("blue", f"is it {night.word}")
    await night.env.advance_time(later)
    assert night.showing("Rematch")
    assert all("“is it " in night.said(channel) for channel in channels)
    await night.with_role("Mod", administrator=True).delete(message)
    assert not any("“is it " in night.said(channel) for channel in channels)
    assert not query("SELECT 1 FROM games WHERE snapshot LIKE '%is it %'")


@pytest.mark.parametrize("later", [0, 600])
async def test_clearing_a_channel_after_its_game_brings_nothing_back(night, later):
    await night.map_channels()
    await night.start(rounds=1)
    await night.begin_round()
    room, mod = night.room("blue"), night.with_role("Mod", administrator=True)
    await night.guess("blue", f"is it {night.word}")
    await night.env.advance_time(later)
    for message in reversed(room.history()):
        await mod.delete(message)
    assert not room.history()
    assert "“is it " not in night.said()


async def test_a_doubtful_guess_is_marked_close_so_that_the_leader_can_award_it(night):
    await night.start(rounds=3)
    await night.begin_round()
    leader = night.leader["blue"]
    await night.guess("blue", f"my uncle wrote the {night.word.lower()} handbook yesterday")
    assert "Wrong call" not in night.public()[-1].buttons
    assert any("(close)" in screen.text for screen in night.private(leader))
    await night.on_panel(leader, "They said it")
    assert night.score == "Blue 1 – 0 Orange"
