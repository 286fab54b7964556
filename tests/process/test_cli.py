import base64
import csv

import discord
import pytest
from yarl import URL

from wordslam import cli
from wordslam.packs import bundled


def run(capsys, *args):
    code = cli.main(args)
    return code, *capsys.readouterr()


def test_pack_words_prints_csv(capsys):
    code, out, _ = run(capsys, "pack", "words", "classic-de")
    header, *rows = csv.reader(out.splitlines())
    assert (code, header) == (0, ["word", "level", "aliases", "clue"])
    assert len(rows) == len(bundled.load("classic-de").words)
    assert {len(row) for row in rows} == {4}


def test_pack_cards_prints_csv(capsys):
    code, out, _ = run(capsys, "pack", "cards", "classic-en")
    lines = out.splitlines()
    assert (code, lines[0], len(lines)) == (0, "kind,word,other_word", 106)
    assert {"subject,food,", "adjective,hot,cold"} <= set(lines)


def test_pack_guess_prints_ten_guesses_for_each_board(capsys):
    code, out, _ = run(capsys, "pack", "guess", "classic-en", "yellow plant food", "hot drink")
    fruit, drinks = (line.split("\t") for line in out.splitlines())
    assert (code, len(fruit), len(drinks)) == (0, 10, 10)
    assert "banana" in fruit
    assert "coffee" in drinks


def test_pack_guess_typed_guesses_at_what_type_would_lay(capsys):
    _, by_cards, _ = run(capsys, "pack", "guess", "classic-en", "big animal in sea")
    typed = "a huge creature in the ocean", "qqq"
    assert run(capsys, "pack", "guess", "classic-en", "--typed", *typed) == (0, by_cards + "\n", "")


@pytest.mark.parametrize(
    ("pack", "advice"), [("classic-en", "“ocean” is not a card"), ("nope", "No pack is called")]
)
def test_pack_guess_prints_nothing_if_a_board_cannot_be_laid(capsys, pack, advice):
    code, out, err = run(capsys, "pack", "guess", pack, "food", "ocean")
    assert (code, out) == (2, "")
    assert advice in err


def test_an_unknown_pack_is_refused_with_those_that_exist(capsys):
    code, out, err = run(capsys, "pack", "words", "nope")
    assert (code, out) == (2, "")
    assert "classic-de, classic-en, classic-es, classic-fr, classic-pt, midnight-de" in err


@pytest.mark.parametrize("for_channels", [False, True])
def test_the_invite_link_asks_for_the_least(capsys, monkeypatch, for_channels):
    first = base64.b64encode(b"1234567890123456789").decode().rstrip("=")
    monkeypatch.setenv("DISCORD_TOKEN", f"{first}.abc.def")
    _, out, _ = run(capsys, "invite", *["--channels"] * for_channels)
    query = URL(out.strip()).query
    assert query["client_id"] == "1234567890123456789"
    assert discord.Permissions(int(query["permissions"])) == discord.Permissions(
        view_channel=True,
        send_messages=True,
        read_message_history=True,
        create_private_threads=True,
        send_messages_in_threads=True,
        manage_messages=True,
        attach_files=True,
        manage_roles=for_channels,
    )


@pytest.mark.parametrize(("token", "advice"), [("", "To get one"), ("secret", "not a bot token")])
def test_an_invite_needs_a_token(capsys, monkeypatch, token, advice):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    code, _, err = run(capsys, "invite")
    assert (code, advice in err) == (2, True)


@pytest.mark.parametrize(("args", "advice"), [((), "To get one"), (("demo",), "extra")])
def test_without_the_demo_extra_the_way_forward_is_named(capsys, monkeypatch, args, advice):
    monkeypatch.setattr(cli, "find_spec", lambda name: None)
    code, _, err = run(capsys, *args)
    assert (code, advice in err) == (2, True)


def test_the_help_names_both_games_and_the_first_step(capsys):
    with pytest.raises(SystemExit):
        cli.main(["--help"])
    shown = " ".join(capsys.readouterr().out.split())
    assert "Word Slam and Split" in shown
    assert "wordslam setup" in shown


@pytest.mark.parametrize(
    ("answers", "chosen"), [([""], "demo"), (["what?", "Setup"], "setup"), (["demo"], "demo")]
)
def test_a_terminal_with_no_token_is_offered_setup_beside_the_demo(monkeypatch, answers, chosen):
    ran, typed = [], iter(answers)
    monkeypatch.setattr(cli, "_is_interactive", lambda: True)
    monkeypatch.setattr("builtins.input", lambda question: next(typed))
    monkeypatch.setattr("wordslam.demo.game.play", lambda auto: ran.append("demo"))
    monkeypatch.setattr("wordslam.process.setup.set_up", lambda: ran.append("setup"))
    assert (cli.main([]), ran) == (0, [chosen])


TOKEN = f"{'M' * 26}.abcdef.{'x' * 38}"


@pytest.mark.parametrize(
    ("file", "text", "advice"),
    [
        (".env.txt", "DISCORD_TOKEN=abc.def", "is in .env.txt"),
        ("env", TOKEN, "named .env exactly"),
        (".env.example", "DISCORD_TOKEN=abc.def", "only a template"),
        (".env", "abc.def.ghi\n", "Line 1 of .env"),
        (".env", f"DISCORD_TOKEN=\n{TOKEN}\n", "Line 2 of .env"),
        (".env", f"TOKEN={TOKEN}", "Line 1 of .env"),
        (".env", f"#DISCORD_TOKEN={TOKEN}", "nothing before it"),
        (".env", f"DISCORD_TOKEN: {TOKEN}", "Line 1 of .env"),
        (".env", f"DISCORD_TOKEN=<{TOKEN}>", "angle brackets"),
    ],
)
def test_a_token_in_the_wrong_place_is_pointed_out_and_not_printed(
    capsys, tmp_path, file, text, advice
):
    (tmp_path / file).write_text(text)
    code, out, err = run(capsys)
    assert (code, out, advice in err) == (2, "", True)
    assert "abc" not in err
