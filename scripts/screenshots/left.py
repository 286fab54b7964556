"""A left clue: made, solved, and revealed a day later."""

from testkit.simulated.daily import DAY
from wordslam.clues.notation import reference
from wordslam.packs import bundled


async def clue(camera):
    home, (ana, ben, cleo, dev) = camera.home, camera.people[:4]
    words = bundled.load(bundled.classic(camera.language)).words

    async def guess(person, text):
        await person.submit_modal(await camera.tap(person, "left_guess"), {"guess": text})

    await ana.slash(home, "clue")
    await camera.shot("clue-offered", ana)
    heading = camera.private(ana)[-1].text.partition("\n")[0]
    word = next(word for word in words if heading == f"# {word.text.upper()}")
    cards = " ".join(reference(word.clue).words[:5])
    await ana.submit_modal(await camera.tap(ana, "type"), {"board": cards})
    await camera.tap(ana, "left_try")
    await camera.shot("clue-desk", ana)
    await camera.tap(ana, "left_post")
    await camera.shot("clue-posted", ana)
    camera.sheet("clue-making", "clue-offered", "clue-desk", "clue-posted")

    await guess(cleo, word.text)
    await guess(dev, "pizza")
    for text in ("pizza", "tuba"):
        await guess(ben, text)
    await camera.shot("clue-solving", ben)
    await guess(ben, word.text)
    await camera.shot("clue-solved", ben)
    await camera.env.advance_time(DAY + 1)
    await camera.shot("clue-revealed", camera.people[4])
    camera.sheet("clue-solvers", "clue-solving", "clue-solved", "clue-revealed")
    camera.sheet("clue", "clue-desk", "clue-solving", "clue-revealed")
