"""The rulings on fair play that take more than one game's rules."""

import re

import pytest

from testkit.simulated.night import refusal
from wordslam.config import load as load_config
from wordslam.store import files
from wordslam.store.database import FORMAT


def services(night):
    return night.bots[-1].services


def game(night):
    return services(night).tables.at(night.guild.id, night.home.id).game


def to_come(night):
    return [word.text for card in game(night).piles.cards for word in card.words]


async def restrict(night, channel, restricted):
    """SimCord has no age restriction, so the bot's cache is changed and another channel edited."""
    night.env.bot.get_channel(channel.id).nsfw = restricted
    night.env.backend.edit_channel(night.guild.create_text_channel("other").id, {"topic": "new"})
    await night.env.settle()


async def test_the_daily_words_leave_a_run_that_began_before_they_were_chosen(night, monkeypatch):
    await night.host.slash(night.home, "dropin")
    dealt = set(to_come(night))
    # The day's words are chosen from those played longest ago, so these must seem to be.
    last_played = services(night).tables.last_played

    async def all_but_the_runs(guild):
        classic = await services(night).library.choose(guild, ["classic-en"], adult=False)
        return await last_played(guild) | {w.text: 2 - (w.text in dealt) for w in classic.words}

    monkeypatch.setattr(services(night).tables, "last_played", all_but_the_runs)
    await night.people[1].slash(night.home, "daily")
    today = set(await services(night).daily.words_today(night.guild.id))
    assert today <= dealt
    assert set(to_come(night)) == dealt - today


async def test_after_a_restore_a_run_deals_none_of_the_words_that_it_has_revealed(night, tmp_path):
    database, backup = load_config().database, tmp_path / "backup.db"
    await night.host.slash(night.home, "dropin")
    files.back_up(database, backup)
    revealed = []
    for _ in range(3):
        revealed.append(game(night).phase.word.text)
        await night.people[1].send(night.home, revealed[-1])
    await night.bots[-1].close()
    files.restore(backup, database, newest_format=FORMAT)
    await night.restart()
    assert not {game(night).phase.word.text, *to_come(night)} & set(revealed)
    await night.press(night.host, "Resume")
    redealt = game(night).phase.word
    await night.restart()
    assert game(night).phase.word == redealt


async def test_an_adult_run_pauses_and_shows_nothing_while_its_channel_is_not_restricted(night):
    await restrict(night, night.home, True)
    await night.host.slash(night.home, "dropin", pack="midnight-en")
    await restrict(night, night.home, False)
    assert "no longer age-restricted" in night.showing("Resume").text
    assert not any("Skip word" in screen.buttons for screen in night.public())
    assert "no longer age-restricted" in refusal(await night.press(night.host, "Resume"))
    await restrict(night, night.home, True)
    await night.press(night.host, "Resume")
    assert night.showing("Skip word").cards


async def test_adult_words_leave_the_desks_and_the_finale_too(night):
    await restrict(night, night.home, True)
    await night.start(pack="midnight-en", rounds=3)
    await night.begin_round(place=None)
    await restrict(night, night.home, False)
    leader = night.leader["blue"]
    await leader.slash(night.home, "card")
    assert not any(screen.secret for screen in night.private(leader))
    await night.host.slash(night.home, "game stop")
    assert night.public()[-1].text == "## Game over"


async def test_a_streamers_desk_with_adult_words_opens_in_no_other_channel(night):
    await restrict(night, night.home, True)
    await night.host.slash(night.home, "dropin", pack="midnight-en", lead="me")
    elsewhere = night.guild.create_text_channel("general")
    assert f"<#{night.home.id}>" in refusal(await night.host.slash(elsewhere, "card"))


async def lobby_with_an_admin(night, **options):
    await night.lobby(3, **options)
    night.admin = getattr(night, "admin", None) or night.with_role("Owner", administrator=True)
    await night.press(night.admin, "Join")
    await night.press(night.host, "Start")
    return [screen for screen in night.private(night.host) if "Team channels" in screen.buttons]


@pytest.mark.parametrize(("choice", "threads"), [("Private boards", 0), ("Team channels", 2)])
async def test_who_can_peek_start_asks_once_and_the_channel_remembers(night, choice, threads):
    [question] = await lobby_with_an_admin(night)
    assert "Owner could read both" in re.sub(r"\*", "", question.text)
    assert not night.home.threads
    await night.host.click(question.message, label=choice)
    assert len(game(night).venue.rooms) == threads
    await night.host.slash(night.home, "game stop")
    await night.restart()
    assert not await lobby_with_an_admin(night)
    assert (game(night).turn, len(game(night).venue.rooms)) == (1, threads)


async def test_start_does_not_ask_where_the_boards_were_chosen(night):
    assert not await lobby_with_an_admin(night, boards="channels")
    assert night.home.threads


async def test_a_leader_who_leaves_the_server_mid_round_is_replaced_after_a_minute(night):
    await night.start(6)
    await night.begin_round()
    gone = night.leader["blue"]
    night.env.backend.remove_member(night.guild.id, gone.id)
    await night.env.advance_time(61)
    assert not game(night).roster.get(gone.id)
    assert "you lead Blue now" in night.said(night.room("blue"))


async def test_dropin_during_a_run_says_to_just_guess(night):
    await night.host.slash(night.home, "dropin")
    advice = refusal(await night.people[1].slash(night.home, "dropin"))
    assert "just guess" in advice
    assert "/game join" not in advice
