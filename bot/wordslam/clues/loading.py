"""Loading a language ahead of its first guess and its first typed clue, while other games go on."""

import asyncio
import pickle
import subprocess
import sys
from collections.abc import Mapping

from wordslam.clues import leader_words, meanings
from wordslam.languages import played_in
from wordslam.steps import in_turns
from wordslam.words.languages import get_language
from wordslam.words.languages.language import Language

_INDEX_DICTIONARY = """
import pickle, sys
from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY as factory
pickle.dump(factory.get_dictionary(sys.argv[1]), sys.stdout.buffer)
"""
_loading: dict[tuple[asyncio.AbstractEventLoop, str], asyncio.Task[None]] = {}


async def load_language(code: str) -> None:
    """Returns at once if it is loaded. Without this, the first guess loads it in one go."""
    if loading := start_loading(code):
        await asyncio.shield(loading)


def start_loading(code: str) -> asyncio.Task[None] | None:
    """For a caller that cannot wait. Gives the task, unless the language is loaded already."""
    if (language := get_language(code)).is_loaded:
        return None
    if (key := (asyncio.get_running_loop(), code)) not in _loading:
        _loading[key] = asyncio.create_task(_load(language))
        _loading[key].add_done_callback(lambda _: _loading.pop(key))
    return _loading[key]


async def _load(language: Language) -> None:
    lemmas = await asyncio.to_thread(_simplemma, language.code) if language.uses_simplemma else None
    for table in (leader_words.of, meanings.nearest):
        await asyncio.to_thread(table, played_in(language.code))
    await in_turns(language.load(lemmas))


def _simplemma(code: str) -> Mapping[str, str]:
    """It computes for a second or two without a break, so a child process does that."""
    command = (sys.executable, "-P", "-c", _INDEX_DICTIONARY, code)
    child = subprocess.run(command, stdout=subprocess.PIPE, check=True)
    lemmas: Mapping[str, str] = pickle.loads(child.stdout)
    return lemmas
