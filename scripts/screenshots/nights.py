"""A game night in a voice call's chat, from tying its event to a hang-up."""

from datetime import timedelta

_ACTIVE = 2


async def in_a_call(camera):
    env, guild, admin, host = camera.env, camera.guild, camera.admin, camera.host
    camera.home = home = guild.create_voice_channel("Lounge")
    start = (env.now() + timedelta(days=1, hours=20)).isoformat()
    friday, quiz = (
        guild.create_scheduled_event(name, start_time=start, channel=home)
        for name in ("Friday Word Slam", "Office quiz")
    )
    for event in (friday, quiz):
        await env.settle()
        await admin.slash(home, "wordslam-admin night", event=str(event.id))
    env.backend.delete_scheduled_event(guild.id, quiz.id)
    await env.settle()
    await admin.slash(home, "wordslam-admin night")
    await camera.shot("night-list", admin)

    for person in camera.people[:6]:
        await person.subscribe_event(friday)
        await person.join_voice(home)
    env.backend.edit_scheduled_event(guild.id, friday.id, {"status": _ACTIVE})
    await env.settle()
    await camera.shot("night-open", host)
    await camera.tap(host, "seat_call")
    await camera.shot("night-seated", host)
    await camera.tap(host, "start")
    await camera.those(camera.game.roster.leaders)[0].leave_voice()
    await camera.shot("night-hung-up", host)
    camera.sheet("night", "night-list", "night-open", "night-seated", "night-hung-up")
