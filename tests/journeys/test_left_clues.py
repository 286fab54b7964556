"""Clues that members leave for each other."""

import discord
import pytest

from testkit.simulated.daily import DAY, HOUR, Daily
from testkit.simulated.left import LeftClues
from testkit.simulated.night import HIDDEN, answer, refusal
from testkit.stored import query
from wordslam.screens.text import word as word_as_text

THREE_WORDS = b"shulker\nenderman\nredstone"


@pytest.fixture
def left(night):
    return LeftClues(night)


@pytest.fixture
def admin(night):
    return night.with_role("Boss", manage_guild=True)


def points():
    return dict(query("SELECT name, sum(points) FROM left_points GROUP BY user_id"))


def pings(night):
    return [screen.message for screen in night.public() if "your clue" in screen.text]


def reserved(night):
    return night.bots[-1].wiring.services.library.reserved(night.guild.id)


async def restrict(night, channel, nsfw):
    """SimCord has no age restriction, so the bot's cache is changed."""
    await night.env.settle()
    night.env.bot.get_channel(channel.id).nsfw = nsfw


async def age_restricted(night):
    await restrict(night, channel := night.guild.create_text_channel("late"), nsfw=True)
    return LeftClues(night, channel)


async def test_a_clue_is_made_solved_and_revealed_across_restarts(night, left):
    ana, ben, cleo, dev = night.people[:4]
    assert (await left.open(ana)).response.ephemeral
    offered = left.offered(ana)
    assert len(set(offered)) == 3
    await left.press(ana, f"Or: {offered[2].upper()}")
    word = left.word(ana)
    assert word == offered[2]
    await left.type(ana, "yellow")
    await night.restart()
    await ana.slash(night.home, "place", cards="/ food!")
    assert left.word(ana) == word
    await left.press(ana, "Post")
    [post] = left.posts
    assert "Ana left a clue" in post.text
    assert "YELLOW" in post.message.attachments[0].description.upper()

    assert "5 points" in await left.guess(ben, word)
    assert "2 tries" in await left.guess(cleo, "quokka")
    await night.restart()
    assert "3 points" in await left.guess(cleo, word, left.panel(cleo))
    await left.guess(dev, "quokka")
    await night.env.advance_time(DAY - 60)
    assert "3 tried · 2 solved" in left.posts[0].text
    assert word.upper() not in night.said()

    await night.env.advance_time(120)
    await night.restart()
    [revealed] = left.posts
    assert revealed.message.id == post.message.id
    assert f"## {word.upper()}\n✅ Ben, Cleo" in revealed.text
    assert "Guess" not in revealed.buttons
    [ping] = pings(night)
    assert [user.id for user in ping.mentions] == [ana.id]
    assert points() == {"Ana": 2 + 2 + 5, "Ben": 5, "Cleo": 3}
    assert "over" in await left.guess(dev, word, left.panel(dev))
    assert query("SELECT 1 FROM left_tries UNION ALL SELECT 1 FROM left_seen") == []


async def test_solving_is_once_with_three_tries_and_the_letters_after_the_second_miss(night, left):
    ana, ben, cleo = night.people[:3]
    await left.leave(ana, word="ice cream")
    assert "your own" in await left.guess(ana, "ice cream")
    assert "letters" not in await left.guess(ben, "quokka")
    assert "2 tries" in await left.guess(ben, "Quokka!")
    assert "**3 + 5** letters" in await left.guess(ben, "ice cream, tuba, piano, violin")
    assert "It was **ICE CREAM**" in await left.guess(ben, "tuba")
    assert "It was **ICE CREAM**" in await left.guess(ben, "ice cream")
    assert "3 tries" in await left.guess(cleo, "cream")
    assert points() == {}
    assert "quokka" not in str(query("SELECT * FROM left_tries"))
    await night.env.advance_time(DAY + 1)
    assert "Nobody solved it" in night.said()
    assert not pings(night)


async def test_whoever_is_done_is_offered_the_next_clue_that_they_can_see_and_to_make_one(
    night, left
):
    ana, ben = night.people[:2]
    overwrites = {ben: HIDDEN}
    await LeftClues(night, night.guild.create_text_channel("x", overwrites=overwrites)).leave(ana)
    await LeftClues(night, night.guild.create_text_channel("y")).leave(ana, word="lemon")
    await left.guess(ben, await left.leave(ana))
    await left.press(ben, "Next clue")
    assert "5 points" in await left.guess(ben, "lemon", left.panel(ben))
    assert left.panel(ben).buttons == ["Leave a clue"]
    await left.press(ben, "Leave a clue")
    assert {"Type", "Try it", "Post"} <= set(left.panel(ben).buttons)


async def test_a_clue_has_one_to_eight_cards_and_try_it_shows_what_a_bot_would_guess(night, left):
    ana = night.host
    await left.open(ana, word="banana")
    assert "empty" in refusal(await left.press(ana, "Post"))
    await left.type(ana, "yellow food plant long red blue green big sweet")
    assert "8 cards" in refusal(await left.press(ana, "Post"))
    await left.type(ana, "yellow fruit long")
    await left.press(ana, "Try it")
    assert "**banana** ✅" in left.panel(ana).text
    desk = left.panel(ana)
    await left.open(ana)
    await left.press(ana, "Post")
    assert "has been posted" in refusal(await left.press(ana, "Post", desk))
    assert len(left.posts) == 1


async def test_a_drafts_typed_words_become_cards_and_others_can_be_picked_for_them(night, left):
    ana = night.host
    await left.open(ana, word="shulker")
    await left.type(ana, "shulker ocean")
    assert "`SEA`" in left.panel(ana).text
    await left.press(ana, "More")
    [(menu, values)] = left.panel(ana).menus.items()
    other = next(value for value in values if value.split()[1:] not in ([], ["sea"]))
    await ana.select(left.panel(ana).message, [other], custom_id=menu)
    assert f"`{other.split()[1].upper()}`" in left.panel(ana).text
    assert "`SEA`" not in left.panel(ana).text


async def test_the_words_offered_are_first_the_servers_own_without_a_clue(night, left, admin):
    ana, ben = night.people[:2]
    await night.import_pack(admin, "mine", THREE_WORDS + b"\nnether")
    await left.open(ana)
    offered = left.offered(ana)
    assert set(offered) < {"shulker", "enderman", "redstone", "nether"}
    await left.open(ana)
    assert left.offered(ana) == offered
    await left.open(ben)
    assert {left.word(ben), *offered} == {"shulker", "enderman", "redstone", "nether"}
    assert set(left.offered(ben)).isdisjoint(offered)


async def test_an_author_earns_for_five_solvers_and_for_a_words_shortest_clue(night, left):
    ana, ben, cleo, *others = night.people
    await left.leave(ana, "yellow food long", word="banana")
    for person in (cleo, *others):
        await left.guess(person, "banana")
    assert points()["Ana"] == 5 * 2 + 5
    for cards, total in (("yellow food plant", 2), ("yellow food", 2 + 2 + 5)):
        await night.env.advance_time(DAY + 1)
        await left.leave(ben, cards, word="Banana")
        await left.guess(cleo, "banana")
        assert points()["Ben"] == total


async def test_three_clues_may_be_open_and_a_days_first_three_clues_and_five_solves_count(
    night, left
):
    ana, ben, cleo = night.people[:3]
    for _ in range(3):
        await left.guess(ben, await left.leave(ana))
    assert "3 clues open" in refusal(await left.open(ana))
    await left.posts[0].message.delete()
    await night.env.settle()
    await left.guess(ben, await left.leave(ana))
    assert "just for fun" in left.panel(ana).text
    await left.guess(ben, await left.leave(cleo))
    assert "No points" in await left.guess(ben, await left.leave(cleo))
    assert points() == {"Ana": 3 * 7, "Ben": 5 * 5, "Cleo": 2 * 7}
    await night.env.advance_time(DAY + 1)
    await left.guess(ben, await left.leave(ana))
    assert points() == {"Ana": 4 * 7, "Ben": 6 * 5, "Cleo": 2 * 7}


@pytest.mark.parametrize("while_away", [False, True])
async def test_deleting_the_post_withdraws_the_clue(night, left, while_away):
    word = await left.leave(night.host)
    for person in night.people[1:3]:
        await left.guess(person, word)
    if while_away:
        await night.bots[-1].wiring.close()
    await left.posts[0].message.delete()
    await night.restart()
    assert bool(await reserved(night)) == while_away
    await night.env.advance_time(DAY + 1)
    assert not night.public()
    assert not await reserved(night)
    assert not query("SELECT 1 FROM kept_clues")


async def test_an_open_clues_word_is_played_in_no_other_game_a_running_one_included(
    night, left, admin
):
    await night.import_pack(admin, "mine", THREE_WORDS)
    await night.start(2, pack="mine")
    await night.lead_alone()
    in_play = night.word.lower()
    await left.leave(night.leader["blue"], word=in_play)
    assert not left.posts
    await left.leave(night.people[4], word=in_play)
    assert night.word.lower() != in_play
    await left.open(night.people[5], pack="mine")
    assert in_play not in left.offered(night.people[5])


@pytest.mark.parametrize("by", ["game leave", "wordslam forget-me"])
async def test_a_leader_who_leaves_cannot_void_the_round_by_posting_its_word(night, left, by):
    await night.start(6)
    await night.begin_round()
    leader, word = night.leader["blue"], night.word
    await leader.slash(night.home, by)
    await left.leave(leader, word=word)
    assert not left.posts
    await night.guess("orange", word)
    assert night.score == "Blue 0 – 1 Orange"


async def test_try_it_does_not_solve_the_word_of_a_running_game(night, left):
    await night.host.slash(night.home, "dropin")
    secret = night.bots[0].services.tables.at(night.guild.id, night.home.id).game.phase.word
    await left.open(ben := night.people[1], word="shulker")
    await left.type(ben, secret.clue)

    async def bot_guesses():
        await left.press(ben, "Try it")
        return left.panel(ben).text.partition("would guess: ")[2].splitlines()[0].split(", ")

    assert word_as_text(secret.text) not in await bot_guesses()
    await night.host.slash(night.home, "game stop")
    assert word_as_text(secret.text) in await bot_guesses()


async def test_a_bot_player_guesses_no_reserved_or_blocked_word(night, left, admin):
    await left.leave(night.people[1], word="turnip")
    await admin.slash(night.home, "wordslam-admin block", word="Asparagus")
    await night.import_pack(admin, "mine", THREE_WORDS)
    await night.lobby(1, pack="mine", bots=1, skill="sharp")
    await night.press(night.host, "Start")
    await night.lead_alone(place="yellow")
    await night.host.slash(night.home, "place", cards="food plant long")
    said = ""
    for _ in range(6):
        await night.env.advance_time(10)
        said += night.public()[-1].text.lower()
    assert [word in said for word in ("turnip", "asparagus", "celery")] == [False, False, True]


async def test_the_daily_words_avoid_open_clues_and_words_on_desks(night, left, admin):
    words = [f"mob{letter}" for letter in "abcdefg"]
    file = "word,clue\n" + "".join(f"{word},green animal\n" for word in words)
    await night.import_pack(admin, "mine", file.encode())
    daily = Daily(night)
    await daily.settle(pack="mine")
    await night.env.advance_time(12 * HOUR)
    posted = await left.leave(night.host)
    await left.open(night.host)
    await night.env.advance_time(13 * HOUR)
    await daily.open(night.people[1])
    assert {*daily.words, posted, *left.offered(night.host)} == set(words)


async def test_nothing_tells_whether_a_word_is_reserved(night, left):
    ana, ben, cleo = night.people[:3]
    daily = Daily(night)
    await daily.open(cleo)
    await left.leave(cleo, word=daily.words[0])
    await left.leave(ana, "yellow fruit long", word="banana")
    await left.open(ben, word="tuba")
    await left.type(ben, "yellow fruit long")
    await left.press(ben, "Try it")
    assert "would guess" in left.panel(ben).text
    assert "banana" not in left.panel(ben).text.lower()
    await night.env.advance_time(HOUR)
    await left.leave(ben, word="banana")
    assert len(left.posts) == 3
    # The first post names the word, so the second cannot stay open.
    await night.env.advance_time(DAY - HOUR + 1)
    assert ["## BANANA" in post.text for post in left.posts] == [False, True, True]


async def test_whoever_knows_a_reserved_word_cannot_leave_it_as_a_clue(night, left):
    ana, ben, cleo = night.people[:3]
    await (daily := Daily(night)).solve(ana, words=1)
    await left.leave(ana, word="shulker")
    await left.open(ben, word="Shulker")
    desk = left.panel(ben)
    await left.type(ben, "animal")
    await left.guess(ben, "shulker")
    await left.guess(cleo, "creeper")
    assert "still guessing" in refusal(await left.press(ben, "Post", desk))
    for word in (daily.words[0], "shulker"):
        assert "still guessing" in refusal(await left.open(ana, word=word))
    for person, word in ((ana, daily.words[1]), (cleo, "shulker")):
        await left.open(person, word=word)
        assert "Post" in left.panel(person).buttons


async def test_forget_me_gives_no_second_go_and_withdraws_ones_own_clues(night, left):
    ana, ben = night.people[:2]
    await left.leave(ben, word="zebra crossing")
    word = await left.leave(ana)
    await left.guess(ben, word)
    assert "clues that you left" in answer(await ben.slash(night.home, "wordslam forget-me"))
    assert "before you erased" in await left.guess(ben, word)
    assert len(left.posts) == 1
    assert points() == {"Ana": 7}
    for table in ("left_clues", "left_tries", "left_points", "left_drafts"):
        assert not query(f"SELECT 1 FROM {table} WHERE user_id = ?", ben.id)
    await night.env.advance_time(DAY + 1)
    assert "Ben" not in night.said()
    assert not query("SELECT 1 FROM left_seen")


async def test_open_clues_close_after_a_restore(night, left):
    ana, ben = night.people[:2]
    word = await left.leave(ana)
    await left.open(ben)
    query("INSERT INTO restores VALUES (0)")
    await night.restart()
    assert f"## {word.upper()}" in left.posts[0].text
    assert "`/clue`" in refusal(await left.press(ben, "Type"))
    await left.leave(ana)
    await night.restart()
    assert "Guess" in left.posts[-1].buttons


async def test_a_post_or_a_ping_that_arrived_just_before_a_crash_is_not_repeated(night, left):
    word = await left.leave(night.host)
    query("UPDATE left_clues SET message_id = NULL, sending = 1")
    await night.env.advance_time(HOUR)
    await left.guess(night.people[1], word)
    await night.env.advance_time(DAY)
    query("UPDATE left_clues SET stage = 'closing', sending = 1")
    query("INSERT INTO due SELECT NULL, guild_id, 'left_clue', id, 0 FROM left_clues")
    await night.restart()
    assert (len(left.posts), len(pings(night))) == (1, 1)
    assert query("SELECT stage FROM left_clues") == [("revealed",)]


async def test_a_reveal_that_failed_is_tried_again(night, left):
    word = await left.leave(night.host)
    night.env.inject_error("PATCH", "/channels/*/messages/*", status=503)
    await night.env.advance_time(DAY + 120)
    assert f"## {word.upper()}" in night.said()


async def test_adult_words_are_shown_only_where_the_channel_is_age_restricted(night, left):
    ana, ben, cleo = night.people[:3]
    late = await age_restricted(night)
    assert "adults" in refusal(await left.open(ana, pack="midnight-en"))
    word = await late.leave(ana, pack="midnight-en")
    await late.open(cleo, pack="midnight-en")
    assert "adults" in refusal(await cleo.slash(night.home, "place", cards="red"))
    await left.guess(ben, await left.leave(ana))
    assert "Next clue" not in left.panel(ben).buttons

    await restrict(night, late.channel, nsfw=False)
    assert "adults" in await late.guess(ben, word)
    assert "adults" in refusal(await late.press(cleo, "Type"))
    await night.env.advance_time(DAY + 1)
    assert night.said(late.channel) == "-# 🧩 This clue was withdrawn."


async def test_an_own_word_stays_text_and_a_moderator_can_keep_it(night, left, admin):
    ana = night.host
    await left.leave(ana, "green animal / fire!", word="*shulker* @here")
    assert "Ana left a clue for their own word" in left.posts[0].text
    assert "Keep this word" not in left.posts[0].buttons
    await night.env.advance_time(DAY + 1)
    assert "\\*SHULKER\\* @\u200bHERE" in left.posts[0].text
    assert "moderator" in refusal(await left.press(ana, "Keep this word", left.posts[0]))
    assert "now in" in answer(await left.press(admin, "Keep this word", left.posts[0]))
    assert "already" in answer(await left.press(admin, "Keep this word", left.posts[0]))
    ours = await night.bots[-1].wiring.services.library.whole(night.guild.id, "ours", adult=False)
    assert [(w.text, w.clue) for w in ours.words] == [("*shulker* @here", "green animal / fire!")]


async def test_an_own_word_from_an_age_restricted_channel_cannot_be_kept(night):
    late = await age_restricted(night)
    await late.leave(night.host, word="shulker")
    await night.env.advance_time(DAY + 1)
    assert late.posts[0].buttons == ["Leave a clue"]


@pytest.mark.parametrize(
    ("word", "advice"), [("???", "a letter"), ("x" * 61, "60"), ("Yellow", "card itself")]
)
async def test_a_bad_own_word_is_refused(night, left, word, advice):
    assert advice in refusal(await left.open(night.host, word=word))


@pytest.mark.parametrize(
    ("command", "options", "advice"),
    [("block", {"word": "Shulker"}, "blocked"), ("settings", {"own-words": "off"}, "switched")],
)
async def test_an_own_word_that_is_blocked_or_switched_off_is_never_shown(
    night, left, admin, command, options, advice
):
    ana, ben, cleo = night.people[:3]
    await left.leave(ana, word="shulker")
    await left.open(cleo, word="shulker")
    await left.type(cleo, "green")
    await admin.slash(night.home, f"wordslam-admin {command}", **options)
    assert advice in refusal(await left.press(cleo, "Post"))
    assert advice in refusal(await left.open(ana, word="shulker"))
    assert "over" in await left.guess(ben, "shulker")
    await night.env.advance_time(DAY + 1)
    assert night.said() == "-# 🧩 This clue was withdrawn."


async def test_own_words_can_be_reset(night, left):
    daily = Daily(night)
    assert "own words: **off**" in answer(await daily.settle(own_words="off"))
    assert "own words: **off**" in answer(await daily.settle(rounds=5))
    assert "own words: **on**" in answer(await daily.settle(reset="own-words"))


async def test_without_attach_files_the_board_is_text(night):
    everyone = night.guild.default_role
    overwrites = {everyone: discord.PermissionOverwrite(attach_files=False)}
    left = LeftClues(night, night.guild.create_text_channel("plain", overwrites=overwrites))
    await left.leave(night.host, "yellow / food")
    assert not left.posts[0].message.attachments
    assert "YELLOW" in left.posts[0].text


async def test_place_goes_to_the_round_that_one_leads_before_a_draft(night, left):
    for person in night.people[:2]:
        await left.open(person)
    await night.start(2)
    leader = await night.lead_alone()
    await leader.slash(night.home, "place", cards="red")
    assert "RED" in night.said()
    assert "red" not in str(query("SELECT json_extract(draft, '$.cards') FROM left_drafts"))


async def test_the_daily_summary_the_finale_and_the_help_lead_to_it(night, left):
    ana = night.host
    assert "`/clue`" in (await Daily(night).solve(ana)).text
    await left.press(ana, "Solve a clue")
    assert left.panel(ana).buttons == ["Leave a clue"]
    assert "`/clue`" in answer(await ana.slash(night.home, "wordslam help"))
    await night.start(2, rounds=1)
    await night.lead_alone()
    await night.guesser("blue").send(night.home, night.word)
    assert "`/clue`" in night.showing("Rematch").text
    await ana.slash(night.home, "dropin")
    await ana.slash(night.home, "game stop")
    assert "`/clue`" in night.public()[-1].text


async def test_a_draft_is_dropped_after_a_day(night, left):
    await left.open(night.host)
    await night.env.advance_time(DAY + 1)
    assert not query("SELECT 1 FROM left_drafts UNION ALL SELECT 1 FROM due")
