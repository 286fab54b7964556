"""The course of a match: drawing two words, ending their round, and changing roles."""

from msgspec.structs import replace

from wordslam.games.lifecycle import Countdown, Ending, Halt, Pause
from wordslam.games.people import Quote, Seat
from wordslam.games.split import cards, scoring
from wordslam.games.split.events import Described, GameOver, Outcome, Result, Win
from wordslam.games.split.settings import COUNT_SECONDS, MIN_PLAYERS, ROUND_SECONDS
from wordslam.games.split.state import (
    Awarding,
    Briefing,
    Counting,
    Describer,
    Describing,
    Match,
    Over,
    Picking,
    Player,
)


def begin(match: Match, now: float) -> Match:
    """Fill any empty describer's place, give a word to each who lacks one, and call them."""
    match = replace(match, roster=match.roster.admit(Seat.WAITING))
    while len(match.describers) < 2 and match.guessers:
        match = _appoint_first(match, match.guessers)
    if (drawn := _draw(match)) is None:
        return end(match, Ending.PLAYED_OUT)
    match = match.call(Briefing(now))
    for describer, card in zip([d for d in match.describers if not d.card], drawn, strict=False):
        # Whoever stays on has their panel open, and sees the new word there.
        holding = Describer(describer.id, card, match.turn, seen=describer.seen)
        match = replace(match.with_describer(holding), deck=cards.without(match.deck, [card]))
    return pause_if_short(count_if_ready(match, now), now)


def count_if_ready(match: Match, now: float) -> Match:
    if sum(describer.ready for describer in match.describers) == 2:
        return replace(match, phase=Counting(Countdown.start(COUNT_SECONDS, now)))
    return match


def pause_if_short(match: Match, now: float) -> Match:
    if match.roster.headcount < MIN_PLAYERS and not match.pause:
        return replace(match, pause=Pause(Halt.TOO_FEW, now))
    return match


def appoint(match: Match, user: int) -> Match:
    return replace(match, describers=(*match.describers, Describer(user)))


def discard(match: Match, user: int) -> Match:
    """Take a describer's word away. One that they never saw goes back on the deck."""
    describer = match.describer(user)
    if describer is None or describer.card is None:
        return match
    match = match.with_describer(Describer(user, seen=describer.seen))
    if describer.seen:
        return replace(match, discards=(*match.discards, describer.card))
    return replace(match, deck=(describer.card, *match.deck))


def relieve(match: Match, user: int) -> Match:
    """Make a describer a guesser, at the back of the queue."""
    match = discard(match, user)
    describers = tuple(describer for describer in match.describers if describer.id != user)
    return replace(
        match, describers=describers, roster=match.roster.to_end(match.roster.require(user))
    )


def win(
    match: Match, winning: Describer, guesser: Player, guess: Quote | None, now: float
) -> Match:
    """End the round with a typed guess."""
    return award(stop(match, winning, now), guesser, Outcome.GUESSED, now, guess)


def stop(match: Match, winning: Describer, now: float) -> Match:
    """End the round because a word has been said. The losing describer stays on."""
    assert isinstance(match.phase, Describing)
    seconds = round(ROUND_SECONDS - (match.phase.timer.ends - now), 1)
    words = [_described(match, winning)]
    for losing in (describer for describer in match.describers if describer.id != winning.id):
        keeps = match.length.quick and not losing.fouled and bool(match.deck)
        words.append(_described(match, losing, secret=keeps))
        match = keep(match, losing) if keeps else discard(match, losing.id)
    return replace(match, phase=Awarding(now, seconds, tuple(words)))


def keep(match: Match, describer: Describer) -> Match:
    """Leave a describer their word for the next round. They know it, so they are ready."""
    afresh = replace(describer, waiting=False, passing=False, warned=False)
    return match.with_describer(replace(afresh, turn=match.turn + 1, kept=True))


def break_off(match: Match) -> Match:
    """Leave a round without a result. Each word that is still a secret stays for the next."""
    for describer in (describer for describer in match.describers if describer.card):
        match = discard(match, describer.id) if describer.fouled else keep(match, describer)
    return match


def award(
    match: Match, guesser: Player, outcome: Outcome, now: float, guess: Quote | None = None
) -> Match:
    """Give the winning describer's card to its guesser."""
    phase = match.phase
    assert isinstance(phase, Awarding)
    winning = match.describer(phase.words[0].by.id)
    assert winning
    assert winning.card
    match = relieve(match.with_describer(Describer(winning.id)), winning.id)
    # Whoever guesses a word is there, whatever calls they have missed.
    match = replace(match, roster=match.roster.update(guesser.in_play()))
    in_play = tuple(player.id for player in match.roster.in_play)
    match, claimed = scoring.take(match, guesser.id, winning.card, in_play)
    holds = cards.in_order(card.colour for card in match.roster.require(guesser.id).cards)
    won = Win(guesser.person, phase.seconds, winning.clue_words or None, claimed, holds, guess)
    match = match.announce(Result(match.round, outcome, phase.words, won))
    if _draw(match) is None:
        return end(match, Ending.PLAYED_OUT)
    match = replace(match, roster=match.roster.admit(Seat.WAITING))
    return pick_if_no_choice(match.call(Picking(now, winning.id, guesser.id)), now)


def award_nobody(match: Match) -> Match:
    """Discard the winning describer's card, since no guesser is named. `begin` must follow."""
    phase = match.phase
    assert isinstance(phase, Awarding)
    match = replace(relieve(match, phase.words[0].by.id), taken=None)
    return match.announce(Result(match.round, Outcome.UNCLAIMED, phase.words))


def pick_if_no_choice(match: Match, now: float) -> Match:
    """Go on without a pick where there is no choice, or nobody to make it."""
    assert isinstance(match.phase, Picking)
    if len(match.candidates) > 1 and match.roster.get(match.phase.picker):
        return match
    return pick_longest_waiting(match, now)


def pick_longest_waiting(match: Match, now: float) -> Match:
    # With three players nobody guessed in vain, and `begin` finds the winner first in the queue.
    return begin(_appoint_first(match, match.candidates), now)


def end_if_given_up(match: Match, now: float) -> Match:
    if all(describer.fouled for describer in match.describers):
        return end_without_winner(match, Outcome.FOULED, now)
    if all(describer.fouled or describer.passing for describer in match.describers):
        return end_without_winner(match, Outcome.PASSED, now)
    return match


def end_without_winner(match: Match, outcome: Outcome, now: float) -> Match:
    """End a round that nobody won. The longer-serving describer makes way."""
    words = tuple(_described(match, describer) for describer in match.describers)
    for describer in match.describers:
        match = discard(match, describer.id)
    if len(match.describers) == 2:
        match = relieve(match, match.describers[0].id)
    return begin(replace(match, taken=None).announce(Result(match.round, outcome, words)), now)


def end(match: Match, ending: Ending) -> Match:
    for describer in match.describers:
        match = relieve(match, describer.id)
    winners = scoring.winners(match) if ending is Ending.PLAYED_OUT else []
    match = replace(match, phase=Over(ending), pause=None)
    return match.announce(GameOver(ending, tuple(player.person for player in winners)))


def _appoint_first(match: Match, queue: list[Player]) -> Match:
    """Anyone ahead who is left out this time goes to the back, and is called the next time."""
    for player in [player for player in queue if not player.hung_up] or queue:
        if not player.is_left_out:
            return appoint(match, player.id)
        match = replace(match, roster=match.roster.to_end(player.called_again()))
    return match


def _draw(match: Match) -> list[cards.Card] | None:
    held = [describer.card for describer in match.describers if describer.card]
    return cards.draw(match.deck, held, match.language)


def _described(match: Match, describer: Describer, *, secret: bool = False) -> Described:
    assert describer.card
    by = match.roster.require(describer.id).person
    return Described(by, describer.card.colour, None if secret else describer.card.text)
