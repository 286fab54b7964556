"""The course of a match: drawing two words, ending their round, and changing roles."""

from msgspec.structs import replace

from wordslam.games.lifecycle import Ending, Halt, Pause
from wordslam.games.people import Person, Seat
from wordslam.games.refusal import Refusal, Why
from wordslam.games.split import cards, scoring
from wordslam.games.split.events import Described, GameOver, Outcome, Result, Undone, Win
from wordslam.games.split.settings import MIN_PLAYERS, ROUND_SECONDS
from wordslam.games.split.state import Briefing, Describer, Describing, Match, Over, Picking, Player


def begin(match: Match, now: float) -> Match:
    """Fill any empty describer's place, give a word to each who lacks one, and call them."""
    match = replace(match, roster=match.roster.admit(Seat.WAITING))
    for player in match.guessers[: 2 - len(match.describers)]:
        match = appoint(match, player.id)
    if (drawn := _draw(match)) is None:
        return end(match, Ending.PLAYED_OUT)
    match = match.call(Briefing(now))
    for describer, card in zip([d for d in match.describers if not d.card], drawn, strict=False):
        # Whoever stays on has their panel open, and sees the new word there.
        holding = Describer(describer.id, card, match.turn, seen=describer.seen)
        match = replace(match.with_describer(holding), deck=cards.without(match.deck, [card]))
    return pause_if_short(match, now)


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


def win(match: Match, winning: Describer, guesser: Player, outcome: Outcome, now: float) -> Match:
    """Give the card to its guesser. The losing describer stays on."""
    assert isinstance(match.phase, Describing)
    assert winning.card
    seconds = round(ROUND_SECONDS - (match.phase.timer.ends - now), 1)
    words = [_described(match, winning)]
    for losing in (describer for describer in match.describers if describer.id != winning.id):
        keeps = match.length.quick and not losing.fouled and bool(match.deck)
        words.append(_described(match, losing, secret=keeps))
        kept = Describer(losing.id, losing.card, match.turn + 1, seen=True)
        match = match.with_describer(kept) if keeps else discard(match, losing.id)

    match = relieve(match.with_describer(Describer(winning.id)), winning.id)
    match, claimed = scoring.take(match, guesser.id, winning.card)
    won = Win(guesser.person, seconds, winning.clue_words or None, claimed)
    match = match.announce(Result(match.round, outcome, tuple(words), won))
    if _draw(match) is None:
        return end(match, Ending.PLAYED_OUT)
    match = replace(match, roster=match.roster.admit(Seat.WAITING))
    return pick_if_plain(match.call(Picking(now, winning.id, guesser.id)), now)


def pick_if_plain(match: Match, now: float) -> Match:
    """Go on without a pick where there is no choice, or nobody to make it."""
    assert isinstance(match.phase, Picking)
    if len(match.candidates) > 1 and match.roster.get(match.phase.picker):
        return match
    return pick_longest_waiting(match, now)


def pick_longest_waiting(match: Match, now: float) -> Match:
    # With three players nobody guessed in vain, and `begin` finds the winner first in the queue.
    return begin(appoint(match, match.candidates[0].id) if match.candidates else match, now)


def draw_blank(match: Match, outcome: Outcome, now: float) -> Match:
    """End a round that nobody won. The longer-serving describer makes way."""
    words = tuple(_described(match, describer) for describer in match.describers)
    for describer in match.describers:
        match = discard(match, describer.id)
    if len(match.describers) == 2:
        match = relieve(match, match.describers[0].id)
    return begin(replace(match, taken=None).announce(Result(match.round, outcome, words)), now)


def undo(match: Match, by: Person, now: float) -> Match:
    """Take back the last result. Its describers play that round again with new words."""
    last = next((e for e in reversed(match.log) if isinstance(e, Result | Undone)), None)
    if not isinstance(last, Result):
        raise Refusal(Why.NOTHING_TO_UNDO)
    in_play = {player.id for player in match.roster.in_play}
    again = [word.by.id for word in last.words if word.by.id in in_play]
    for describer in match.describers:
        if describer.id not in again:
            match = relieve(match, describer.id)
        elif isinstance(match.phase, Describing):
            match = discard(match, describer.id)
    for user in again:
        match = match if match.describer(user) else appoint(match, user)
    return begin(scoring.take_back(match).announce(Undone(last.number, by)), now)


def end(match: Match, ending: Ending) -> Match:
    for describer in match.describers:
        match = relieve(match, describer.id)
    winners = scoring.winners(match) if ending is Ending.PLAYED_OUT else []
    match = replace(match, phase=Over(ending), pause=None)
    return match.announce(GameOver(ending, tuple(player.person for player in winners)))


def _draw(match: Match) -> list[cards.Card] | None:
    held = [describer.card for describer in match.describers if describer.card]
    return cards.draw(match.deck, held, match.language)


def _described(match: Match, describer: Describer, *, secret: bool = False) -> Described:
    assert describer.card
    by = match.roster.require(describer.id).person
    return Described(by, describer.card.colour, None if secret else describer.card.text)
