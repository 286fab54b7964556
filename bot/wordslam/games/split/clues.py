"""What a describer types: clues, the fouls among them, and taking a foul back."""

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.people import Person
from wordslam.games.refusal import Why
from wordslam.games.split import describing, rounds
from wordslam.games.split import moves as do
from wordslam.games.split.events import Event, Fouled, News, Notice, Result
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.state import Clue, Describer, Describing, Match
from wordslam.words.clues import Foul, foul
from wordslam.words.referee import holds_answer
from wordslam.words.tokens import strip_links, strip_markup

_CLUES_KEPT = 10


def say(match: Match, move: do.Say) -> Match:
    describer = describing.require_describing(match, move.by.id)
    assert describer.card
    if broken := _foul(describer.card.text, move.text, match.language):
        raise Refusal(SplitWhy[f"FOUL_{broken.name}"])
    return drop_aliases(_note(match, describer, Clue(move.text)), describer.id, move.text)


def drop_aliases(match: Match, user: int, text: str) -> Match:
    """Another name for the word is a fair clue, but once its describer types it, it cannot win."""
    describer = match.describer(user)
    if not (describer and describer.seen and (card := describer.card)):
        return match
    kept = tuple(
        name for name in card.aliases if _foul(name, text, match.language) is not Foul.WORD
    )
    if kept == card.aliases:
        return match
    return match.with_describer(replace(describer, card=replace(card, aliases=kept)))


def posted(match: Match, move: do.Posted) -> Match:
    """Learn which message shows a clue from /say, in case that message is deleted."""
    if (describer := match.describer(move.by.id)) is None:
        return match
    unposted = Clue(move.text)
    clues = (Clue(move.text, move.message) if c == unposted else c for c in describer.clues)
    return match.with_describer(replace(describer, clues=tuple(clues)))


def retract(match: Match, messages: frozenset[int]) -> Match:
    """A clue whose message is deleted leaves the table, and no longer counts for the recap."""

    def unquoted(event: Event) -> Event:
        if isinstance(event, Result) and (win := event.win) and win.guess:
            guess = win.guess.withdrawn() if win.guess.message in messages else win.guess
            return replace(event, win=replace(win, guess=guess))
        return event

    if (log := tuple(map(unquoted, match.log))) != match.log:
        match = replace(match, log=log)
    for describer in match.describers:
        if deleted := [clue for clue in describer.clues if clue.message in messages]:
            clues = tuple(clue for clue in describer.clues if clue not in deleted)
            count = describer.clue_words and describer.clue_words - sum(c.length for c in deleted)
            match = match.with_describer(replace(describer, clues=clues, clue_words=count))
    return match


def must_delete(match: Match, message: moves.Chat) -> bool:
    return _foul_in(match, message) is not None


def chat(match: Match, describer: Describer, message: moves.Chat, now: float) -> Match:
    """A describer's plain message during a round, which everyone has seen by now."""
    player = match.roster.require(describer.id).person
    broken = _foul_in(match, message)
    if broken is Foul.ACTING and not describer.warned:
        match = match.with_describer(replace(describer, warned=True))
        return match.announce(Notice(News.WARNED, player))
    if broken:
        match = match.with_describer(replace(describer, fouled=True))
        return rounds.end_if_given_up(match.announce(Fouled(player, broken)), now)
    if match.pause or describer.fouled:
        return match
    return _note(match, describer, Clue(message.text, message.message))


def undo_foul(match: Match, fouled: Person, by: Person) -> Match:
    """The describer goes on with the same word."""
    describer = match.describer(fouled.id)
    if not (describer and describer.fouled):
        raise Refusal(Why.NOTHING_TO_UNDO)
    match = match.with_describer(replace(describer, fouled=False, passing=False))
    return match.announce(Notice(News.FOUL_UNDONE, fouled, by))


def _foul_in(match: Match, message: moves.Chat) -> Foul | None:
    describer = match.describer(message.by.id)
    if not isinstance(match.phase, Describing) or describer is None or describer.fouled:
        return None
    assert describer.card
    if match.pause:
        # People may chat freely in a break, but a word that is out cannot be played.
        named = holds_answer(describer.card.text, message.text, language=match.language)
        return Foul.WORD if named else None
    broken = _foul(describer.card.text, message.text, match.language)
    return broken or (Foul.ACTING if message.media else None)


def _foul(word: str, clue: str, language: str) -> Foul | None:
    """The worst one. Acting earns only a warning, so it must not hide a word that is given away."""
    broken = foul(word, clue, language=language)
    if broken is not Foul.ACTING:
        return broken
    text = strip_links(strip_markup(clue))
    words = "".join(c if c.isalnum() or c in "'’-" else " " for c in text)
    return foul(word, words, language=language) or broken


def _note(match: Match, describer: Describer, clue: Clue) -> Match:
    if not any(map(str.isalnum, strip_markup(clue.text))):
        return match  # A reaction such as 👍 is no clue.
    count = None if describer.clue_words is None else describer.clue_words + clue.length
    clues = (*describer.clues, clue)[-_CLUES_KEPT:]
    return match.with_describer(replace(describer, clues=clues, clue_words=count))
