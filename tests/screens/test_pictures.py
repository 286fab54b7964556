import io

import pytest
from PIL import Image

from wordslam.clues.board import Board
from wordslam.clues.notation import reference
from wordslam.languages import LANGUAGES
from wordslam.packs import bundled
from wordslam.screens import canvas
from wordslam.screens.pictures import Band, board_picture, rows_of


def test_a_board_in_no_game_is_a_small_picture_with_its_cards_as_alt_text():
    picture = board_picture(reference("yellow plant / food!"), bundled.load("classic-en").deck)
    assert picture.alt == "Cards: YELLOW, PLANT; next row: FOOD (pointed at)."
    assert Image.open(io.BytesIO(picture.png)).width == canvas.WIDTH
    assert len(picture.png) < 15_000


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_its_letters_in_the_font_and_stays_inside_the_picture(language):
    pack = bundled.load(bundled.classic(language))
    words = tuple({card for word in pack.words for card in reference(word.clue).words})
    assert all(canvas.drawable(word.upper()) == word.upper() for word in words)
    [[holder]] = Band(rows_of(Board((words,)), pack.deck)).shelves
    assert sum(map(len, holder.lines)) == len(words)
    assert holder.width < canvas.WIDTH


def test_a_row_that_takes_two_lines_does_not_touch_the_pictures_edges():
    board = reference("picture box night person sit")
    image = Image.open(io.BytesIO(board_picture(board, bundled.load("classic-en").deck).png))
    edges = {image.getpixel((x, y)) for x in (0, image.width - 1) for y in range(image.height)}
    assert len(edges) == 1


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë 🎉 Nguyễn", "Zoë Nguyễn"),
        ("Даша", "Даша"),
        ("\N{MATHEMATICAL BOLD SCRIPT CAPITAL A}da", "Ada"),
        ("太郎", None),
        ("Ana ليلى", None),
        ("🎉", None),
    ],
)
def test_a_name_is_drawn_without_boxes_or_not_at_all(name, drawn):
    assert canvas.drawable(name) == drawn
