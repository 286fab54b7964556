"""Giving the last card to another guesser, who said the word first."""

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games.lifecycle import Ending
from wordslam.games.people import Actor, Person
from wordslam.games.split import cards, rounds, scoring, undoing
from wordslam.games.split.events import HandedOver, Outcome, Result, Undone, results
from wordslam.games.split.state import Match, Picking
from wordslam.games.wrong_call import HandOver, Remedies, Replay, WrongCallWhy, offer


def remedies(match: Match, by: Actor, place: int) -> Remedies:
    last = _last(match, place)
    # Nothing is `taken` any more once the guesser has left, along with their cards.
    if not (last.win and match.taken):
        return offer(match.roster, by, (), ())
    holders = last.win.guesser.id, last.words[0].by.id
    guessed = set(match.taken.in_play) - {*holders, *(word.by.id for word in last.words)}
    takers = [player.person for player in match.roster.in_play if player.id in guessed]
    return offer(match.roster, by, holders, takers)


def replay(match: Match, move: Replay, now: float) -> Match:
    last = _last(match, move.result)
    match.roster.require_host(move.by)
    return undoing.play_again(match, last, move.by.person, now)


def hand_over(match: Match, move: HandOver, now: float) -> Match:
    last, taker = _last(match, move.result), remedies(match, move.by, move.result).taker(move)
    assert last.win
    assert match.taken
    assert isinstance(taker, Person)
    in_play = match.taken.in_play
    match, word = scoring.take_back(match), last.words[0]
    card = next(c for c in match.discards if (c.text, c.colour) == (word.word, word.colour))
    match = replace(match, discards=cards.without(match.discards, [card]))
    match, claimed = scoring.take(match, taker.id, card, in_play)
    holds = cards.in_order(card.colour for card in match.roster.require(taker.id).cards)
    win = replace(last.win, guesser=taker, claimed=claimed, holds=holds, guess=None)
    mended = replace(last, outcome=Outcome.AWARDED, win=win)
    match = match.announce(HandedOver(mended, move.by.person))
    if isinstance(match.phase, Picking):
        return rounds.pick_if_no_choice(match.call(replace(match.phase, winner=taker.id)), now)
    return rounds.end(match, Ending.PLAYED_OUT) if match.ending else match


def _last(match: Match, place: int) -> Result:
    """While a describer names who said their word, a later round is over already."""
    places = [n for n, event in enumerate(match.log) if isinstance(event, Result | Undone)]
    if places[-1:] != [place] or not isinstance(match.log[place], Result) or match.awarder:
        raise Refusal(WrongCallWhy.NOT_LAST_RESULT)
    return results(match.log)[-1]
