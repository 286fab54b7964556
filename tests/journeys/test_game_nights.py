"""A scheduled event opens a lobby."""

from datetime import timedelta

import discord
import pytest

from testkit.simulated.night import HIDDEN, answer, refusal
from wordslam.store import nights

SCHEDULED, ACTIVE, COMPLETED, CANCELLED = 1, 2, 3, 4
COMMAND = "wordslam-admin night"


def in_days(night, days):
    return (night.env.now() + timedelta(days=days)).isoformat()


async def plan(night, name="Friday night", creator=None):
    event = night.guild.create_scheduled_event(
        name,
        start_time=in_days(night, 3),
        entity_type=3,
        end_time=in_days(night, 30),
        location="here",
    )
    if creator:
        await change(night, event, creator_id=creator.id)
    await night.env.settle()
    return event


async def change(night, event, **changes):
    night.env.backend.edit_scheduled_event(night.guild.id, event.id, changes)
    await night.env.settle()


def lobbies(night, channel=None):
    return [screen for screen in night.public(channel) if "Start" in screen.buttons]


def pings(night, channel=None):
    return [s.message for s in night.public(channel) if "has begun" in s.text]


@pytest.fixture
def admin(night):
    return night.with_role("Admin", manage_guild=True)


@pytest.fixture
async def friday(night, admin):
    event = await plan(night, creator=night.host)
    for person in night.people[1:3]:
        await person.subscribe_event(event)
    assert "Friday night" in answer(await admin.slash(night.home, COMMAND, event=str(event.id)))
    return event


async def test_a_game_night_opens_a_lobby_that_its_creator_hosts(night, friday):
    assert not night.public()
    await night.env.advance_time(3 * 24 * 3600 + 1)
    [lobby], [ping] = lobbies(night), pings(night)
    assert "**Ana** hosts" in lobby.text
    assert set(ping.raw_mentions) == {person.id for person in night.people[1:3]}
    for person in night.people[1:3]:
        await night.press(person, "Join")
    assert "Only the host, Ana" in refusal(await night.press(night.people[1], "Start"))
    await night.press(night.host, "Start")
    assert night.showing("Open my cards")


async def test_it_opens_once_for_each_start_across_restarts(night, friday):
    await change(night, friday, status=ACTIVE)
    await night.host.slash(night.home, "game stop")
    await change(night, friday, description="Bring snacks")
    await night.restart()
    await night.env.advance_time(120)
    assert (len(lobbies(night)), len(pings(night))) == (0, 1)

    await change(night, friday, status=COMPLETED)
    await change(night, friday, status=SCHEDULED, scheduled_start_time=in_days(night, 10))
    assert not lobbies(night)
    await change(night, friday, status=ACTIVE)
    assert (len(lobbies(night)), len(pings(night))) == (1, 2)


async def test_a_start_while_the_bot_was_away_is_caught_up_with(night, friday):
    friday.status = ACTIVE
    await night.restart()
    assert (len(lobbies(night)), len(pings(night))) == (1, 1)


async def test_a_failed_ping_is_sent_after_a_restart_to_the_same_lobby(night, friday):
    night.env.inject_error("GET", "/guilds/*/scheduled-events/*/users", status=503)
    await change(night, friday, status=ACTIVE)
    assert (len(lobbies(night)), len(pings(night))) == (1, 0)
    await night.restart()
    assert (len(night.public()), len(pings(night))) == (2, 1)


@pytest.mark.parametrize("creator", ["a bot", "shut out"])
async def test_without_its_creator_the_first_to_join_hosts(night, admin, creator):
    room = night.guild.create_text_channel("room", overwrites={night.host: HIDDEN})
    event = await plan(night, creator=night.host if creator == "shut out" else None)
    await admin.slash(night.home, COMMAND, event="friday NIGHT", channel=room)
    await change(night, event, status=ACTIVE)
    await night.restart()
    await night.env.advance_time(600)
    ben, cleo = night.people[1:3]
    assert "first to join" in refusal(await night.press(ben, "Start", room))
    for person in (ben, cleo):
        await night.press(person, "Join", room)
    assert "Ben (host)" in night.showing("Start", room).text
    assert "Only the host, Ben" in refusal(await night.press(cleo, "Start", room))


@pytest.mark.parametrize(("status", "opened"), [(ACTIVE, 1), (COMPLETED, 0)])
async def test_it_waits_for_a_running_game_while_the_event_is_on(night, friday, status, opened):
    await night.start(2)
    await change(night, friday, status=ACTIVE)
    await night.env.advance_time(130)
    assert not pings(night)
    await change(night, friday, status=status)
    await night.host.slash(night.home, "game stop")
    assert len(lobbies(night)) == len(pings(night)) == opened


@pytest.mark.parametrize("away", [False, True])
@pytest.mark.parametrize("lost", ["event", "channel"])
async def test_a_deletion_ends_the_tie_with_a_line_in_settings(night, admin, lost, away):
    event, room = await plan(night), night.guild.create_text_channel("room")
    await admin.slash(night.home, COMMAND, event=str(event.id), channel=room)
    backend = night.env.backend
    with pytest.MonkeyPatch.context() as patch:
        if away:
            patch.setattr(backend, "emit", lambda *args, **kwargs: None)
        if lost == "event":
            backend.delete_scheduled_event(night.guild.id, event.id)
        else:
            backend.delete_channel(room.id)
    await (night.restart() if away else night.env.settle())
    settings = answer(await admin.slash(night.home, "wordslam-admin settings"))
    assert "**Friday night** opens no more lobbies" in settings
    assert f"{lost} was deleted" in settings

    await admin.slash(night.home, COMMAND)
    await admin.click(night.private(admin)[-1].message, label="Dismiss")
    assert "Friday" not in answer(await admin.slash(night.home, "wordslam-admin settings"))


async def test_the_list_ends_a_tie(night, admin, friday):
    assert f"**Friday night** in <#{night.home.id}>" in answer(
        await admin.slash(night.home, COMMAND)
    )
    await admin.click(night.private(admin)[-1].message, label="End")
    assert "Friday" not in night.private(admin)[-1].text
    await change(night, friday, status=ACTIVE)
    assert not night.public()


async def test_events_are_suggested_by_name(night, admin, friday):
    await change(night, await plan(night, "Frisbee"), status=CANCELLED)
    await plan(night, "Book club")
    [choice] = await admin.autocomplete(night.home, COMMAND, "event", "fri")
    assert choice["name"].startswith("Friday night")
    assert choice["value"] == str(friday.id)


async def test_what_cannot_be_tied_is_refused(night, admin):
    events = [await plan(night, "@everyone " + "*" * 90) for _ in range(9)]
    read_only = {night.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    notices = night.guild.create_text_channel("notices", overwrites=read_only)

    async def tie(event, **options):
        return await admin.slash(night.home, COMMAND, event=str(event), **options)

    for typed in ("1", "Saturday", events[0].name):
        assert "Pick an event" in refusal(await tie(typed))
    assert "can't post" in refusal(await tie(events[0].id, channel=notices))
    for event in events[:8]:
        assert "@everyone" not in answer(await tie(event.id))
    assert "end one first" in refusal(await tie(events[8].id))
    assert len(await nights.in_force(night.bots[-1].services.db, night.guild.id)) == 8


async def test_a_crowd_is_pinged_once_each_and_told_how_to_make_two_tables(night, friday):
    crowd = [night.guild.add_member(night.env.create_user(f"Guest{n}")) for n in range(130)]
    friday.user_ids = {person.id for person in crowd}
    await change(night, friday, status=ACTIVE)
    pinged = [user for message in pings(night) for user in message.raw_mentions]
    assert sorted(pinged) == sorted(friday.user_ids)
    assert "Two tables" in pings(night)[0].content
    for person in crowd[:17]:
        assert "Two tables" not in night.showing("Start").text
        await night.press(person, "Join")
    assert "Two tables" in night.showing("Start").text


async def test_with_no_language_set_the_lobby_is_in_that_of_the_admin_who_tied_it(night, admin):
    event = await plan(night)
    night.speak(admin, "de")
    await admin.slash(night.home, COMMAND, event=str(event.id))
    await change(night, event, status=ACTIVE)
    assert "classic-de" in night.showing("Mitspielen").text
