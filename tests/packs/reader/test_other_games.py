"""Tables that were made for something else: Taboo, flashcards, Anki and quizzes."""

import pytest

from tests.packs.files import flaw, read, table, texts, workbook
from wordslam.clues.cards import Level, Word
from wordslam.packs.problems import FileWarning, PackProblem
from wordslam.packs.reader.choosing import EVERY_CELL, Choice, ColumnQuestion

CARDS = [["kite", "string", "wind"], ["oar", "boat", "row"], ["harp", "angel", "pluck"]]
WORDS = ["kite", "oar", "harp"]


@pytest.mark.parametrize("separator", ",;\t|")
def test_a_table_with_no_header_is_asked_about(separator):
    text = table(CARDS, delimiter=separator)
    assert read(text).choices == (
        Choice(1, "", "kite"),
        Choice(2, "", "string"),
        Choice(3, "", "wind"),
    )
    assert texts(text, column=1) == WORDS
    assert read(text, column=1).warnings == {FileWarning.NO_HEADER: [1]}
    assert texts(text, column=EVERY_CELL) == [cell for card in CARDS for cell in card]


def test_a_sheet_is_asked_about_too():
    data = workbook([["Our cards"], [], *CARDS])
    assert read(data).choices[0] == Choice(1, "", "kite")
    assert texts(data, column=1) == WORDS


@pytest.mark.parametrize(
    "header",
    [
        ["Guess word", "Don't say", "Banned"],
        ["Front", "Back", "Tags"],
        ["Gesucht", "Nicht 1", "Nicht 2"],
    ],
)
def test_an_unknown_header_is_shown_and_is_no_word(header):
    text = table([header, *CARDS])
    assert read(text).choices[0] == Choice(1, header[0], "kite")
    assert texts(text, column=1) == WORDS
    assert len(texts(text, column=EVERY_CELL)) == 9


def test_row_numbers_are_not_offered_but_count_as_a_column():
    text = table([["#", "Motif", "Avoid"], *([n, *card[:2]] for n, card in enumerate(CARDS, 1))])
    assert read(text) == ColumnQuestion(
        (Choice(2, "Motif", "kite"), Choice(3, "Avoid", "string")), 2, has_lines=True
    )
    assert texts(text, column=2) == WORDS


@pytest.mark.parametrize(
    "text",
    [
        "kite,string|wind\noar,boat|row\nharp,angel|pluck",
        "kite,easy,string,wind\noar,easy,boat,row\nharp,easy,angel,pluck",
        "kite,string,wind\noar,boat\nharp,angel,pluck,music",
        "kite\tflies, dips, soars\noar\tpulls, dips, drips\nharp\thums, rings, sings",
        "kite,1520\noar,310\nharp,97",
        "kite,string,wind\noar,word,clue\nharp,angel,pluck",
    ],
    ids=["bars", "levels", "ragged", "definitions", "counts", "like a header"],
)
def test_what_stands_beside_the_words_becomes_neither_word_nor_alias(text):
    assert isinstance(read(text), ColumnQuestion)
    assert read(text, column=1).words == tuple(Word(word, Level.EASY) for word in WORDS)


def test_a_picked_column_keeps_its_levels():
    words = read("string,kite,hard,wind,sky\nboat,oar,easy,row,lake", column=2).words
    assert words == (Word("kite", Level.EXPERT), Word("oar", Level.EASY))


def test_a_header_that_names_the_words_needs_no_question_but_can_be_overruled():
    text = table([["word", "taboo"], *CARDS])
    assert texts(text) == WORDS
    assert texts(text, column=2) == ["string", "boat", "angel"]


def test_a_column_that_is_not_there_is_refused():
    assert flaw(table(CARDS), column=4)[0] is PackProblem.NO_SUCH_COLUMN
    assert flaw("kite\noar", column=2)[0] is PackProblem.NO_SUCH_COLUMN
    assert texts("kite\noar", column=1) == ["kite", "oar"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("apple,red\nlemon,yellow", [1, 2]),
        ("word,colour\napple,red", [2]),
        ("Red:\napple", [1]),
        ("word,difficulty\napple,red", None),
        ("apple,easy\nlemon,hard", None),
    ],
)
def test_colours_taken_for_levels_are_said_unless_the_header_calls_them_that(text, lines):
    assert read(text).warnings.get(FileWarning.COLOURS_AS_LEVELS) == lines


def test_among_other_colours_red_is_no_level():
    text = "apple,red\nlemon,yellow\nplum,purple"
    assert isinstance(read(text), ColumnQuestion)
    assert {word.level for word in read(text, column=1).words} == {Level.EASY}


def test_a_column_headed_colour_may_hold_the_colours_of_things():
    reading = read("word,colour\napple,red\nplum,purple")
    assert reading.words == (Word("apple", Level.EASY), Word("plum", Level.EASY))
    assert reading.warnings == {FileWarning.UNUSED_COLUMN: ["B"]}


ANKI = """#separator:Semicolon
#html:true
#guid column:1
#deck column:2
a,b|c;Toys;<b>ki</b>te[sound:kite.mp3];"it flies;<br>
it dips"
#d,e|f;Boats;"long<br>oar&nbsp;";it pulls
"""


def test_an_anki_export_offers_only_its_fields_and_loses_its_markup():
    assert read(ANKI) == ColumnQuestion(
        (Choice(3, "", "kite"), Choice(4, "", "it flies; it dips")), 3
    )
    assert texts(ANKI, column=3) == ["kite", "long oar"]


def test_an_anki_export_may_name_its_columns():
    assert texts("#separator:tab\n#columns:Meaning\tWord\nit flies\tkite") == ["kite"]


QUESTIONS = [("Which toy needs wind?", "kite"), ("What moves a rowing boat?", "oar")]
QUESTIONS += [("Which instrument do angels play?", "harp")]


@pytest.mark.parametrize(
    "shape",
    [
        "Q: {}\nA: {}\n",
        "{}:\n- {}\n",
        "{}*{}\n",
        "{}\n{}\n\n",
        "{},{}\n",
        "{}\t{}\n",
        "#Q {}\n^ {}\nA tuba\nB moon\nC tent\nD sofa\n\n",
        '{{"q": "{}", "answer": "{}"}}\n',
    ],
)
def test_a_quiz_is_refused_as_one(shape):
    assert flaw("".join(shape.format(*pair) for pair in QUESTIONS))[0] is PackProblem.QUIZ


def test_a_quiz_need_not_have_question_marks():
    quiz = "".join(f"Name the number after {n}:\n- {n + 1}\n" for n in range(5))
    assert flaw(quiz)[0] is PackProblem.QUIZ


def test_a_table_with_a_column_of_questions_is_a_quiz():
    assert flaw("Frage;Antwort\nHauptstadt von Peru;Lima")[0] is PackProblem.QUIZ


def test_questions_as_titles_or_as_hints_make_no_quiz():
    titles = ["Who Framed Roger Rabbit?", "Jaws", "What About Bob?", "Are We There Yet?", "Q: Tips"]
    assert texts("\n".join(titles)) == titles
    assert texts(table([["question", "word"], *QUESTIONS])) == WORDS
