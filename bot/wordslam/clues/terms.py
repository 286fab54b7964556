"""A leader's text as terms: its words, phrases and denials, each with the cards that it means."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from wordslam.clues import leader_words, notation
from wordslam.clues.cards import Deck, Kind, Word
from wordslam.clues.interpretation import Cards
from wordslam.clues.nearest import CardFinder, Meaning
from wordslam.clues.notation import MARKS, NEW_ROW
from wordslam.languages import played_in
from wordslam.words.folding import fold
from wordslam.words.referee import Verdict, judge

# The Type box holds a thousand words, and reading them must not hold up other games. So a text
# is read up to so many words that are not cards, of which so many may be in no list.
_MOST_LOOKED_UP, _MOST_UNLISTED = 40, 6


class Term(Struct, frozen=True):
    """A mark, a word or a phrase, before it is known which cards are free."""

    typed: str
    cards: Cards = ()
    """Those that are beyond doubt."""
    near: tuple[Cards, ...] = ()
    is_named: bool = False
    """The leader typed the cards themselves, in some form."""
    is_same: bool = False
    """As in `Meaning`."""
    is_secret: bool = False
    is_denied: bool = False
    """Its cards include a denial, so it gets all of them or none."""


_FILLER = Term("")


class TermReader:
    """Reads one text."""

    def __init__(self, deck: Deck, secret: Word | None) -> None:
        self._deck, self._secret, self._finder = deck, secret, _finder(deck)
        self._longest_phrase = leader_words.of(played_in(deck.language)).longest_phrase
        self._lookups = self._unlisted = 0

    def terms(self, text: str) -> list[Term]:
        """Without filler, and with each denial joined to what it denies."""
        terms: list[Term] = []
        clauses = [list(self._words(clause)) for clause in self._without_articles(text)]
        for words in reversed(clauses):
            ends_row = not terms or terms[0].typed == NEW_ROW
            terms[:0] = self._with_denials(words, ends_row=ends_row)
        return terms

    def completions(self, typed: str) -> list[str]:
        """The cards that are near the word or that it begins, or those of the words begun."""
        finder = self._finder
        begun = finder.starting_with(typed) if fold(typed) or not typed else []
        if not typed or finder.named(typed) or finder.phrase([typed]) or finder.implied(typed):
            return begun
        words = [typed] if begun else [typed, *finder.words_beginning(typed)]
        fair = (word for word in words if not self._is_secret([word]))
        return [*(card for word in fair for card in finder.nearest(word)), *begun]

    def _without_articles(self, text: str) -> list[list[str]]:
        """French UN is a card among cards, in capitals or last, and otherwise only an article."""
        clauses, finder = notation.clauses(text), self._finder
        if not finder.articles or all(w in MARKS or finder.named(w) for c in clauses for w in c):
            return clauses
        return [
            [
                word
                for word, after in pairwise([*clause, NEW_ROW])
                if after in MARKS or word.isupper() or word.lower() not in finder.articles
            ]
            for clause in clauses
        ]

    def _words(self, tokens: Sequence[str]) -> Iterator[Term]:
        at, latest = 0, None
        while at < len(tokens):
            self._lookups += not (tokens[at] in MARKS or self._finder.named(tokens[at]))
            if self._lookups > _MOST_LOOKED_UP:
                yield Term("…")
                return
            length, term = self._phrase(tokens[at:]) or (1, self._word(tokens[at]))
            at += length
            is_marker = latest and at < len(tokens) and self._marks_infinitive(term, latest)
            if term is not _FILLER and not is_marker:
                yield term
            latest = term

    def _marks_infinitive(self, term: Term, before: Term) -> bool:
        """The `to` of "a place to sit", which is not that of "goes to school"."""
        if not self._finder.is_infinitive_marker(term.typed) or before.typed in MARKS:
            return False
        is_verb = any(self._kind(card) is Kind.VERB for card in before.cards)
        return not (is_verb or self._finder.named(before.typed))

    def _phrase(self, tokens: Sequence[str]) -> tuple[int, Term] | None:
        """The longest with which the tokens begin. Cards in a row are just cards."""
        in_secret = len(self._secret.text.split()) if self._secret else 0
        for length in range(min(len(tokens), max(self._longest_phrase, in_secret)), 1, -1):
            words = tokens[:length]
            if any(word in MARKS for word in words) or all(map(self._finder.named, words)):
                continue
            if length == in_secret and self._is_secret(words):
                return length, Term("", is_secret=True)
            if meaning := self._finder.phrase(words):
                return length, self._term(" ".join(words), meaning)
        return None

    def _word(self, typed: str) -> Term:
        finder = self._finder
        if typed in MARKS:
            return Term(typed)
        if card := finder.named(typed):
            return Term(typed, (card,), is_named=True, is_same=True)
        if (stated := finder.phrase([typed])) == Meaning():
            return _FILLER
        if not stated and (rest := finder.after_elision(typed)) and not self._is_secret([typed]):
            return self._word(rest)
        card = None if stated else finder.implied(typed)
        # The secret "glasses" is not the card GLASS, but "fishes" is FISH even for fishing.
        if self._is_secret([typed], exact=card is not None):
            return Term("", is_secret=True)
        if card:
            return Term(typed, (card,), is_named=True, is_same=True)
        if not finder.is_listed(typed):
            self._unlisted += 1
            if self._unlisted > _MOST_UNLISTED:
                return Term(typed)
        return self._term(typed, stated or finder.meaning(typed))

    def _term(self, typed: str, meaning: Meaning | None) -> Term:
        if meaning == Meaning():
            return _FILLER
        cards, is_same = meaning or Meaning()
        finder = self._finder
        # NOT alone, in place of a word, would deny whichever card comes next.
        near = tuple((card,) for card in finder.nearest(typed) if not finder.is_denial(card))
        denies = bool(cards) and finder.is_denial(cards[0])
        near = () if denies else near
        return Term(typed, cards, near, is_same=is_same, is_denied=denies and len(cards) > 1)

    def _is_secret(self, words: Sequence[str], *, exact: bool = False) -> bool:
        if self._secret is None:
            return False
        typed, language = " ".join(words), self._deck.language
        return judge(self._secret.text, typed, language=language, exact=exact) is Verdict.CORRECT

    def _with_denials(self, words: list[Term], *, ends_row: bool) -> list[Term]:
        """A denial covers the next word and small words before it, or else the word before."""
        terms: list[Term] = []
        at = 0
        while at < len(words):
            term, end = words[at], at + 1
            if self._is_denial(term):
                while end < len(words) and self._is_deniable(words[end]):
                    end += 1
                    if not self._is_small(words[end - 1]):
                        break
                if denied := words[at + 1 : end]:
                    term = self._denied(term, denied)
                elif end == len(words) and terms and self._is_deniable(terms[-1]):
                    term = self._denied_afterwards(terms.pop(), term, ends_row=ends_row)
            terms.append(term)
            at = end
        return terms

    def _denied(self, denial: Term, denied: Sequence[Term]) -> Term:
        *small, last = denied
        if last.is_secret:
            return last
        typed = " ".join(term.typed for term in (denial, *denied))
        start = (*denial.cards, *(card for term in small for card in term.cards))
        if last.is_denied:
            # "Not slow" is FAST.
            return Term(typed, (*start[1:], *last.cards[1:]))
        near = (start + cards for cards in (last.cards, *last.near) if cards)
        fitting = tuple(dict.fromkeys(filter(self._are_distinct, near)))
        cards = start + last.cards if last.is_same else ()
        if not self._are_distinct(cards):
            return Term(typed)
        is_named = all(term.is_named for term in (denial, *denied))
        return Term(typed, cards, fitting, is_named=is_named, is_denied=True)

    def _denied_afterwards(self, word: Term, denial: Term, *, ends_row: bool) -> Term:
        """As in "fliegt nicht". If cards follow, the denial goes first, or it would deny those."""
        term = self._denied(denial, [word])
        if term.is_secret:
            return term
        cards = (*term.cards[1:], *term.cards[:1]) if ends_row else term.cards
        return replace(term, typed=f"{word.typed} {denial.typed}", cards=cards)

    def _is_denial(self, term: Term) -> bool:
        return len(term.cards) == 1 and self._finder.is_denial(term.cards[0])

    def _is_deniable(self, term: Term) -> bool:
        is_joined = term.is_denied and not term.is_same
        return not (term.typed in MARKS or self._is_denial(term) or is_joined)

    def _is_small(self, term: Term) -> bool:
        return len(term.cards) == 1 and self._kind(term.cards[0]) is Kind.MISC

    def _kind(self, card: str) -> Kind:
        return self._deck.card(card).menu.kind

    def _are_distinct(self, cards: Cards) -> bool:
        return len(set(map(self._deck.card, cards))) == len(cards)


@lru_cache(maxsize=16)
def _finder(deck: Deck) -> CardFinder:
    return CardFinder(deck.words, played_in(deck.language))
