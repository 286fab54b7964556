"""/clue, and the desk at which a clue is made."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

import discord
from discord import app_commands
from msgspec.structs import replace

from wordslam.clues import edits, guesser
from wordslam.clues.cards import Deck, Level, Word
from wordslam.delivery import permissions
from wordslam.delivery.members import person_of
from wordslam.delivery.panels.private_messages import Handle
from wordslam.errors import Refusal
from wordslam.games import left as rules
from wordslam.games.left import Clue, Draft, LeftClue, LeftWhy
from wordslam.games.rules import is_in_round, words_seen
from wordslam.packs import cells, mixing
from wordslam.screens import left as screens
from wordslam.screens.desk_controls import TYPE, TYPED, DeskVerb
from wordslam.screens.left import LeftVerb
from wordslam.steps import Steps, collect, in_turns
from wordslam.store import left_clues
from wordslam.store.due import Due
from wordslam.tables.table import now
from wordslam.words.folding import fold
from wordslam.words.languages import word_key, word_keys
from wordslam.words.lists import LONGEST_WORD
from wordslam_cogs.base import GameCog, Press, Services, home_channel, is_adult, may_write, place
from wordslam_cogs.error_handler import answered
from wordslam_cogs.left import access
from wordslam_cogs.pack_choice import choose_pack, default_packs
from wordslam_cogs.replies import acknowledge, reply_privately
from wordslam_cogs.suggestions import suggested

_BOT_GUESSES = 5


class MakingClues(GameCog):
    async def cog_load(self) -> None:
        services = self.services
        services.schedule.handlers[left_clues.DRAFT_DUE] = partial(
            left_clues.drop_draft, services.db
        )
        services.on_press.update(dict.fromkeys(DeskVerb, self._use_desk))
        services.on_press.update(
            {
                LeftVerb.MAKE: lambda press: self._open(press.interaction),
                LeftVerb.SWITCH_WORD: self._switch_word,
                TYPE: self._open_type_box,
                TYPED: lambda press: self._arrange(press, edits.Retype(press.value)),
                LeftVerb.TRY: self._try,
                LeftVerb.POST: self._post,
            }
        )

    @app_commands.command(description="Leave a clue in this channel, for others to solve later")
    @app_commands.describe(
        word="A word of your own; left out, you are offered three",
        pack="Word packs, separated by commas",
    )
    @answered
    async def clue(self, interaction: discord.Interaction, word: str = "", pack: str = "") -> None:
        await self._open(interaction, word, mixing.parse_names(pack))

    @clue.autocomplete("pack")
    @suggested
    async def packs(self, interaction: discord.Interaction, typed: str) -> list[str]:
        guild, _ = place(interaction)
        return await self.services.library.complete(guild, typed, adult=is_adult(interaction))

    async def _open(
        self, interaction: discord.Interaction, typed: str = "", packs: tuple[str, ...] = ()
    ) -> None:
        """Cards that are laid stay, unless another word or pack is asked for."""
        services, user, (guild, _) = self.services, interaction.user.id, place(interaction)
        async with services.player_locks.of(user):
            await self._check_may_post(interaction)
            draft = await left_clues.draft(services.db, guild, user)
            if draft and draft.cards.board.words and not (typed or packs):
                access.require_adult(interaction, needed=draft.adult)
            else:
                seed = draft.seed if draft else secrets.randbits(63)
                draft = await self._begin(interaction, typed, packs, seed)
                expiry = Due(left_clues.DRAFT_DUE, guild, now() + rules.OPEN_SECONDS, draft.id)
                await services.schedule.put(expiry)
                await left_clues.save_draft(services.db, guild, user, draft)
        await reply_privately(interaction, screens.desk(draft).draw())

    async def _begin(
        self, interaction: discord.Interaction, typed: str, names: tuple[str, ...], seed: int
    ) -> Draft:
        services, (guild, _), adult = self.services, place(interaction), is_adult(interaction)
        names = names or await self._usual_packs(guild)
        if typed:
            word, deck = await self._own_word(interaction, typed, names)
            # Nobody has checked it, so where adults' words are allowed it may be one.
            return Draft(interaction.id, (word,), names, deck, own=True, adult=adult, seed=seed)
        pack = await choose_pack(services, interaction, names, adult=adult)
        last_played = await services.tables.last_played(guild)
        on_desks = await left_clues.words_on_desks(services.db, guild, interaction.user.id)
        words = await in_turns(rules.offer(pack, last_played, on_desks, seed))
        return Draft(
            interaction.id, words, names, pack.deck, own=False, adult=pack.adult, seed=seed
        )

    async def _usual_packs(self, guild: int) -> tuple[str, ...]:
        """The default ones, and all of the server's own that are in their language."""
        library, defaults = self.services.library, default_packs(self.services, guild)
        language = await library.language(guild, defaults, adult=False)
        own = (pack.name for pack in await library.own(guild) if pack.language == language)
        return tuple(dict.fromkeys([*defaults, *own]))

    async def _own_word(
        self, interaction: discord.Interaction, typed: str, names: tuple[str, ...]
    ) -> tuple[Word, Deck]:
        library, (guild, _), text = self.services.library, place(interaction), cells.clean(typed)
        if len(text) > LONGEST_WORD or not fold(text):
            raise Refusal(LeftWhy.BAD_OWN_WORD, most=LONGEST_WORD)
        if await library.is_large(guild, names):
            await acknowledge(interaction)
        listed, deck = await library.look_up(guild, names, text, adult=is_adult(interaction))
        # With the pack's clue, Try it would confirm a guess at a daily word for free.
        word = replace(listed, clue="") if listed else Word(text, Level.EASY)
        await self._check_word(interaction, word, deck.language, own=True)
        if word_key(text, deck.language) in word_keys(deck.words, deck.language):
            raise Refusal(LeftWhy.WORD_IS_A_CARD, typed=text)
        return word, deck

    async def _check_may_post(self, interaction: discord.Interaction) -> None:
        home = home_channel(interaction)
        if not (may_write(interaction) and permissions.may_post(home.guild, home.id)):
            raise Refusal(LeftWhy.CANNOT_LEAVE_HERE)
        theirs = await left_clues.open_by(self.services.db, interaction.user.id, home.guild.id)
        if len(theirs) >= rules.MOST_OPEN:
            when = int(theirs[0].closes_at)
            raise Refusal(LeftWhy.TOO_MANY_OPEN, most=rules.MOST_OPEN, when=when)

    async def _check_word(
        self, interaction: discord.Interaction, word: Word, language: str, *, own: bool
    ) -> None:
        """A reserved word is refused only to whoever knows it, or asking would be a free try."""
        services, user, (guild, _) = self.services, interaction.user.id, place(interaction)
        if why := await access.why_not(services, guild, word, language, own=own):
            raise Refusal(why)
        known = await services.daily.known_words(guild, user)
        known += await left_clues.known_words(services.db, guild, user)
        if word_key(word.text, language) in word_keys(known, language):
            raise Refusal(LeftWhy.WORD_STILL_OPEN)

    def _check_not_in_play(self, guild: int, author: int, clue: Clue) -> None:
        """Their game would draw another word, which would void a round that they are losing."""
        language = clue.deck.language
        for game in (table.game for table in self.services.tables.running(guild)):
            if is_in_round(game, author) and clue.key in word_keys(words_seen(game), language):
                raise Refusal(LeftWhy.WORD_IN_YOUR_GAME)

    async def _use_desk(self, press: Press) -> None:
        verb = DeskVerb(press.control.verb)
        await self._arrange(press, verb.edit(press.value), verb.page(press.value))

    async def _arrange(
        self, press: Press, edit: edits.Edit | None, page: str | None = None
    ) -> None:
        async with _at_desk(self.services, press.interaction, press.control.turn) as draft:
            await self._redraw(press, rules.arrange(draft, edit) if edit else draft, page)

    async def _switch_word(self, press: Press) -> None:
        async with _at_desk(self.services, press.interaction, press.control.turn) as draft:
            await self._redraw(press, replace(draft, chosen=int(press.value)))

    async def _redraw(self, press: Press, draft: Draft, page: str | None = None) -> None:
        await _save(self.services, press.interaction, draft)
        await Handle(press.interaction).answer(screens.desk(draft).draw(page), edit=True)

    async def _open_type_box(self, press: Press) -> None:
        interaction = press.interaction
        async with _at_desk(self.services, interaction, press.control.turn) as draft:
            box = screens.desk(draft).type_box(None, interaction.id)
            await interaction.response.send_modal(box)

    async def _try(self, press: Press) -> None:
        interaction = press.interaction
        async with _at_desk(self.services, interaction, press.control.turn) as draft:
            rules.finish(draft)
        await acknowledge(interaction)
        guesses = await self._bots_guesses(place(interaction)[0], draft)
        knows = await in_turns(guesser.can_know(draft.deck.language, [draft.word]))
        async with _at_desk(self.services, interaction, press.control.turn) as latest:
            news = screens.tried(guesses, draft, knows_word=knows) if latest == draft else None
            await Handle(interaction).answer(screens.desk(latest, news).draw(), edit=True)

    async def _bots_guesses(self, guild: int, draft: Draft) -> list[str]:
        """Never a word that is being guessed elsewhere, or copying its cards would solve it."""
        library, language = self.services.library, draft.deck.language
        key = word_key(draft.word.text, language)
        pack = await library.choose(guild, draft.packs, adult=True)
        others = await in_turns(_without(pack.words, key, language))
        bot = await in_turns(guesser.prepare(language, (*others, draft.word)))
        hidden = await library.unnameable(guild) | self.services.tables.words_in_play(guild)
        never = (text for text in hidden if word_key(text, language) != key)
        return bot.guesses(draft.cards.board, count=_BOT_GUESSES, never=never)

    async def _post(self, press: Press) -> None:
        services, interaction = self.services, press.interaction
        user, (guild, channel) = interaction.user, place(interaction)
        async with _at_desk(services, interaction, press.control.turn) as draft:
            clue = rules.finish(draft)
            await self._check_may_post(interaction)
            await self._check_word(interaction, clue.word, clue.deck.language, own=clue.own)
            self._check_not_in_play(guild, user.id, clue)
            author, closes_at = person_of(user), now() + rules.OPEN_SECONDS
            left = LeftClue(interaction.id, guild, channel, author, clue, closes_at)
            earns = await left_clues.post(
                services.db, left, await services.daily.today(guild), now()
            )
        await services.tables.withdraw_reserved(guild)
        services.schedule.wake()
        next_clue = await access.next_clue(services, interaction)
        view = screens.posted(left, earns=earns, next_clue=next_clue)
        await Handle(interaction).answer(view, edit=True)


async def place_cards(services: Services, interaction: discord.Interaction, text: str) -> None:
    """/place, for a clue that is being made."""
    async with _at_desk(services, interaction) as draft:
        draft = rules.arrange(draft, edits.Place(text))
        await _save(services, interaction, draft)
        await reply_privately(interaction, screens.desk(draft).draw())


async def draft_of(services: Services, interaction: discord.Interaction) -> Draft | None:
    """The caller's, if it may be shown in this channel."""
    draft = await left_clues.draft(services.db, place(interaction)[0], interaction.user.id)
    if draft:
        access.require_adult(interaction, needed=draft.adult)
    return draft


@asynccontextmanager
async def _at_desk(
    services: Services, interaction: discord.Interaction, draft_id: int | None = None
) -> AsyncIterator[Draft]:
    async with services.player_locks.of(interaction.user.id):
        draft = await draft_of(services, interaction)
        if draft is None or draft_id not in (None, draft.id):
            raise Refusal(LeftWhy.NO_DRAFT)
        yield draft


async def _save(services: Services, interaction: discord.Interaction, draft: Draft) -> None:
    await left_clues.save_draft(services.db, place(interaction)[0], interaction.user.id, draft)


def _without(words: tuple[Word, ...], key: str, language: str) -> Steps[list[Word]]:
    keys = yield from collect(word_key(word.text, language) for word in words)
    return [word for word, its in zip(words, keys, strict=True) if its != key]
