import re
import subprocess
import sys
import zipfile
from itertools import cycle
from pathlib import Path

from wordslam.demo import game
from wordslam.demo.players import Vocabulary
from wordslam.demo.terminal import Terminal
from wordslam.packs import bundled

PROJECT = Path(__file__).parents[2]
SCORE = r"Blue \d – \d Orange"


def test_the_wheel_plays_the_demo_from_another_folder(tmp_path):
    build = [
        sys.executable,
        "-m",
        "hatchling",
        "build",
        "--target",
        "wheel",
        "--directory",
        tmp_path,
    ]
    subprocess.run(build, cwd=PROJECT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(site)
    assert {path.name for path in site.glob("*[!o]")} == {
        "wordslam",
        "wordslam_cogs",
        "wordslam_data",
    }

    # What the wheel's own script does, with the checkout's code off the path.
    script = (
        f"import sys; sys.path = [{str(site)!r}] + [p for p in sys.path if p not in "
        f"{[str(PROJECT / folder) for folder in ('bot', 'cogs', 'data')]}];"
        "from importlib.metadata import distribution;"
        "sys.exit(distribution('wordslam').entry_points['wordslam'].load()())"
    )
    done = subprocess.run(
        [sys.executable, "-c", script],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=60,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("No DISCORD_TOKEN")
    assert re.fullmatch(SCORE, done.stdout.splitlines()[-1])
    assert not (tmp_path / "wordslam.db").exists()


def test_a_person_guesses_and_leads_to_the_end(monkeypatch, capsys):
    vocabulary = Vocabulary(bundled.load("classic-en"))
    moves = cycle(["qqq", "/cards", "chilly", "/undo", "clue", "", "/pass"])
    prompts = []

    def ask(terminal, prompt):
        prompts.append(prompt)
        if prompt == "Your guess":
            return "quokka, wombat"
        move = next(moves)
        return (
            " ".join(vocabulary.explain(prompt.removeprefix("Cards for ")))
            if move == "clue"
            else move
        )

    monkeypatch.setattr(Terminal, "ask", ask)
    game.play(auto=False)
    out = capsys.readouterr().out
    assert {prompt.split()[0] for prompt in prompts} == {"Your", "Cards"}
    assert "qqq: no card" in out
    assert "chilly → COLD" in out
    assert re.fullmatch(SCORE, out.splitlines()[-1])


def test_the_end_of_input_stops_the_demo_on_the_next_step_and_the_score(monkeypatch, capsys):
    def no_more(*_):
        raise EOFError

    monkeypatch.setattr("builtins.input", no_more)
    game.play(auto=False)
    *next_step, score = capsys.readouterr().out.splitlines()[-4:]
    assert "wordslam setup" in "".join(next_step)
    assert score == "Blue 0 – 0 Orange"
