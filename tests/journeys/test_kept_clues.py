"""What members have solved becomes the server's stock of clues."""

import csv

import pytest

from testkit.simulated.daily import DAY, HOUR, Daily
from testkit.simulated.left import LeftClues
from testkit.simulated.night import answer, refusal
from testkit.stored import query
from wordslam.clues.notation import reference


@pytest.fixture
async def daily(night):
    return Daily(night)


async def keep(night, cards, word="shulker", solvers=2, left=None):
    left = left or LeftClues(night)
    await left.leave(night.host, cards, word=word)
    for person in night.people[1 : 1 + solvers]:
        await left.guess(person, word)
    await night.env.advance_time(DAY + 1)


def kept():
    return {clue for (clue,) in query("SELECT clue FROM kept_clues")}


async def drop_in(night, guess=None):
    """A run of the pack's one word. Gives the clue that the bot laid."""
    await night.host.slash(night.home, "dropin", pack="mine")
    await night.env.advance_time(50)
    cards = " ".join([screen for screen in night.public() if screen.cards][-1].cards)
    if guess:
        await night.people[1].send(night.home, guess)
    await night.env.advance_time(HOUR)
    return cards


async def test_a_clue_that_two_solved_is_kept_up_to_five_a_word(night):
    await keep(night, "red", solvers=1)
    assert not kept()
    await keep(night, "box monster jump", solvers=3)
    for cards in ("box monster hit", "box", "jump", "monster", "box monster throw"):
        await keep(night, cards)
    assert kept() == {"box monster jump", "box", "jump", "monster", "box monster throw"}


async def test_clues_take_turns_with_the_packs_own_the_least_recently_used_first(night, daily):
    await night.import_pack(daily.admin, "mine", b"word,clue\nshulker,red box")
    await keep(night, "box monster")
    await keep(night, "box jump")
    laid = [await drop_in(night, "shulker") for _ in range(4)]
    assert laid == ["red box", "box monster", "box jump", "red box"]


async def test_one_that_nobody_solves_twice_running_is_dropped(night, daily):
    await night.import_pack(daily.admin, "mine", b"shulker")
    await keep(night, "box monster")
    for guess in (None, "shulker", None):
        await drop_in(night, guess)
    assert kept()
    await drop_in(night)
    assert "`/clue`" in refusal(await night.host.slash(night.home, "dropin", pack="mine"))


@pytest.mark.parametrize(("plays", "failures"), [("solve", 0), ("open", 1), ("give_up", None)])
async def test_a_daily_word_that_was_played_and_not_solved_counts_against_its_clue(
    night, daily, plays, failures
):
    await night.import_pack(daily.admin, "mine", b"shulker")
    await daily.settle(pack="mine")
    await keep(night, "box monster")
    query("UPDATE kept_clues SET failures = 1")
    await night.env.advance_time(DAY)
    await daily.open(night.host)
    assert "shulker" in daily.words
    for _ in range(3 if plays == "give_up" else 1):
        await getattr(daily, plays)(night.host)
    await night.env.advance_time(3 * DAY)
    assert query("SELECT max(failures) FROM kept_clues") == [(failures,)]


@pytest.mark.parametrize(
    ("file", "cards", "is_kept"),
    [
        (b"shulker", "food box jump", True),
        (b"shulker", "food box", False),
        (b"word,clue\nshulker,red box", "food box jump", False),
    ],
)
async def test_a_winning_board_of_three_cards_is_kept_for_a_word_that_has_no_clue(
    night, daily, file, cards, is_kept
):
    await night.import_pack(daily.admin, "mine", file)
    await night.start(2, pack="mine")
    leader = await night.lead_alone()
    await leader.slash(night.home, "place", cards=cards.removeprefix("food"))
    await night.guesser("blue").send(night.home, "shulker")
    assert kept() == ({cards} if is_kept else set())


async def test_a_clue_made_for_adults_is_not_kept_into_other_play(night, daily):
    await night.import_pack(daily.admin, "mine", b"shulker")
    late = night.guild.create_text_channel("late")
    await night.env.settle()
    night.env.bot.get_channel(late.id).nsfw = True
    await keep(night, "box monster", left=LeftClues(night, late))
    library = night.bots[-1].services.library
    for names, clue in ((["mine"], ""), (["mine", "midnight-en"], "box monster")):
        assert (await library.choose(night.guild.id, names, adult=True)).words[0].clue == clue


async def test_an_admin_counts_exports_and_removes_kept_clues(night, daily):
    async def admin(command, **options):
        return await daily.admin.slash(night.home, f"wordslam-admin {command}", **options)

    await night.import_pack(daily.admin, "mine", b"word,clue\nshulker,\nghast,white fly\nelytra,")
    await keep(night, "box")
    await keep(night, "box / monster!", solvers=3)
    await keep(night, "fire", word="ghast")
    assert "3 words · English · 2 with a clue" in answer(await admin("pack-list"))
    [file] = (await admin("pack-export", name="mine")).response.message.attachments
    rows = csv.DictReader((await file.read()).decode("utf-8-sig").splitlines())
    assert [row["clue"] for row in rows] == ["box / monster!", "white fly", ""]
    assert "The 2 kept clues" in answer(await admin("clue-remove", word="Shulker"))
    assert "no clue" in answer(await admin("clue-remove", word="shulker"))
    assert kept() == {"fire"}


async def test_a_mix_deals_from_each_pack_that_has_a_clue(night, daily):
    await night.import_pack(daily.admin, "mine", b"shulker\nghast\nelytra")
    await night.import_pack(daily.admin, "theirs", b"word,clue\nghast,white fly\nallay,blue fly")
    await keep(night, "box monster")
    await night.host.slash(night.home, "dropin", pack="mine, theirs")
    await night.env.advance_time(4 * 60)
    assert all(word in night.said() for word in ("SHULKER", "GHAST", "ALLAY"))
    assert "ELYTRA" not in night.said()


async def test_five_members_who_never_meet_take_a_pack_with_no_clues_into_the_daily_words(
    night, daily
):
    """Each visits once a day. They leave a clue every third day, and solve what is open."""
    left, members = LeftClues(night), night.people[:5]
    deck = ["box", "monster", "jump", "red", "blue", "stone", "fire", "fly"]
    boards = [f"{first} {second}" for first in deck for second in deck if first != second]
    clues = {f"mob{a}{b}": boards.pop() for a in "aeiou" for b in "bcdfghkl"}
    by_cards = {cards: word for word, cards in clues.items()}
    await night.import_pack(daily.admin, "mine", "\n".join(clues).encode())
    assert "`/clue`" in answer(await daily.settle(pack="mine", daily_channel=night.home))

    from_the_pack = []
    for day in range(14):
        for number, member in enumerate(members):
            await daily.wait_until(9 + 3 * number)
            plays = number == 0 or day == 0
            way_in = await daily.solve(member) if plays else night.showing("Solve a clue")
            await left.press(member, "Solve a clue", way_in)
            while "Guess" in (panel := left.panel(member)).buttons:
                await left.guess(member, by_cards[" ".join(panel.cards)], panel)
                if "Next clue" in left.panel(member).buttons:
                    await left.press(member, "Next clue")
            if (day + number) % 3 == 0:
                await left.press(member, "Leave a clue")
                await left.type(member, clues[left.word(member)])
                await left.press(member, "Post")
        from_the_pack.append(sum(word in clues for word in daily.words))

    assert from_the_pack[0] == 0
    # The classic pack still fills up where all that are yet to come have only just been named.
    assert all(from_the_pack[-7:])
    assert 3 in from_the_pack[-7:]
    assert len(kept()) >= 20
    assert all(" ".join(reference(clue).words) in by_cards for clue in kept())
    assert "that members left are open" in night.said()
    assert "too few clues" not in answer(await daily.settle(pack="mine"))
    assert query("SELECT count(DISTINCT user_id) FROM left_points") == [(5,)]
