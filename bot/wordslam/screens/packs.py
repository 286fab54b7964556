"""A server's packs and blocked words, as an admin is told of them."""

from collections.abc import Callable, Collection, Mapping, Sequence

from wordslam.clues.cards import Pack
from wordslam.packs.library import Added
from wordslam.packs.limits import MOST_PACKS
from wordslam.screens.text import counted, isolated, language_named, lines, say, word
from wordslam.store.packs import PackSummary

_LONGEST_SCREEN = 4000


def exported(name: str, pack: Pack) -> str:
    language = language_named(pack.deck.language)
    return say(
        "packs.exported", pack=isolated(name), words=word_count(len(pack.words)), language=language
    )


def added_to(name: str, offered: int, outcome: Added) -> str:
    new, size, known = word_count(outcome.new), word_count(outcome.size), offered - outcome.new
    return lines(
        say("packs.added", pack=isolated(name), new=new, words=size),
        known and say("packs.already_in", words=word_count(known)),
    )


def listing(
    own: Mapping[PackSummary, int], bundled: Sequence[PackSummary], mislabelled: Collection[str]
) -> str:
    """`own` gives how many words have a clue, but a full library gets only names and sizes."""

    def written(entry: Callable[[PackSummary], str]) -> str:
        return lines(
            say("packs.own", count=len(own), most=MOST_PACKS),
            *(entry(pack) + " ⚠️" * (pack.name in mislabelled) for pack in own),
            not own and say("packs.none"),
            mislabelled and say("packs.mislabelled"),
            say("packs.bundled"),
            *map(_entry, bundled),
        )

    text = written(lambda pack: counted("left.with_clue", own[pack], entry=_entry(pack)))
    if len(text) > _LONGEST_SCREEN:
        text = written(lambda pack: f"{isolated(pack.name)} · {word_count(pack.size)}")
    return text


def blocked(text: str, *, in_a_pack: bool) -> str:
    return lines(
        say("blocking.blocked", word=word(text)), not in_a_pack and say("blocking.unknown")
    )


def unblocked(text: str) -> str:
    return say("blocking.unblocked", word=word(text))


def blocked_words(words: Sequence[str]) -> str:
    if not words:
        return say("blocking.none")
    return lines(say("blocking.heading", count=len(words)), " · ".join(map(word, words)))


def _entry(summary: PackSummary) -> str:
    language = language_named(summary.language)
    entry = say(
        "packs.entry",
        pack=isolated(summary.name),
        words=word_count(summary.size),
        language=language,
    )
    return say("packs.adult", entry=entry) if summary.adult else entry


def word_count(count: int) -> str:
    return counted("packs.words", count)
