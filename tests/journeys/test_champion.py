"""Monday's champion, and their role. The clock starts on a Thursday."""

import discord
import pytest

from testkit.simulated.daily import DAY, HOUR, Daily
from testkit.simulated.night import answer, refusal
from testkit.stored import query
from wordslam.delivery.permissions import invite_link

TO_MONDAY_AT_NINE, WEEK = 4 * DAY + 9 * HOUR, 7 * DAY


@pytest.fixture
async def daily(night):
    return Daily(night)


@pytest.fixture
async def role(night, daily):
    role = await new_role(night)
    assert f"<@&{role.id}>" in answer(await daily.settle(champion_role=role))
    return role


async def new_role(night, **permissions):
    """It is the lowest."""
    role = night.guild.create_role("Champion", permissions=discord.Permissions(**permissions))
    await night.env.settle()
    return role


async def change(night, role_id, **changes):
    night.env.backend.edit_role(night.guild.id, role_id, changes)
    await night.env.settle()


def holders(night, role):
    members = night.env.backend.get_guild(night.guild.id).members
    return [p.name for p in night.people if p.id in members and role.id in members[p.id].role_ids]


def announced(night):
    return [s.text.split("👑 ")[1].split("\n")[:2] for s in night.public() if "👑" in s.text]


async def test_mondays_post_names_the_champion_and_the_role_moves(night, daily, role):
    ana, ben, cleo = night.people[:3]
    await daily.settle(daily_channel=night.home)
    await daily.solve(ana, words=2)
    await daily.solve(ben, words=1)
    await night.env.advance_time(TO_MONDAY_AT_NINE - 2 * HOUR)
    assert holders(night, role) == announced(night) == []
    await night.env.advance_time(2 * HOUR)
    assert holders(night, role) == ["Ana"]

    await daily.solve(ben, words=1)
    await daily.solve(cleo, words=1)
    await night.restart()
    await night.env.advance_time(WEEK)
    assert holders(night, role) == ["Ben", "Cleo"]
    await night.env.advance_time(WEEK)
    assert holders(night, role) == []
    assert announced(night) == [
        ["Last week's champion", "**Ana** · 20 points"],
        ["Last week's champions", "**Ben**, **Cleo** · 10 points each"],
    ]


async def test_a_missed_monday_is_made_up_for_a_server_that_plays_only_games(night, daily, role):
    await daily.settle(daily_channel=night.home)
    await night.env.advance_time(WEEK)
    await night.start(rounds=1)
    await night.win_round("blue")
    await night.bots[-1].wiring.close()
    await night.env.advance_time(TO_MONDAY_AT_NINE + DAY)
    await night.restart()
    await night.env.advance_time(DAY)
    assert len(announced(night)) == 1
    assert set(holders(night, role)) == {night.leader["blue"].name, night.guesser("blue").name}


async def test_whoever_has_left_the_server_is_no_champion(night, daily, role):
    ana, ben = night.people[:2]
    await daily.solve(ana, words=2)
    await daily.solve(ben, words=1)
    night.env.backend.remove_member(night.guild.id, ana.id)
    await night.env.advance_time(TO_MONDAY_AT_NINE)
    assert holders(night, role) == ["Ben"]


async def test_another_role_a_reset_and_forget_me_take_it_back(night, daily, role):
    ana, ben = night.people[:2]
    for person in (ana, ben):
        await daily.solve(person, words=1)
    await night.env.advance_time(TO_MONDAY_AT_NINE)
    await daily.settle(champion_role=(other := await new_role(night)))
    assert (holders(night, role), holders(night, other)) == ([], ["Ana", "Ben"])
    await ana.slash(night.home, "wordslam forget-me")
    assert holders(night, other) == ["Ben"]
    await daily.settle(reset="champion-role")
    assert holders(night, other) == query("SELECT * FROM champion_roles") == []


async def test_whoever_had_the_role_from_somebody_else_keeps_it(night, daily, role):
    night.env.backend.add_member_role(night.guild.id, night.host.id, role.id)
    await daily.solve(night.host, words=1)
    await night.env.advance_time(TO_MONDAY_AT_NINE + WEEK)
    assert holders(night, role) == ["Ana"]


async def test_a_role_that_could_not_be_given_is_given_after_a_restart(night, daily, role):
    await daily.solve(night.host, words=1)
    night.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=403)
    await night.env.advance_time(TO_MONDAY_AT_NINE - HOUR / 2)
    assert holders(night, role) == []
    await night.restart()
    await night.env.advance_time(HOUR)
    assert holders(night, role) == ["Ana"]


async def test_a_role_that_has_gained_powers_is_not_given_until_it_loses_them(night, daily, role):
    await daily.solve(night.host, words=1)
    await change(night, role.id, permissions=discord.Permissions(ban_members=True).value)
    await night.env.advance_time(TO_MONDAY_AT_NINE)
    assert holders(night, role) == []
    assert "⚠️ That role has moderators' permissions" in answer(await daily.settle())
    await change(night, role.id, permissions=0)
    await night.env.advance_time(HOUR)
    assert holders(night, role) == ["Ana"]


async def test_a_role_that_the_bot_cannot_give_is_refused_with_the_fix(night, daily):
    async def refused(role):
        return refusal(await daily.settle(champion_role=role))

    assert "Make a new one" in await refused(night.guild.default_role)
    role, own = await new_role(night), night.bots[-1].get_guild(night.guild.id).me.top_role
    await change(night, role.id, position=own.position + 1)
    assert "Drag mine above it" in await refused(role)
    await change(night, own.id, permissions=discord.Permissions.text().value)
    assert "wordslam invite --roles" in await refused(await new_role(night))
    assert "Champion's role: **none**" in answer(await daily.settle())
    asked = invite_link(1, roles=True).partition("permissions=")[2]
    assert discord.Permissions(int(asked)).manage_roles


async def test_nobody_can_hand_out_powers_or_more_than_they_have(night):
    higher = await new_role(night)
    daily = Daily(night)

    async def refused(role):
        return refusal(await daily.settle(champion_role=role))

    assert "below your own" in await refused(higher)
    for power in ("administrator", "manage_messages", "move_members"):
        assert "moderators' permissions" in await refused(await new_role(night, **{power: True}))
    for allowed, why in (("manage_messages", "moderators'"), ("view_channel", "you can't see")):
        role = await new_role(night)
        overwrites = {
            night.guild.default_role: discord.PermissionOverwrite(view_channel=False),
            role: discord.PermissionOverwrite(**{allowed: True}),
        }
        night.guild.create_text_channel("staff", overwrites=overwrites)
        await night.env.settle()
        assert why in await refused(role)
