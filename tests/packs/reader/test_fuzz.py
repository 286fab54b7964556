"""Any bytes give a pack within the limits, a question that can be answered, or a named refusal."""

import json
import random
from collections import Counter

from tests.packs.files import BODY, HEADER, table
from wordslam.errors import Refusal
from wordslam.packs import export
from wordslam.packs.limits import MOST_ALIASES
from wordslam.packs.reader.choosing import EVERY_CELL, WHOLE_LINES, ColumnQuestion
from wordslam.packs.reader.reading import read
from wordslam.screens import importing as screens
from wordslam.screens.text import advice
from wordslam.steps import at_once
from wordslam.words.lists import LONGEST_WORD

SEED = 1
FILES = 1500
STARTS = [
    "",
    table([HEADER, *BODY]),
    table(BODY, delimiter=";"),
    "Our words\n\n1. kite\n2. oar\nExpert:\n- irony, moon",
    "Easy\n1. **kite** - a toy\n2. oar - a paddle\n\nHard\n3. irony - wit",
    "No,Guess word,Banned 1,Banned 2\n1,kite,string,wind\n2,oar,boat,row",
    "#separator:tab\n#guid column:1\n#columns:a\tb\tc\nx\t<b>kite</b>\ta toy\ny\toar\ta paddle",
    json.dumps([{"word": "kite", "aliases": ["glider"], "level": 2}, {"word": "oar"}], indent=1),
    json.dumps({"Toys": ["kite", "top"], "Boats": {"oar": [1, None]}, "More": [{"a": "b"}, []]}),
]
PIECES = [
    *("word", "level", "clue", "aliases", "easy", "red", "kite", "food", "1", "2", "²", "ä", "\0"),
    *("&amp;", "&#0;", "&#xD800;", "\\ud800", "Q:", "null", "[]", "{}", '""', "sep=", "x" * 61),
    *",;\t|\n\n\r\"'#:-=?[]{}<> \xa0\u2028",
]


def damaged(rng):
    text = rng.choice(STARTS)
    for _ in range(rng.randrange(1, 4 if text else 30)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(PIECES) + text[at + rng.choice([0, 0, 1, 4, 20]) :]
    data = text.encode(rng.choice(["utf-8"] * 6 + ["utf-16", "cp1252"]), errors="replace")
    if rng.random() < 0.1:
        at = rng.randrange(len(data) + 1)
        data = data[:at] + rng.randbytes(rng.randrange(1, 30)) + data[at:]
    return data


def outcome(data, column=None):
    try:
        found = read(data, column=column)
    except Refusal as refusal:
        advice(refusal)  # Fails unless the refusal has a line of the locale, with its details.
        return "refusal"
    if isinstance(found, ColumnQuestion):
        assert column is None
        screens.ask(screens.ImportDraft(1, "ours", columns=found))
        for answer in {EVERY_CELL, WHOLE_LINES, found.fallback, found.choices[-1].column}:
            outcome(data, answer)
        return "question"
    assert found.words
    for word in found.words:
        assert len(word.aliases) <= MOST_ALIASES
        assert all(0 < len(text) <= LONGEST_WORD for text in (word.text, *word.aliases))
    assert read(at_once(export.as_file(found.words)), found.language).words == found.words
    assert screens.imported("ours", found, None).encode()
    return "pack"


def test_any_bytes_give_a_pack_a_question_or_a_named_refusal():
    rng = random.Random(SEED)
    outcomes = Counter()
    for data in (damaged(rng) for _ in range(FILES)):
        try:
            outcomes[outcome(data, rng.choice([None] * 6 + [EVERY_CELL, 1, 2]))] += 1
        except Exception as error:
            error.add_note(f"The file: {data!r}")
            raise
    assert all(outcomes[kind] > FILES / 20 for kind in ("pack", "question", "refusal"))
