"""The players make the game: its word cards and its win conditions."""

from collections.abc import Sequence
from itertools import chain, islice, zip_longest
from math import ceil
from random import Random

from msgspec.structs import replace

from wordslam.clues.cards import Word
from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.people import Actor, Seating
from wordslam.games.refusal import Why
from wordslam.games.split import conditions, lobby, rounds, word_lists
from wordslam.games.split import moves as do
from wordslam.games.split.cards import Card
from wordslam.games.split.refusal import SplitWhy
from wordslam.games.split.settings import MIN_PLAYERS, QUICK_DECK
from wordslam.games.split.state import Briefing, Match, Player, Writer, Writing
from wordslam.words.languages import word_key, word_keys


def step(writing: Writing, move: moves.Move, now: float) -> Writing | Match:
    match move:
        case moves.Join(by):
            writing = lobby.seat(writing, by)
        case do.Begin(by, stock):
            _check_begin(writing, by, now)
            for straggler in writing.stragglers:
                writing = _update(writing, _fill(writing, straggler, stock))
            return _deal(writing, now)
        case do.WritingMove(by):
            writing = _update(writing, _write(writing, writing.roster.require(by.id), move))
        case moves.Look(by):
            writing.roster.require(by.id)
        case moves.Chat():
            pass
        case do.Start() | do.SetLength():
            raise Refusal(Why.ALREADY_STARTED)
        case _:
            raise Refusal(SplitWhy.STILL_WRITING)
    return deal_if_done(writing, now)


def deal_if_done(writing: Writing, now: float) -> Writing | Match:
    done = writing.roster.headcount >= MIN_PLAYERS and not writing.stragglers
    return _deal(writing, now) if done else writing


def _update(writing: Writing, writer: Writer) -> Writing:
    return replace(writing, roster=writing.roster.update(writer))


def _write(writing: Writing, writer: Writer, move: do.WritingMove) -> Writer:
    length = writing.length
    match move:
        case do.Write(_, text, afresh, as_written):
            spaced = "" if as_written else word_lists.only_spaced(text, writer.words)
            earlier = () if afresh else writer.words
            words = word_lists.read("" if spaced else text, earlier, length).words
            gap = max(0, length.words - len(words))
            return replace(writer, words=words, filled=writer.filled[:gap], spaced=spaced)
        case do.Fill(_, stock):
            return _fill(writing, writer, stock)
        case do.DotMove():
            return replace(writer, dots=conditions.write(writing, writer.dots, move))
    raise Refusal(Why.STALE)


def _fill(writing: Writing, writer: Writer, stock: Sequence[Word]) -> Writer:
    written = (card.text for other in writing.roster.players for card in other.cards)
    used = word_keys(written, writing.language)
    filled = list(writer.filled)
    for word in stock:
        if len(writer.words) + len(filled) >= writing.length.words:
            break
        if (key := word_key(word.text, writing.language)) not in used:
            used.add(key)
            filled.append(Card(word.text, writer.colour, from_pack=True, aliases=word.aliases))
    return replace(writer, filled=tuple(filled))


def _check_begin(writing: Writing, by: Actor, now: float) -> None:
    """The host may be the one who has gone quiet, so after a while any finished player may."""
    roster = writing.roster
    lobby.require_enough(roster.headcount)
    if roster.may_host(by):
        return
    if roster.require(by.id) in writing.stragglers:
        raise Refusal(SplitWhy.WORDS_NOT_IN)
    if now < (when := writing.since + writing.length.patience):
        raise Refusal(SplitWhy.TOO_SOON, name=roster.host_name, seconds=ceil(when - now))


def _deal(writing: Writing, now: float) -> Match:
    rng = Random(writing.seed)
    writers = rng.sample(writing.roster.players, len(writing.roster.players))
    # Taken from each player in turn, so that a quick game's cut is fair to all.
    by_turns = chain(*zip_longest(*(rng.sample(w.cards, len(w.cards)) for w in writers)))
    deck = list(islice(filter(None, by_turns), QUICK_DECK if writing.length.quick else None))
    players = [
        Player(w.id, w.name, w.colour, dots=conditions.usable(writing, w.dots), voice=w.voice)
        for w in writers
    ]
    goals = [each for player in players for each in conditions.five_of(writing, player.dots, rng)]
    match = Match(
        venue=writing.venue,
        roster=Seating(writing.roster.host, tuple(players)),
        length=writing.length,
        language=writing.language,
        seed=rng.getrandbits(63),
        colours=writing.colours,
        deck=tuple(rng.sample(deck, len(deck))),
        conditions=tuple(rng.sample(goals, len(goals))),
        phase=Briefing(now),
        touched=now,
        packs=writing.packs,
        written={writer.id: writer.words for writer in writers if writer.words},
    )
    for writer in writers:
        match = conditions.deal(match, writer.id)
    return rounds.begin(match, now)
