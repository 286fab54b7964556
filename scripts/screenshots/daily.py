"""The daily words, over two days."""

from testkit.simulated.daily import DAY, HOUR, Daily


async def days(camera):
    daily, home = Daily(camera), camera.home
    ana, ben, cleo = camera.people[:3]
    await daily.settle(daily_channel=home)
    await daily.solve(cleo, words=1)

    await daily.open(ana)
    await camera.shot("daily-first", ana)
    await daily.guess(ana, "pizza")
    await daily.guess(ana, daily.words[0])
    await camera.shot("daily-second", ana)
    while len(daily.panel(ana).buttons) < 3:
        await camera.tap(ana, "daily_next_card")
    await camera.shot("daily-tries", ana)
    camera.sheet("daily-playing", "daily-first", "daily-second", "daily-tries")

    await camera.tap(ana, "daily_give_up")
    await camera.tap(ana, "daily_next_card")
    await daily.guess(ana, daily.words[2])
    await camera.tap(ana, "daily_share")
    await camera.shot("daily-shared", ana)
    await camera.env.advance_time(DAY + 9 * HOUR)
    await camera.shot("daily-morning", ben)
    camera.sheet("daily", "daily-tries", "daily-shared", "daily-morning")

    await ben.slash(home, "wordslam leaderboard")
    await camera.shot("daily-leaderboard", ben)
    await ana.slash(home, "wordslam stats")
    await camera.shot("daily-stats", ana)
    await daily.settle(champion_role=camera.guild.create_role("Champion"))
    await camera.shot("daily-settings", camera.admin)
    camera.sheet("daily-records", "daily-leaderboard", "daily-stats", "daily-settings")

    await camera.env.advance_time(3 * DAY)
    await camera.shot("daily-champion", ben)
