"""Split, from the lobby to the winner."""

from testkit.simulated.simulator import holding_short_timers
from wordslam.games.split.settings import COUNT_SECONDS, PICK_SECONDS
from wordslam.games.split.state import Picking
from wordslam.packs import bundled
from wordslam.screens.languages import locale

_CLUES = {
    "en": ("you all know this one", "I saw one on holiday", "no, try again"),
    "de": ("das kennt ihr alle", "gab es bei uns im Urlaub", "nein, noch mal"),
}


async def game(camera):
    with holding_short_timers():
        await _write(camera)
        for _ in range(7):
            await _win_round(camera)
        await _spoken_round(camera)
        await _typed_round(camera)
        await _break(camera)
        while not camera.game.ending:
            await _win_round(camera)
    await camera.shot("split-winner", camera.host)
    camera.sheet("split-after", "split-skip", "split-paused", "split-status", "split-winner")
    camera.sheet("split", "split-result", "split-hand", "split-describing")


async def twelve(camera):
    host = camera.host
    names = ("Ivo", "Jun", "Kira", "Lou")
    camera.people += [camera.guild.add_member(camera.env.create_user(name)) for name in names]
    await camera.gather("split", 12)
    await camera.shot("twelve-lobby", host)
    await camera.tap(host, "start")
    await camera.tap(host, "fill")
    await camera.tap(host, "conditions")
    await camera.shot("twelve-conditions", host)
    await camera.tap(host, "begin")
    with holding_short_timers():
        for _ in range(18):
            await _win_round(camera)
        await camera.shot("twelve-call", camera.those(camera.game.guessers)[0])
        first, _ = await _get_ready(camera)
    await camera.shot("twelve-describing", first)
    guesser = camera.those(camera.game.guessers)[0]
    await camera.tap(guesser, "open")
    await camera.shot("twelve-hand", guesser)
    camera.sheet(
        "split-twelve",
        *(f"twelve-{name}" for name in ("lobby", "conditions", "call", "describing", "hand")),
    )


async def _write(camera):
    host = camera.host
    await camera.gather("split", 5, length="quick")
    await camera.shot("split-lobby", host)
    await camera.tap(host, "start")
    await camera.tap(host, "open")
    await camera.shot("split-start", host)
    form = await camera.tap(host, "write")
    await camera.shot("split-form", host, target=form)
    words = [word.text for word in bundled.load(f"classic-{camera.language}").words[:4]]
    await host.submit_modal(form, {"words": " ".join(words)})
    await camera.shot("split-spaces", host)
    await _press(camera, host, camera.private(host)[-1].buttons[0])
    await host.submit_modal(await camera.tap(host, "write"), {"words": "???"})
    await camera.tap(host, "fill")
    await camera.shot("split-slips", host)
    await camera.tap(host, "open")
    await camera.tap(host, "conditions")
    lines = locale(camera.language)
    for colour in ("red", "blue", "green"):
        label = f"{lines['colour_symbol'][colour]}\N{NO-BREAK SPACE}{lines['colour'][colour]}"
        await _press(camera, host, label)
    await camera.shot("split-conditions", host)
    await camera.tap(host, "begin")
    camera.sheet(
        "split-before",
        *(f"split-{name}" for name in ("lobby", "start", "form", "spaces", "slips", "conditions")),
    )


async def _spoken_round(camera):
    first, second = camera.those(camera.game.describers)
    await camera.tap(second, "open")
    await camera.shot("split-word", second)
    await camera.tap(second, "ready")
    await camera.env.advance_time(1)
    await camera.shot("split-count", first)
    await camera.env.advance_time(COUNT_SECONDS + 10)
    await camera.tap(second, "said_it")
    await camera.shot("split-who", second)
    guesser = camera.those(camera.game.guessers)[0]
    await _press(camera, second, guesser.name)
    await camera.shot("split-pick", second)
    await camera.env.advance_time(PICK_SECONDS)
    await camera.shot("split-result", guesser)
    camera.sheet(
        "split-spoken", *(f"split-{name}" for name in ("word", "count", "who", "pick", "result"))
    )


async def _typed_round(camera):
    home, (one, two, three) = camera.home, _CLUES.get(camera.language, ("mmm", "ok, ok", "hm?"))
    first, second = await _get_ready(camera)
    guesser = camera.those(camera.game.guessers)[0]
    await first.send(home, one)
    await second.slash(home, "say", text=two)
    await guesser.send(home, "pizza?")
    await first.send(home, three)
    await camera.env.advance_time(60)
    await camera.shot("split-describing", first)
    await camera.tap(guesser, "open")
    await camera.shot("split-hand", guesser)
    for _ in range(2):
        await second.send(home, "🦄🌈")
    await camera.shot("split-foul", second)
    await camera.host.slash(home, "game undo")
    await camera.env.advance_time(30)
    await camera.shot("split-time-up", guesser)
    camera.sheet("split-typed", "split-describing", "split-hand", "split-foul", "split-time-up")


async def _break(camera):
    host, guesser = camera.host, camera.those(camera.game.guessers)[0]
    await camera.env.advance_time(60)
    await camera.shot("split-skip", guesser)
    await camera.tap(guesser, "skip_leader")
    await camera.tap(guesser, "show_more")
    await camera.tap(guesser, "pause")
    await camera.shot("split-paused", guesser)
    await host.slash(camera.home, "game status")
    await camera.shot("split-status", host)
    await camera.tap(host, "resume")


async def _press(camera, person, label):
    """A button on this person's panel that has no line in the locale."""
    await person.click(camera.private(person)[-1].message, label=label)


async def _get_ready(camera):
    for describer in camera.those(d for d in camera.game.describers if not d.ready):
        await camera.tap(describer, "open")
        await camera.tap(describer, "ready")
    await camera.env.advance_time(COUNT_SECONDS)
    return camera.those(camera.game.describers)


async def _win_round(camera):
    await _get_ready(camera)
    await camera.env.advance_time(10)
    game = camera.game
    guesser = camera.those(game.guessers)[game.round % 3]
    await guesser.send(camera.home, game.describers[0].card.text.lower())
    if isinstance(camera.game.phase, Picking):
        await camera.env.advance_time(PICK_SECONDS)
