"""What is said in a game's channels: guesses, and leaders who should have kept quiet."""

from msgspec.structs import replace

from wordslam.errors import Refusal
from wordslam.games import moves
from wordslam.games.guess_limit import MOST_GUESSES, guesses_left
from wordslam.games.people import Quote
from wordslam.games.refusal import Why
from wordslam.games.slam import moves as do
from wordslam.games.slam import rounds, seen
from wordslam.games.slam.events import Event, News, Notice, Outcome, Result
from wordslam.games.slam.roster import MAX_PLAYERS, Player
from wordslam.games.slam.state import Briefing, Explaining, Heard, Match, Over
from wordslam.games.venue import Team
from wordslam.words.chat import split_guesses
from wordslam.words.referee import Verdict, holds_answer, judge

_LONGEST_KEPT = 100
_MESSAGES_THAT_BURY = 4


def must_delete(match: Match, message: moves.Chat) -> bool:
    """Whether this is a leader who knows the word, where guesses go, during a round."""
    return (
        isinstance(match.phase, Explaining)
        and not match.phase.said
        and message.channel in map(match.venue.room, Team)
        and message.by.id in match.phase.seen
        and match.roster.leads(message.by.id)
    )


def chat(match: Match, move: moves.Chat, now: float) -> Match:
    player = match.roster.get(move.by.id)
    if player and match.roster.leads(player.id):
        return _leader_talks(match, player, move, now)
    try:
        return _mention_guess_button(guess(match, move, now), player)
    except Refusal as refusal:
        if player and refusal.why is Why.WRONG_CHANNEL and _is_open(match, player):
            return _point_out(match, Notice(News.STRAYED, player, channel=move.channel))
        if player and refusal.why is Why.NO_CARD_YET and _is_under_way(match):
            return _point_out(match, Notice(News.TOO_EARLY, player, channel=move.channel))
        return match


def guess(match: Match, move: moves.Chat | moves.Guess, now: float) -> Match:
    player = match.roster.as_guesser(move.by)
    phase = _open_round(match, player, move.channel)
    allowed = guesses_left((heard.at for heard in phase.heard if heard.player == player.id), now)

    word, language = phase.word, match.language
    parts = split_guesses(move.text, language)[:allowed]
    verdicts = {
        text: judge(
            word.text, text, aliases=word.aliases, language=language, exact=match.settings.exact
        )
        for text in {move.text, *parts}
    }
    if right := [text for text in (*parts, move.text) if verdicts[text] is Verdict.CORRECT]:
        quote = Quote.unless_it_is(word.text, player.id, right[0], move.message)
        match = replace(match, roster=match.roster.with_scorer(player))
        return rounds.finish(match, phase, now, Outcome.GUESSED, player.team, player, player, quote)
    if verdicts[move.text] is Verdict.CLOSE and Verdict.CLOSE not in map(verdicts.get, parts):
        # Showing more of the message would tell the other team that it held the word.
        verdicts |= dict.fromkeys(parts[-1:], Verdict.CLOSE)
    heard = (
        Heard(
            player.id,
            player.team,
            part[:_LONGEST_KEPT],
            verdicts[part] is Verdict.CLOSE,
            now,
            move.message,
        )
        for part in parts
    )
    return replace(
        match, phase=replace(phase, heard=(*phase.heard, *heard)[-MOST_GUESSES * MAX_PLAYERS :])
    )


def retract(match: Match, messages: frozenset[int]) -> Match:
    def unquoted(event: Event) -> Event:
        if isinstance(event, Result) and event.guess and event.guess.message in messages:
            return replace(event, guess=event.guess.withdrawn())
        return event

    if (log := tuple(map(unquoted, match.log))) != match.log:
        match = replace(match, log=log)
    if isinstance(phase := match.phase, Over):
        return match
    kept = tuple(heard for heard in phase.heard if heard.message not in messages)
    if kept == phase.heard:
        earlier = isinstance(phase, Explaining) and phase.earlier_messages & messages
        return replace(match, outdated_board=match.turn - 1) if earlier else match
    turn = match.turn if isinstance(phase, Explaining) else match.turn - 1
    return replace(match, phase=replace(phase, heard=kept), outdated_board=turn)


def ask_the_bot(match: Match, move: do.AskTheBot, now: float) -> Match:
    """Ask for the next card where the bot leads, or for the next word."""
    match.roster.require_part(move.by)
    phase = match.phase
    if isinstance(move, do.Skip):
        match.rules.check_skip(match.roster.leaders)
    if move.turn != match.turn:
        raise Refusal(Why.STALE)
    if match.pause:
        raise Refusal(Why.PAUSED)
    if not isinstance(phase, Explaining):
        raise Refusal(Why.STALE)
    if isinstance(move, do.Skip):
        by = Player(move.by.id, move.by.name, Team.BLUE)
        return rounds.finish(match, phase, now, Outcome.GAVE_UP, by=by)
    board = match.rules.with_next_card(phase.word, phase.board)
    return replace(match, phase=phase.with_board(board))


def _open_round(match: Match, player: Player, channel: int) -> Explaining:
    """The round in which this player's guess counts here and now."""
    room = match.venue.room(player.team)
    if match.roster.leads(player.id):
        raise Refusal(Why.LEADER_GUESS)
    if channel != room:
        raise Refusal(Why.WRONG_CHANNEL, room=room)
    if match.pause:
        raise Refusal(Why.PAUSED)
    if not seen.may_guess(match, player):
        raise Refusal(Why.NEXT_ROUND)
    if isinstance(match.phase, Explaining) and match.phase.said:
        raise Refusal(Why.ALREADY_SAID)
    if not _is_open(match, player):
        raise Refusal(Why.NO_CARD_YET)
    assert isinstance(match.phase, Explaining)
    return match.phase


def _is_under_way(match: Match) -> bool:
    return isinstance(match.phase, Explaining) and not (match.pause or match.phase.said)


def _is_open(match: Match, player: Player) -> bool:
    phase = match.phase
    return (
        isinstance(phase, Explaining) and phase.sides[player.team].opened and _is_under_way(match)
    )


def _point_out(match: Match, notice: Notice) -> Match:
    """Say why a guess did not count, once a game for each player and reason."""
    told = (e.player.id for e in match.log if isinstance(e, Notice) and e.news is notice.news)
    return match if notice.player.id in told else match.announce(notice)


def _mention_guess_button(match: Match, player: Player | None) -> Match:
    """Once a game, when guesses in the chat begin to push private boards out of sight."""
    if not (player and match.private_boards and isinstance(phase := match.phase, Explaining)):
        return match
    if len({heard.message for heard in phase.heard if heard.message}) < _MESSAGES_THAT_BURY:
        return match
    told = any(isinstance(e, Notice) and e.news is News.BOARDS_BURIED for e in match.log)
    return match if told else match.announce(Notice(News.BOARDS_BURIED, player))


def _leader_talks(match: Match, leader: Player, move: moves.Chat, now: float) -> Match:
    phase = match.phase
    assert isinstance(phase, Briefing | Explaining)
    if isinstance(phase, Explaining) and phase.said:
        return match
    word, language = phase.word, match.language
    if leader.id in phase.seen and holds_answer(
        word.text, move.text, aliases=word.aliases, language=language
    ):
        if isinstance(phase, Explaining) and not match.pause:
            rivals = match.rules.side(leader.team.other)
            return rounds.finish(match, phase, now, Outcome.GIVEN_AWAY, rivals, leader)
        # Nothing scores now, but a word that is out cannot be played.
        return rounds.replace_card(match.announce(Notice(News.SPOILED, leader)), now)
    if (
        isinstance(phase, Briefing)
        or leader.id in phase.warned
        or match.pause
        or not must_delete(match, move)
    ):
        return match
    match = replace(match, phase=replace(phase, warned=phase.warned | {leader.id}))
    return match.announce(Notice(News.TALKED, leader))
