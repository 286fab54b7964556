"""The real process plays on the test server."""

import pytest

from testkit.loopback.limits import NO_LIMITS


@pytest.mark.parametrize("server_options", [{"limits": NO_LIMITS, "latency": 0.005}])
@pytest.mark.parametrize("mapped", [False, True])
async def test_a_game_is_played_across_a_kill(server, bot, party, mapped):
    if mapped:
        await party.map_channels()
    await party.start(rounds=2)
    await party.win_round("blue")
    await bot.restart()
    await party.host.press(await party.until(lambda: party.showing("Resume")), "Resume")
    await party.begin_round()
    leader = party.leader["blue"]
    await leader.submit(await leader.press(party.panel("blue"), "Type"), "yellow / food")
    await party.until(lambda: party.board("blue").cards == ["yellow", "food"])
    party.guess("blue", party.word)
    await party.until(lambda: party.showing("Rematch"))
    assert party.score() == (2, 0)
    assert await bot.stop() == 0
    assert {request.status for request in server.requests} <= {200, 204, None}
    assert "Traceback" not in bot.log
