"""What is said in the team channels: guesses, and leaders who should have kept quiet."""

from msgspec.structs import replace

from wordslam.games.refusal import Refusal, Why
from wordslam.games.slam import actions as do
from wordslam.games.slam import rounds
from wordslam.games.slam.events import News, Notice, Outcome
from wordslam.games.slam.roster import MAX_PLAYERS, Player, Seat
from wordslam.games.slam.state import Briefing, Explaining, Game, Heard, Match
from wordslam.words.chat import split_guesses
from wordslam.words.referee import Verdict, holds_answer, judge

# Against pasted lists, only so many of a player's guesses count in so many seconds.
_BURST, _BURST_SECONDS = 10, 5
_LONGEST_KEPT = 100


def must_be_silent(game: Game, user: int) -> bool:
    return (
        isinstance(game, Match)
        and isinstance(game.phase, Explaining)
        and not game.pause
        and any(leader.id == user for leader in game.roster.leaders)
    )


def chat(match: Match, move: do.Chat, now: float) -> Match:
    player = match.roster.get(move.by.id)
    if player is not None and player in match.roster.leaders:
        return _leader_talks(match, player, move.text, now)
    try:
        return guess(match, move, now)
    except Refusal:
        return match


def guess(match: Match, move: do.Chat | do.Guess, now: float) -> Match:
    player = match.roster.require(move.by.id)
    phase = _open_round(match, player, move.channel)
    recent = sum(h.player == player.id and now - h.at < _BURST_SECONDS for h in phase.heard)
    if recent >= _BURST:
        raise Refusal(Why.TOO_FAST)

    word, language = phase.word, match.deck.language
    parts = split_guesses(move.text, language)[: _BURST - recent]
    verdicts = {
        text: judge(
            word.text, text, aliases=word.aliases, language=language, exact=match.settings.exact
        )
        for text in {move.text, *parts}
    }
    if Verdict.CORRECT in verdicts.values():
        return rounds.finish(match, phase, now, Outcome.GUESSED, player.team, player)
    heard = (
        Heard(player.id, player.team, part[:_LONGEST_KEPT], verdicts[part] is Verdict.CLOSE, now)
        for part in parts
    )
    return replace(
        match, phase=replace(phase, heard=(*phase.heard, *heard)[-_BURST * MAX_PLAYERS :])
    )


def _open_round(match: Match, player: Player, channel: int) -> Explaining:
    """The round in which this player's guess counts here and now."""
    room = match.venue.rooms[player.team]
    if player in match.roster.leaders:
        raise Refusal(Why.LEADER_GUESS)
    if channel != room:
        raise Refusal(Why.WRONG_CHANNEL, room=room)
    if match.pause:
        raise Refusal(Why.PAUSED)
    if player.seat is Seat.WAITING:
        raise Refusal(Why.NEXT_ROUND)
    if not isinstance(match.phase, Explaining) or not match.phase.sides[player.team].opened:
        raise Refusal(Why.NO_CARD_YET)
    return match.phase


def _leader_talks(match: Match, leader: Player, text: str, now: float) -> Match:
    phase = match.phase
    assert isinstance(phase, Briefing | Explaining)
    gave_it_away = leader.id in phase.seen and holds_answer(
        phase.word.text, text, aliases=phase.word.aliases, language=match.deck.language
    )
    if isinstance(phase, Briefing) or match.pause:
        # Talk is free and nothing scores, but a word that is out cannot be played.
        return (
            rounds.begin(match.announce(Notice(News.SPOILED, leader)), now)
            if gave_it_away
            else match
        )
    if gave_it_away:
        return rounds.finish(match, phase, now, Outcome.GIVEN_AWAY, leader.team.other, leader)
    if leader.id in phase.warned:
        return match
    match = replace(match, phase=replace(phase, warned=phase.warned | {leader.id}))
    return match.announce(Notice(News.TALKED, leader))
