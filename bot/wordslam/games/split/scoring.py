"""Cards, the win conditions that they match, and who has won."""

from msgspec.structs import replace

from wordslam.games.evening import Solved, Summary
from wordslam.games.lifecycle import Ending
from wordslam.games.points import are_enough
from wordslam.games.split import conditions
from wordslam.games.split.cards import Card, Condition, missing, without
from wordslam.games.split.events import Outcome, points, results
from wordslam.games.split.state import Match, Player, Taken
from wordslam.games.tally import Tally


def take(
    match: Match, user: int, card: Card, in_play: tuple[int, ...]
) -> tuple[Match, tuple[Condition, ...]]:
    """Lay a card in front of its guesser, and claim each win condition that then matches."""
    before = match.roster.require(user)
    player = replace(before, cards=(*before.cards, card))
    match = replace(match, roster=match.roster.update(player))
    claimed, drawn = [], []
    while condition := next((c for c in player.conditions if not missing(c, player.cards)), None):
        match = conditions.deal(_claim(match, player, condition), user)
        player = match.roster.require(user)
        claimed.append(condition)
        drawn.append(player.conditions[-1])
    return replace(match, taken=Taken(before, tuple(drawn), in_play)), tuple(claimed)


def take_back(match: Match) -> Match:
    """Put the last right guesser's cards and conditions back. The word is known, so it is out."""
    if (taken := match.taken) is None:
        return match
    before = taken.before
    player = match.roster.require(before.id)
    return replace(
        match,
        roster=match.roster.update(
            replace(player, cards=before.cards, conditions=before.conditions)
        ),
        discards=without((*match.discards, *player.cards), before.cards),
        # To the bottom, since this player has seen them.
        conditions=(*match.conditions, *taken.drawn),
        taken=None,
    )


def winners(match: Match) -> list[Player]:
    """Those with the most points, and among them the most unspent cards."""
    score = points(match.log)
    ranks = {player.id: (score[player.id], len(player.cards)) for player in match.roster.players}
    return [player for player in match.roster.players if ranks[player.id] == max(ranks.values())]


def tallies(match: Match) -> list[Tally]:
    played, score = results(match.log), points(match.log)
    wins = [result.win for result in played if result.win]
    describers = [word.by for result in played for word in result.words]
    finishers = match.roster.players if match.ending is Ending.PLAYED_OUT else ()
    champions = winners(match) if finishers else []
    names = {p.id: p.name for p in (*describers, *(win.guesser for win in wins), *finishers)}
    got_across = [result.words[0].by.id for result in played if result.win]
    typed = (r.win.guesser for r in played if r.win and r.outcome is Outcome.GUESSED)
    three_took_part = are_enough(person.id for person in (*describers, *typed))
    return [
        Tally(
            user,
            name,
            "split",
            finished=any(player.id == user for player in finishers),
            won=any(player.id == user for player in champions),
            guesses=sum(win.guesser.id == user for win in wins),
            led=sum(describer.id == user for describer in describers),
            best_time=min((win.seconds for win in wins if win.guesser.id == user), default=None),
            score=score[user],
            got_across=got_across.count(user),
            three_took_part=three_took_part,
        )
        for user, name in names.items()
    ]


def summary(match: Match) -> Summary:
    won = ((result.win, result.words[0].by) for result in results(match.log) if result.win)
    return Summary(
        winners(match) if match.ending is Ending.PLAYED_OUT else (),
        [Solved(win.guesser, describer, win.seconds) for win, describer in won],
    )


def _claim(match: Match, player: Player, condition: Condition) -> Match:
    cards, hand = list(player.cards), list(player.conditions)
    hand.remove(condition)
    spent = [cards.pop([card.colour for card in cards].index(dot)) for dot in condition]
    player = replace(player, cards=tuple(cards), conditions=tuple(hand))
    return replace(match, roster=match.roster.update(player), discards=(*match.discards, *spent))
