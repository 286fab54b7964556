"""Games in a voice call's chat."""

import pytest

from testkit.simulated.night import refusal


@pytest.fixture
async def call(night):
    """Four people in a call, whose chat is where they play."""
    night.text, night.home = night.home, night.guild.create_voice_channel("Lounge")
    night.players = night.people[:4]
    for person in night.players:
        await person.join_voice(night.home)
    return night


def seated(night):
    text = night.showing("Start").text
    return [person for person in night.people if person.name in text]


def last_called(night):
    message = [screen for screen in night.public() if screen.message.raw_mentions][-1].message
    return [person for person in night.players if person.id in message.raw_mentions]


@pytest.mark.parametrize("game", ["slam", "split"])
async def test_seat_the_call_seats_everybody_who_is_in_it_and_free(call, game):
    ana, ben, cleo, dev, eli, fay, gus = call.people[:7]
    await eli.join_voice(call.home)
    await eli.slash(call.text, game)
    assert "Seat the call" not in call.showing("Start", call.text).buttons
    await fay.join_voice(call.guild.create_voice_channel("Elsewhere"))
    await ana.slash(call.home, game)
    await call.press(dev, "Join")
    await ana.slash(call.home, "game kick", player=dev)
    assert "those in the call" in refusal(await call.press(gus, "Seat the call"))

    told = refusal(await call.press(ben, "Seat the call"))
    assert seated(call) == [ana, ben, cleo]
    assert "In another game: Eli" in told
    assert "Removed from this game: Dev" in told
    await cleo.leave_voice()
    assert "Cleo (hung up)" in call.showing("Start").text
    await call.press(ana, "Start")
    assert not any("Seat the call" in screen.buttons for screen in call.public())


async def test_a_call_that_is_too_large_fills_the_table(call):
    for number in range(10):
        await call.guild.add_member(call.env.create_user(f"Guest{number}")).join_voice(call.home)
    await call.host.slash(call.home, "split")
    told = refusal(await call.press(call.host, "Seat the call"))
    assert "11 more have a seat" in told
    assert "full" in told


async def test_a_leader_who_hangs_up_is_passed_over_until_they_press_something(call):
    await call.host.slash(call.home, "slam")
    await call.press(call.host, "Seat the call")
    await call.press(call.host, "Start")
    call.read_the_leaders()
    await (gone := call.leader["blue"]).leave_voice()
    assert f"**{gone.name}** hung up" in call.said()
    assert gone not in last_called(call)

    call.read_the_leaders()
    await call.press(gone, "Open my cards")
    await call.leader["blue"].leave_voice()
    call.read_the_leaders()
    assert call.leader["blue"] is gone


async def test_a_describer_who_hung_up_while_the_bot_was_away_is_passed_over(call, monkeypatch):
    await call.host.slash(call.home, "split", length="quick")
    await call.press(call.host, "Seat the call")
    await call.press(call.host, "Start")
    await call.host.slash(call.home, "game start")
    gone, rival = last_called(call)
    with monkeypatch.context() as away:
        away.setattr(call.env.backend, "emit", lambda *args, **kwargs: None)
        await gone.leave_voice()
    await call.restart()
    await call.press(rival, "Resume")
    assert f"**{gone.name}** hung up" in call.said()
    assert gone not in last_called(call)


@pytest.mark.parametrize("button", ["Rematch", "Play Split"])
async def test_whoever_has_hung_up_is_left_out_of_a_rematch(call, button):
    ana, ben, cleo, dev, eli = call.people[:5]
    await ana.slash(call.home, "slam")
    await call.press(ana, "Seat the call")
    await call.press(eli, "Join")
    await call.press(ana, "Start")
    await ben.leave_voice()
    await cleo.leave_voice()
    await ana.slash(call.home, "game stop")
    await dev.leave_voice()
    await cleo.join_voice(call.home)
    await call.press(ana, button)
    assert seated(call) == [ana, cleo, eli]
