"""A language's packs: their cards, and each word's level, aliases, clue and plural."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from testkit.check_language.reading import repeated
from wordslam.clues import notation, translation
from wordslam.clues.cards import Deck, Level, Menu, Word
from wordslam.clues.themes import Theme
from wordslam.errors import Refusal
from wordslam.languages import ENGLISH, folder
from wordslam.packs import bundled
from wordslam.words.folding import fold
from wordslam.words.languages import get_language, word_key
from wordslam.words.referee import Verdict, judge

_CARDS, _MOST_IN_MENU, _LONGEST_WORD = 105, 25, 40
_FEWEST_WORDS, _FEWEST_OWN, _FEWEST_A_LEVEL, _FEWEST_A_THEME, _FEWEST_OF_BOTH = 1000, 150, 60, 40, 5
_HEADER = "word,english,aliases,level,clue,themes"


def problems(language: str) -> Iterator[str]:
    if translation.is_translated(language) and (faults := list(_of_translation(language))):
        yield from (f"classic: {fault}" for fault in faults)
        return
    taken = defaultdict(list)
    for pack in sorted(each.name for each in folder(language, "packs").iterdir() if each.is_dir()):
        yield from (f"{pack}: {each}" for each in _of_pack(f"{pack}-{language}", taken))
    for first, *others in taken.values():
        # Two words may share an alias, like "pot", and two packs a card.
        kinds = [kind for kind, _ in (first, *others)]
        if others and ("word" in kinds or len(set(kinds)) > 1):
            yield f"{' and '.join(name for _, name in (first, *others))} are the same word"


def _of_translation(language: str) -> Iterator[str]:
    def shape(deck: Deck) -> list:
        return [(card.menu, len(card.words)) for card in deck.cards]

    if shape(bundled.deck(f"classic-{language}")) != shape(bundled.classic_deck(ENGLISH)):
        yield "cards.csv must have the rows of classic-en's, in order, with a word for each word"
    if bundled.file_of(f"classic-{language}", "words.csv").read_text("utf-8").split()[0] != _HEADER:
        yield f"words.csv must begin with {_HEADER}"


def _of_pack(name: str, taken: defaultdict[str, list]) -> Iterator[str]:
    """Adds the pack's cards, words and aliases to `taken`."""
    deck, rows, words = bundled.deck(name), list(bundled.word_rows(name)), []
    yield from _of_deck(deck)
    for card in deck.words:
        taken[word_key(card, deck.language)].append(("card", f"the card {card}"))
    for row in rows:
        faults = list(_of_row(row))
        if not faults:
            words.append(word := bundled.word_of(row))
            faults = [*_of_clue(word, deck), *_of_guesses(word, deck.language)]
            taken[key := word_key(word.text, deck.language)].append(("word", word.text))
            for alias in {word_key(alias, deck.language) for alias in word.aliases} - {key}:
                taken[alias].append(("alias", f"an alias of {word.text}"))
        yield from (f"{row['word']}: {fault}" for fault in faults)
    cards = {word.text: tuple(notation.reference(word.clue).words) for word in words}
    for clue in repeated(cards.values()):
        yield f"{' and '.join(text for text in cards if cards[text] == clue)} have the same clue"
    yield from _of_sizes(name, rows)


def _of_deck(deck: Deck) -> Iterator[str]:
    if len(deck.cards) != _CARDS:
        yield f"cards.csv has {len(deck.cards)} cards, not {_CARDS}"
    yield from (f"the card {card} is not one word" for card in deck.words if not card.isalpha())
    yield from (f"two cards are typed as {card}" for card in repeated(map(fold, deck.words)))
    menus = Counter(card.menu for card in deck.cards for _ in card.words)
    for menu in Menu:
        if not 0 < menus[menu] <= _MOST_IN_MENU:
            yield f"the menu {menu} has {menus[menu]} words, not 1 to {_MOST_IN_MENU}"


def _of_row(row: dict) -> Iterator[str]:
    if None in row:
        yield "has more cells than the header; a cell with a comma needs quotes"
    elif "english" in row and not (row["level"] and row["clue"]):
        english = translation.english_of(row) or row["word"]
        yield f"needs a level and a clue, since classic-en has no {english!r}"
    elif row["level"] not in set(Level):
        yield f"has the level {row['level']!r}, not one of {', '.join(Level)}"
    if unknown := set(row.get("themes", "").split("|")) - {"", *Theme}:
        yield f"has the themes {sorted(unknown)}, not of {', '.join(Theme)}"
    if not 0 < len(row["word"]) <= _LONGEST_WORD:
        yield f"must have 1 to {_LONGEST_WORD} characters"


def _of_clue(word: Word, deck: Deck) -> Iterator[str]:
    try:
        board = notation.read(word.clue, deck)
    except Refusal as refusal:
        yield f"its clue cannot be laid: {refusal.why} {refusal.details}"
        return
    if notation.write(board) != word.clue:
        yield f"its clue must be written {notation.write(board)!r}"
    if not 2 <= len(board.words) <= 8:
        yield "its clue must have two to eight cards"
    # Laying TIME MACHINE takes no explaining, which suits only a beginner.
    if word.level != Level.BEGINNER and _spells(board.rows, word.text, deck.language):
        yield f"its clue holds the word itself: {word.clue}"


def _spells(rows: tuple[tuple[str, ...], ...], text: str, language: str) -> bool:
    """Whether cards side by side, in any order, are all of the text but its small words."""
    rules = get_language(language)
    parts = set(rules.words(text)) - rules.clue_rules.function_words
    if 2 * len(parts) <= len(rules.words(text)):
        return False
    runs = (row[at : at + len(parts)] for row in rows for at in range(len(row)))
    return any(
        parts <= {form for card in map(rules.key, run) for form in (card, *rules.plurals(card))}
        for run in runs
    )


def _of_guesses(word: Word, language: str) -> Iterator[str]:
    def wins(guess: str) -> bool:
        return judge(word.text, guess, aliases=word.aliases, language=language) == Verdict.CORRECT

    names = (word.text, *word.aliases)
    yield from (f"the referee refuses {name!r}" for name in names if not wins(name.lower()))
    rules = get_language(language)
    if not rules.uses_simplemma and len(parts := rules.words(word.text)) == 1:
        known = set(filter(rules.lexicon.is_common, rules.plurals(parts[0])))
        plurals = known - rules.phrases.false_plurals
        if plurals and not any(map(wins, plurals)):
            yield (
                f"the referee refuses the plural {' or '.join(sorted(plurals))}: pair the two "
                "under `spellings` in phrases.toml, or list it under `false_plurals`"
            )


def _of_sizes(name: str, rows: list[dict]) -> Iterator[str]:
    levels = Counter(row["level"] for row in rows)
    counts = {f"{level} words": (levels[level], _FEWEST_A_LEVEL) for level in Level}
    if name.startswith("classic-"):
        counts["words"] = len(rows), _FEWEST_WORDS
        easier = levels[Level.BEGINNER] + levels[Level.EASY]
        counts["beginner and easy words"] = easier, -(-len(rows) // 3)
        for theme in Theme:
            themed = Counter(row["level"] for row in rows if theme in row["themes"].split("|"))
            counts[f"{theme} words"] = themed.total(), _FEWEST_A_THEME
            counts |= {f"{n} {theme} words": (themed[n], _FEWEST_OF_BOTH) for n in Level}
        if rows and "english" in rows[0]:
            english = {word.text for word in bundled.load(bundled.classic(ENGLISH)).words}
            own = sum(translation.english_of(row) not in english for row in rows)
            counts["words of its own"] = own, _FEWEST_OWN
    for what, (count, fewest) in counts.items():
        if count < fewest:
            yield f"has {count} {what}, and needs {fewest}"
