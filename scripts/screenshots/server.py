"""The commands that belong to no game."""

from wordslam.screens.help import Topic
from wordslam.screens.languages import locale


async def commands(camera):
    host, admin, home = camera.host, camera.admin, camera.home
    await host.slash(home, "wordslam help")
    for topic in Topic:
        tab = locale(camera.language)["topic"][topic]
        await host.click(camera.private(host)[-1].message, label=tab)
        await camera.shot(f"help-{topic}", host)
    camera.sheet("help", *(f"help-{topic}" for topic in Topic))

    await camera.gather("slam", 3, rounds=2)
    await camera.tap(host, "start")
    while not camera.game.ending:
        [leader] = camera.those(camera.game.roster.leaders)
        for button in ("open", "ready"):
            await camera.tap(leader, button)
        await leader.slash(home, "place", cards=camera.game.deck.words[0])
        await camera.env.advance_time(12)
        await camera.those(camera.game.roster.guessers)[0].send(home, camera.game.phase.word.text)
    for name in ("stats", "leaderboard", "forget-me"):
        await host.slash(home, f"wordslam {name}")
        await camera.shot(name, host)
    camera.sheet("records", "stats", "leaderboard", "forget-me")

    for name in ("check", "settings", "pack-list"):
        await admin.slash(home, f"wordslam-admin {name}")
        await camera.shot(name, admin)
    camera.sheet("admin", "check", "settings", "pack-list")
