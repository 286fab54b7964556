from importlib.resources import files

import pytest

from wordslam.languages import PLAYABLE
from wordslam.words.languages import get_language


def test_each_folder_of_data_has_its_module_of_grammar():
    folders = (files("wordslam_data") / "lexicon").iterdir()
    assert {folder.name for folder in folders if folder.is_dir()} == set(PLAYABLE)


@pytest.mark.parametrize("code", PLAYABLE)
def test_a_language_is_found_by_its_own_code(code):
    assert get_language(code).code == code
