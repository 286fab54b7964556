import pytest

from testkit.simulated.night import refusal


@pytest.fixture(params=["threads", "mapped channels"], autouse=True)
async def venue(request, night):
    if request.param != "threads":
        await night.map_channels()


def shut_out(night, person, team):
    """Mapped channels here are open to anyone without an overwrite."""
    if not night.mapped:
        return not night.can_see(person, night.room(team))
    overwrites = night.env.bot.get_channel(night.room(team).id).overwrites
    return person.id not in [target.id for target in overwrites]


async def test_a_late_player_is_let_in_and_plays_from_the_next_round(night):
    await night.start(5, rounds=3)
    await night.begin_round()
    late, room = night.people[5], night.room("orange")
    await night.press(late, "Join")
    assert not night.can_see(late, night.room("blue"))
    assert "next round" in refusal(await late.slash(room, "guess", text=night.word))
    await night.guess("blue", night.word)
    await night.begin_round()
    await late.send(room, night.word)
    assert night.score == "Blue 1 – 1 Orange"


async def test_a_leader_who_leaves_loses_word_and_access_and_a_teammate_takes_over(night):
    await night.start(6)
    await night.begin_round()
    leaver, word, room = night.leader["blue"], night.word, night.room("blue")
    await leaver.slash(room, "game leave")
    assert shut_out(night, leaver, "blue")
    assert not any(screen.secret for screen in night.private(leaver))

    notice = night.showing("Open my cards", room)
    [heir] = [player for player in night.guessers["blue"] if player.mention in notice.text]
    await heir.click(notice.message, label="Open my cards")
    assert night.panel(heir, room).secret == word
    assert "FOOD" in night.panel(heir, room).text


async def test_a_player_who_fills_a_short_team_changes_channel(night):
    await night.start(5)
    await night.host.slash(night.home, "game kick", player=night.people[1])
    sees = [
        [night.can_see(p, night.room(t)) for t in ("blue", "orange")] for p in night.people[0:5:2]
    ]
    assert sorted(sees) == [[False, True], [True, False], [True, False]]
    assert "moves to Orange" in night.said(night.room("orange"))


async def test_absent_leaders_can_be_skipped_by_a_player_who_is_named(night):
    await night.start()
    night.read_the_call()
    absent = dict(night.leader)
    await night.env.advance_time(45)
    skipper = night.guesser("blue")
    await night.press(skipper, "Skip leader")
    assert f"**{skipper.name}** skipped **{absent['blue'].name}**" in night.said()
    await night.win_round("blue")
    assert set(absent.values()).isdisjoint(night.leader.values())
    assert night.score == "Blue 1 – 0 Orange"


async def test_an_abandoned_game_pauses_then_closes_and_gives_its_channels_back(night):
    await night.start()
    await night.begin_round()
    await night.env.advance_time(300)
    assert "five minutes" in night.showing("Resume").text
    await night.env.advance_time(24 * 3600)
    assert "Nobody played" in night.showing("Rematch").text
    room = await night.env.bot.fetch_channel(night.room("blue").id)
    assert not room.overwrites if night.mapped else room.archived


async def test_a_deleted_home_channel_ends_the_game(night):
    await night.map_channels()
    await night.start()
    night.env.backend.delete_channel(night.home.id)
    await night.env.settle()
    assert not any(night.env.bot.get_channel(room.id).overwrites for room in night.mapped.values())
    assert "was deleted" in night.said(night.room("blue"))
    elsewhere = night.guild.create_text_channel("elsewhere")
    assert (await night.host.slash(elsewhere, "slam")).response.components
