"""The form behind a lobby's Add words, and its answer."""

from discord import TextStyle, ui

from wordslam.games.slam.own_words import MOST_EACH, Sifted
from wordslam.games.slam.views import PublicView
from wordslam.packs.reader.reading import Reading
from wordslam.screens import typed_words
from wordslam.screens.controls import Controls
from wordslam.screens.layout import form
from wordslam.screens.slam.controls import Form
from wordslam.screens.text import lines, listed, say, word

_LONGEST_LIST = 500


def words_form(game: int, so_far: str, nonce: int) -> ui.Modal:
    box = ui.TextInput[ui.Modal](
        custom_id="words",
        style=TextStyle.paragraph,
        default=so_far or None,
        placeholder=say("own_words.example"),
        max_length=_LONGEST_LIST,
        required=False,
    )
    label = ui.Label[ui.Modal](
        text=say("own_words.label", most=MOST_EACH),
        description=say("own_words.help"),
        component=box,
    )
    return form(say("own_words.title"), Controls(game).id(Form.WORDS_ADDED, nonce), label)


def receipt(view: PublicView, sifted: Sifted, reading: Reading) -> str:
    kept = sifted.kept
    left_out = {"cards": sifted.cards, "blocked": sifted.blocked, "surplus": sifted.surplus}
    return lines(
        say("own_words.yours", words=listed(map(word, kept))) if kept else say("own_words.none"),
        *(
            say(f"own_words.{why}", words=typed_words.some_of(words), most=MOST_EACH)
            for why, words in left_out.items()
            if words
        ),
        *typed_words.remarks(reading),
        kept and say("own_words.when"),
        kept and view.roster.bots and say("own_words.with_bots"),
    )
