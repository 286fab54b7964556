import asyncio

import pytest

from wordslam.delivery.limits import private_edits
from wordslam.delivery.limits.private_edits import PrivateEdits


@pytest.mark.parametrize(
    ("seconds_since_limited", "guilds", "expected"),
    [
        (None, (1, 1, 1), "abcABC"),
        (0, (1, 1, 1), "aAbBcC"),
        (0, (1, 2, 3), "abcABC"),
        (61, (1, 1, 1), "abcABC"),
    ],
)
async def test_a_servers_edits_take_turns_only_while_the_limit_is_being_met(
    monkeypatch, seconds_since_limited, guilds, expected
):
    edits, begun_and_ended = PrivateEdits(), []
    if seconds_since_limited is not None:
        edits.note_limited()
        later = private_edits.clock() + seconds_since_limited
        monkeypatch.setattr(private_edits, "clock", lambda: later)

    async def edit(name, guild):
        async with edits.turn(guild):
            begun_and_ended.append(name)
            await asyncio.sleep(0)
            begun_and_ended.append(name.upper())

    await asyncio.gather(*map(edit, "abc", guilds))
    assert "".join(begun_and_ended) == expected
    assert edits.share_a_limit == (seconds_since_limited is not None)
