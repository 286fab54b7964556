import json
import logging
import re
import sqlite3
from contextlib import closing

import pytest

from testkit.simulated.night import Night, answer
from wordslam.clues.cards import Level, Pack, Word
from wordslam.packs import bundled

HOSTILE = [
    "@everyone @here <@1> <@&2> <#3> <t:1:R> </slam:4>",
    "[click](https://example.com) discord.gg/abc",
    "  # big\n- list\n1. one\n> quote\n-# small",
    "**b** __u__ ~~s~~ ||spoiler|| `code` \\",
    "\u202egnorw\u200b",
]


@pytest.fixture
def odd_words(monkeypatch):
    """Words that cannot turn up in the bot's own wording by chance."""
    words = tuple(
        Word(f"xylo{a}{b}q", Level.BEGINNER, (f"xylo{a}{b}z",), "food")
        for a in "abcdefghij"
        for b in "abcdefghij"
    )
    pack = Pack(words, bundled.load("classic-en").deck)
    monkeypatch.setattr(bundled, "load", lambda name: pack)


@pytest.mark.usefixtures("odd_words")
async def test_until_the_round_ends_its_word_is_on_its_leaders_panels_alone(night, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.INFO, "discord")
    await night.start(6)
    await night.begin_round()
    blue, word = night.leader["blue"], night.word
    offered = []
    for person in night.people:
        await person.slash(night.home, "card")
        await person.slash(night.home, "game status")
        offered += await person.autocomplete(night.home, "place", "cards", word[:5])
    await blue.slash(night.home, "place", cards=word)
    await blue.slash(night.room("blue"), "guess", text=word)
    await night.guess("orange", "pizza")
    await night.on_panel(blue, "60 s")
    await night.on_panel(blue, "Edit")
    await night.restart()

    assert offered == []
    assert "xylo" not in caplog.text.lower()
    custom_ids = re.findall(
        r'"custom_id": "[^"]*"', json.dumps([r.json for r in night.env.http_requests])
    )
    assert custom_ids
    assert "xylo" not in "".join(custom_ids)
    for channel in (night.home, night.room("blue"), night.room("orange")):
        assert "xylo" not in night.said(channel).lower()
        for person in filter(lambda p: night.can_see(p, channel), night.people):
            for screen in night.private(person, channel):
                assert ("xylo" in screen.text.lower()) == (screen.secret is not None)
                assert screen.secret is None or person in night.leader.values()


async def test_overheard_guesses_write_nothing(night, tmp_path):
    await night.start()
    await night.begin_round()
    with closing(sqlite3.connect(tmp_path / "wordslam.db")) as db:
        version = db.execute("PRAGMA data_version").fetchone()
        await night.guess("blue", "quokka")
        assert db.execute("PRAGMA data_version").fetchone() == version
        await night.pick(night.leader["blue"], "yellow")
        assert db.execute("PRAGMA data_version").fetchone() != version
        assert "quokka" not in "".join(db.iterdump())


async def test_players_text_and_names_stay_text(night):
    night = Night(night.env, night.bots, night.guild, "rowdy", [text[:32] for text in HOSTILE[:4]])
    await night.start(rounds=1)
    await night.begin_round()
    shown = []
    for text in HOSTILE:
        await night.guess("blue", text)
        shown.append(night.board("orange").text.partition("guessed: ")[2])
        echo = await night.guesser("orange").slash(night.room("orange"), "guess", text=text)
        shown.append(answer(echo).removeprefix("**").replace(":** ", " ", 1))
        await night.env.advance_time(6)
    await night.guess("blue", night.word)
    shown.append(re.search(r"\*\*(.*)\*\* guessed it", night.showing("Wrong call").text)[1])

    assert all(shown)
    unescaped = re.sub(r"\\.|@\u200b", "", "".join(shown))
    assert not re.search(r"[@<>#\[\]/:*_~|`\\\n\u202e\u200b]", unescaped)
    for channel in (night.home, night.room("blue"), night.room("orange")):
        assert "example.com" not in night.said(channel)
        assert not any(s.message.mention_everyone for s in night.public(channel))


async def test_only_those_whose_turn_it_is_are_pinged(night):
    await night.start(6)
    await night.open_cards()
    blue, orange = night.leader.values()
    await night.on_panel(blue, "Ready")
    await night.env.advance_time(65)
    sent = [
        r for r in night.env.http_requests if r.method == "POST" and r.path.endswith("/messages")
    ]
    assert all(request.json["allowed_mentions"]["parse"] == [] for request in sent)
    pinged = [request.json["allowed_mentions"].get("users") for request in sent]
    assert list(filter(None, pinged)) == [[blue.id, orange.id], [orange.id]]


async def test_a_leaders_message_is_deleted_and_the_word_in_it_loses_the_card(night):
    await night.start()
    await night.begin_round()
    leader, room = night.leader["blue"], night.room("blue")
    await leader.send(room, "psst, qqq")
    assert all(message.author.bot for message in room.history())
    assert f"{leader.mention}, leaders explain with cards alone" in night.said(room)
    await leader.send(room, f"come on, {night.word.lower()} obviously")
    assert "gave the word away" in night.said()
    assert night.score == "Blue 0 – 1 Orange"


async def test_edits_bots_spectators_and_the_home_channel_never_score(night):
    await night.map_channels()
    await night.start()
    await night.begin_round()
    word, room = night.word, night.room("blue")
    await night.guesser("blue").edit(await night.guess("blue", "zzz"), word)
    await night.people[7].send(room, word)
    await night.guild.create_webhook(room).send(word)
    await night.guesser("blue").send(night.home, word)
    assert "guessed it" not in night.said()
    await night.guess("blue", word)
    assert night.score == "Blue 1 – 0 Orange"
