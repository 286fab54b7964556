"""A server's own word packs."""

import discord
import pytest

from testkit.simulated.night import Night, answer, refusal
from tests.packs.files import workbook
from wordslam.demo.reading import Screen
from wordslam.packs import bundled

ANIMALS = ["quokka", "wombat", "numbat", "bilby", "dunnart", "potoroo"]
LIST = "\n".join(ANIMALS).encode()
TABOO = b"No,Guess Word,Banned 1,Banned 2\n1,quokka,smile,island\n2,wombat,burrow,cube"


class Admin:
    def __init__(self, night):
        self.night = night
        self.person = night.with_role("Admin", manage_guild=True)

    async def run(self, command, **options):
        return await self.person.slash(self.night.home, f"wordslam-admin pack-{command}", **options)

    async def add(self, name="ours", data=LIST, **options):
        """The report after Add, or the refusal."""
        result = await self.run("import", name=name, file=("words.txt", data), **options)
        if result.followups or not result.response.components:
            return refusal(result)
        [add, *_] = Screen(result.response.message).buttons
        await self.person.click(result.response.message, label=add)
        return self.sees.text

    async def ask(self, data=TABOO, name="ours"):
        """The message that waits for an answer."""
        result = await self.run("import", name=name, file=("cards.csv", data))
        assert result.response.ephemeral
        return result.response.message

    async def pick(self, message, value):
        [menu] = Screen(message).menus
        return await self.person.select(message, [value], custom_id=menu)

    async def words(self):
        return [line.split(b",")[0].decode() for line in (await self.file()).splitlines()[1:]]

    @property
    def said(self):
        return "\n".join(screen.text for screen in self.night.private(self.person))

    @property
    def sees(self):
        return self.night.private(self.person)[-1]

    async def file(self, command="export", name="ours"):
        result = await self.run(command, name=name)
        reply = (result.followups or [result.response])[-1]
        assert reply.ephemeral
        return await reply.attachments[0].read()

    async def suggested(self, command, option, typed=""):
        found = await self.person.autocomplete(self.night.home, command, option, typed)
        return [choice["value"] for choice in found]


@pytest.fixture
def admin(night):
    return Admin(night)


async def test_an_import_reports_counts_and_lines_but_no_word_and_can_be_played(night, admin):
    rows = [["Word", "Level"], *([word, "green"] for word in [*ANIMALS, "Quokka", "food"])]
    report = await admin.add("Friday Night", workbook(rows))
    for part in ("**friday-night**: 7 words", "dropped: 1 (line 8)", "themselves: 1 (line 9)"):
        assert part in report
    assert not [word for word in [*ANIMALS, "food"] if word in report.lower()]

    await night.restart()
    await night.start(pack="friday-night", rounds=3)
    await night.begin_round()
    assert night.word.lower() in ANIMALS
    await night.guess("blue", night.word.lower())
    assert night.score == "Blue 1 – 0 Orange"


async def test_a_few_words_are_shown_behind_a_spoiler_and_cancel_stores_nothing(admin):
    question = await admin.ask(b"a||b\n" + LIST + b"\nWombat\nthe end")
    before, hidden, after = Screen(question).text.split("||")
    assert hidden == "a\\|\\|b · quokka · numbat · dunnart · the end"
    assert "8 words, English" in before
    assert "dropped: 1 (line 8)" in after
    assert list(Screen(question).buttons) == ["Add", "Cancel"]

    await admin.person.click(question, label="Cancel")
    assert (admin.sees.text, list(admin.sees.buttons)) == ("Nothing was imported.", [])
    assert await admin.suggested("wordslam-admin pack-remove", "name") == []


async def test_add_keeps_a_pack_that_was_made_under_the_name_meanwhile(admin):
    question = await admin.ask(b"kite")
    await admin.add()
    await admin.person.click(question, label="Add")
    assert await admin.words() == [*ANIMALS, "kite"]


async def test_a_table_that_does_not_say_is_asked_about_and_stored_only_once_added(admin):
    question = await admin.ask()
    assert "Column 2, “Guess Word”: e.g. quokka" in Screen(question).text
    assert "Column 4, “Banned 2”: e.g. island" in Screen(question).text
    assert "wombat" not in Screen(question).text
    assert await admin.suggested("wordslam-admin pack-remove", "name") == []

    await admin.pick(question, "3")
    assert "||smile · burrow||" in admin.sees.text
    await admin.pick(question, "2")
    assert "||quokka · wombat||" in admin.sees.text
    assert await admin.suggested("wordslam-admin pack-remove", "name") == []

    await admin.person.click(question, label="Add")
    assert "Imported **ours**: 2 words" in admin.sees.text
    assert not admin.sees.menus
    assert (await admin.file()).splitlines()[1:] == [b"quokka,easy,,", b"wombat,easy,,"]


async def test_after_a_column_that_cannot_be_imported_another_can_be_picked(admin):
    await admin.add()
    before = await admin.file()
    await admin.pick(await admin.ask(b"kite\t" + b"toy " * 20 + b"\noar\ta paddle"), "2")
    again = admin.sees
    assert "the limit is 60" in again.text
    assert await admin.file() == before
    await admin.pick(again.message, "1")
    await admin.person.click(again.message, label="Add")
    assert b"kite" in await admin.file()


async def test_two_open_imports_each_keep_their_file_and_every_cell_can_be_picked(admin):
    grid, cards = await admin.ask(b"kite,oar\nharp,tuba", "grid"), await admin.ask()
    await admin.pick(grid, "0")
    await admin.pick(cards, "2")
    for question in grid, cards:
        await admin.person.click(question, label="Add")
    assert len((await admin.file(name="grid")).splitlines()) == 5
    assert b"quokka" in await admin.file()


async def test_a_pick_after_a_restart_says_to_import_again(night, admin):
    question = await admin.ask()
    await night.restart()
    assert "pack-import` again" in refusal(await admin.pick(question, "2"))


async def test_headings_and_examples_stay_text(admin):
    question = await admin.ask(b"name,@everyone **a**\n[a](b) <@123>,# kite\noar,moon")
    assert "Column 1, “name”: e.g. \\[a\\](b) \\<@\u200b123\\>" in Screen(question).text
    assert "Column 2, “@\u200beveryone \\*\\*a\\*\\*”: e.g. \\# kite" in Screen(question).text


async def test_a_file_that_is_not_unicode_shows_its_special_letters(admin):
    report = await admin.add(data="Gießkanne\nBär".encode("cp1252"))
    assert "read as: ß, ä. If they look wrong, save it as UTF-8" in report


async def test_only_a_good_file_replaces_a_pack(admin):
    await admin.add()
    before = await admin.file()
    refused = await admin.add(data=b"word,level\nkite,easy\noar,**<@123> spicy**")
    assert "line 3, “\\*\\*\\<@\u200b123\\> spicy\\*\\*”" in refused
    assert "**ours** is as it was" in refused
    assert await admin.file() == before


async def test_an_import_under_a_taken_name_stores_nothing_until_add_keeps_both(admin):
    await admin.add()
    question = await admin.ask(b"kite\nQuokka")
    assert all(part in Screen(question).text for part in ("with 6 words", "||kite · Quokka||"))
    assert await admin.words() == ANIMALS
    await admin.person.click(question, label="Add")
    assert await admin.words() == [*ANIMALS, "kite"]
    assert "Added 1 word to **ours**, which now has 7 words" in admin.said


async def test_replace_sends_the_old_pack_and_keeps_its_language(admin):
    await admin.add(language="de")
    before = await admin.file()
    result = await admin.person.click(await admin.ask(b"kite"), label="Replace")
    assert result.followups[0].ephemeral
    assert await result.followups[0].attachments[0].read() == before
    assert "Replaced **ours** (it had 6 words): now 1 word, German" in admin.said
    assert await admin.words() == ["kite"]


async def test_a_pack_is_neither_replaced_nor_removed_until_its_copy_has_arrived(
    admin, monkeypatch
):
    async def failing(*args, **options):
        if options.get("file") or options.get("attachments"):
            raise ConnectionResetError
        return await edit(*args, **options)

    await admin.add()
    question, edit = await admin.ask(b"kite"), discord.Interaction.edit_original_response
    with monkeypatch.context() as patch:
        patch.setattr(discord.Webhook, "send", failing)
        patch.setattr(discord.Interaction, "edit_original_response", failing)
        await admin.person.click(question, label="Replace")
        assert "the pack is as it was" in admin.sees.text
        assert "the pack is as it was" in refusal(await admin.run("remove", name="ours"))
    assert await admin.words() == ANIMALS
    await admin.person.click(question, label="Replace")
    assert await admin.words() == ["kite"]


async def test_a_large_file_is_refused_without_being_fetched(admin, monkeypatch):
    monkeypatch.delattr(discord.Attachment, "read")
    assert "larger than 2 MB" in await admin.add(data=bytes(2 * 2**20 + 1))


async def test_a_failed_download_is_explained(admin, monkeypatch):
    async def fail(attachment):
        raise ConnectionResetError

    monkeypatch.setattr(discord.Attachment, "read", fail)
    assert "Try again" in await admin.add()


async def test_bundled_packs_can_be_copied_but_not_replaced_or_removed(admin):
    assert "comes with the bot" in await admin.add("Midnight-EN")
    assert "comes with the bot" in refusal(await admin.run("remove", name="classic-en"))
    assert "for adults" in refusal(await admin.run("export", name="midnight-en"))
    size = len(bundled.load("classic-de").words)
    assert f"{size:,} words, German" in await admin.add(data=await admin.file(name="classic-de"))


@pytest.mark.parametrize("locale", ["en-GB", "de"])
async def test_fifty_packs_fit_the_list_and_one_more_is_refused(night, admin, locale):
    night.speak(admin.person, locale)
    names = [f"{n:x>32}" for n in range(50)]
    for name in names:
        await admin.add(name)
    assert "50" in await admin.add("one-more")
    assert len(Screen(await admin.ask(LIST, names[0])).buttons) == 3

    listed = await admin.run("list")
    assert listed.response.ephemeral
    assert all(name in answer(listed) for name in [*names, "classic-en"])
    assert "one-more" not in answer(listed)
    assert len(await admin.suggested("slam", "pack")) == 25
    assert await admin.suggested("wordslam-admin pack-remove", "name", "x49") == [names[49]]
    assert "no pack called" in refusal(await night.host.slash(night.home, "slam", pack="x"))


async def test_one_server_never_sees_anothers_packs(night, admin):
    await admin.add("ours")
    other = Admin(Night(night.env, night.bots))
    assert "ours" not in answer(await other.run("list"))
    assert "ours" not in await other.suggested("slam", "pack")
    assert "ours" not in await other.suggested("wordslam-admin pack-export", "name")
    for command in ("export", "remove"):
        assert "no pack called" in refusal(await other.run(command, name="ours"))
    opened = await other.person.slash(other.night.home, "slam", pack="ours")
    assert "no pack called" in refusal(opened)

    assert "Imported" in await other.add("ours", b"kite")
    await other.run("remove", name="ours")
    assert b"quokka" in await admin.file()
    assert await admin.suggested("slam", "pack", "classic-en, ") == ["classic-en, ours"]


async def test_manage_server_is_checked_again(night, admin):
    await admin.add()
    admin.person = night.host
    commands = await night.bots[0].tree.fetch_commands()
    group = discord.utils.get(commands, name="wordslam-admin")
    night.guild.set_command_permissions(group, {night.host: True})
    for command, options in {
        "import": {"name": "ours", "file": ("words.txt", b"kite")},
        "list": {},
        "export": {"name": "ours"},
        "remove": {"name": "ours"},
    }.items():
        assert "Manage Server" in refusal(await admin.run(command, **options))
    assert await admin.suggested("wordslam-admin pack-remove", "name") == []


async def test_removing_a_pack_hands_it_back_and_harms_no_running_game(night, admin):
    await admin.add()
    exported = await admin.file()
    await night.start(pack="ours", rounds=3)
    assert await admin.file("remove") == exported
    await night.win_round("blue")
    await night.win_round("orange")
    assert night.score == "Blue 1 – 1 Orange"


async def test_a_lobby_is_told_that_its_pack_is_gone_and_the_default_lets_go_of_it(night, admin):
    await admin.add()
    await admin.person.slash(night.home, "wordslam-admin settings", pack="ours")
    await night.lobby()
    assert "default packs" in answer(await admin.run("remove", name="ours"))
    assert "no pack called “ours”" in refusal(await night.press(night.host, "Start"))

    await night.host.slash(night.home, "game stop")
    await night.host.slash(night.home, "slam")
    assert "classic-en" in night.showing("Start").text


async def test_a_german_host_gets_german_replies_and_a_file_for_german_excel(night, admin):
    night.speak(admin.person, "de")
    assert "importiert: 2 Wörter, Deutsch" in await admin.add(data=b"Quokka\nBilby", language="de")
    assert "Zeile 2" in await admin.add(data=b"Wort;Stufe\nQuokka;scharf")
    exported = await admin.file()
    assert b"Quokka;easy;;" in exported
    await admin.add("copy", exported)
    assert await admin.file(name="copy") == exported


async def test_a_small_pack_shortens_the_game_and_its_words_stay_text(night, admin):
    await admin.add(data=b"word,level\n[a](b) **c** @everyone,easy")
    await night.lobby(pack="ours")
    assert "1 round" in night.showing("Start").text
    await night.press(night.host, "Start")
    await night.begin_round()
    await night.guess("blue", "a b c everyone")
    assert night.score == "Blue 1 – 0 Orange"
    assert "\\[A\\](B) \\*\\*C\\*\\* @\N{ZERO WIDTH SPACE}EVERYONE" in night.said()
    assert "**C**" not in night.said()
