"""Telling an honest typo from a different word."""

from collections.abc import Iterator

from rapidfuzz.distance import OSA, Indel, Levenshtein

from wordslam.words.languages.language import Language, forms_of, undoubled
from wordslam.words.languages.lexicon import Lexicon
from wordslam.words.tokens import Words


def is_typo(word: str, guess: str, language: Language, *, in_phrase: bool = False) -> bool:
    """Whether a guess is no word itself, and more likely meant as this word than as another."""
    if word[0].isdigit() or not guess.isalpha():
        return False
    if undoubled(word) == undoubled(guess):  # "tomorow", "caaaat"
        return not language.is_deliberate_doubling(guess)
    if _is_by_ear(word, guess, language) or _is_slip_of_the_thumb(word, guess, language):
        return True
    if _is_typo_of_word(word, guess, language, in_phrase=in_phrase):
        return True
    # A plural is already an edit or two away, so it gets one more at most, and no benefit of doubt.
    return (
        len(word) >= 5
        and any(
            form != word and OSA.distance(form, guess) == 1 for form in forms_of(word, language)
        )
        and not language.is_real(guess)
        and not _is_near_another_word(word, guess, language)
    )


def has_stray_symbol(name: Words, message: str, language: Language) -> bool:
    """Whether the message is the name but for one symbol or digit from a key nearby: "shi["."""
    word, typed = " ".join(name), message.strip().rstrip(".,?!").lower()
    if len(word) < 3 or abs(len(word) - len(typed)) > 1 or any(map(str.isdigit, word)):
        return False
    strays = [sign for sign in typed if not sign.isalpha() and sign != " "]
    if len(strays) != 1 or typed.strip("0123456789") == word:  # "mp3" and "shrek2" mean the digit
        return False
    # Marks of speech follow a whole word, so "bow;" is a bow and no bowl.
    is_punctuated = typed[-1] in ";:'-" and language.is_real(typed[:-1])
    return not is_punctuated and _hits_a_neighbour(word, typed, language)


def _is_by_ear(word: str, guess: str, language: Language) -> bool:
    """Whether the guess is read as the word is, however many letters differ: "amburgesa"."""
    return (
        len(word) >= 4
        and abs(len(word) - len(guess)) <= 4
        and language.sound(word) == language.sound(guess)
        and not language.is_real(guess)
    )


def _is_slip_of_the_thumb(word: str, guess: str, language: Language) -> bool:
    if len(word) < 3 or guess[1:] == word or not _hits_a_neighbour(word, guess, language):
        return False
    # Nearly any three letters are somebody's initials, but a longer name was typed on purpose.
    is_name = len(word) > 3 and language.lexicon.is_seen(guess)
    return not (is_name or language.is_real(guess))


def _hits_a_neighbour(word: str, typed: str, language: Language) -> bool:
    """Whether one key was hit in place of the one beside it, or along with it."""
    if OSA.distance(word, typed) != 1 or len(typed) < len(word):
        return False
    [edit, *more] = Levenshtein.editops(word, typed)
    at = edit.src_pos
    meant = word[at] if edit.tag == "replace" else word[max(at - 1, 0) : at + 1]
    keys = language.grammar.neighbouring_keys
    return not more and any((key, typed[edit.dest_pos]) in keys for key in meant)


def _is_typo_of_word(word: str, guess: str, language: Language, *, in_phrase: bool) -> bool:
    unmarked = language.without_marks(word), language.without_marks(guess)
    edits = min(OSA.distance(word, guess), OSA.distance(*unmarked))
    if word.replace("ph", "f") == guess.replace("ph", "f"):  # "elefant" is one slip, not two
        edits = 1
    elif edits > 2 and _is_nearly_by_ear(word, guess, language):
        edits = 2
    words = language.lexicon
    if edits > _allowed_edits(word, guess, language, in_phrase=in_phrase) or language.is_real(
        guess
    ):
        return False
    if _is_swap_or_omission(word, guess) or _moves_a_letter(word, guess):
        return True
    # A lesser name is seldom long and one letter off, or long and alike in sound.
    sounds_alike = len(word) >= 6 and _has_consonants_of(word, guess, language)
    if words.is_seen(guess) and not sounds_alike and (len(word) < 8 or edits > 1):
        return False
    return not _swaps_a_part(word, guess, language) and (
        edits < 2
        or sorted(word) == sorted(guess)
        or not _is_near_another_word(word, guess, language)
    )


def _is_nearly_by_ear(word: str, guess: str, language: Language) -> bool:
    """Whether a long word has other vowels ("difinetly"), or one slip in its sound."""
    if len(word) < 8 or OSA.distance(word, guess) > len(word) // 3 + 1:
        return False
    return (
        _has_consonants_of(word, guess, language)
        or OSA.distance(language.sound(word), language.sound(guess)) <= 1
    )


def _is_near_another_word(word: str, guess: str, language: Language) -> bool:
    """Whether the guess is one edit from some other common word."""
    return not forms_of(word, language).issuperset(language.lexicon.common_neighbours(guess))


def _allowed_edits(word: str, guess: str, language: Language, *, in_phrase: bool) -> int:
    # "ebike" and "uboot" are longer terms, but "lavion" is "l'avion".
    if guess[1:] == word and len(word) < 8:
        grammar = language.grammar
        return int(guess[0] in grammar.elided_articles and word[0] in f"{grammar.vowels}h")
    if len(word) < 4:
        return int(len(word) == 3 and (in_phrase or sorted(word) == sorted(guess)))
    alike = _has_consonants_of(word, guess, language)
    if len(word) < 6 and word[1:] == guess[1:] and not alike:
        return 0  # a short rhyme is mostly a name or slang that no list has
    if len(word) >= 10 and word[:2] == guess[:2]:
        return 3
    if len(word) >= 6 and (alike or word[:3] == guess[:3]):
        return 2
    return 2 if (len(word) >= 7 and word[0] == guess[0]) or _moves_a_letter(word, guess) else 1


def _has_consonants_of(word: str, guess: str, language: Language) -> bool:
    return language.consonants(word) == language.consonants(guess)


def _moves_a_letter(word: str, guess: str) -> bool:
    """Whether one inner letter came too early or too late: "yatch", "tounge"."""
    is_anagram = len(word) >= 5 and word[0] == guess[0] and sorted(word) == sorted(guess)
    return is_anagram and Indel.distance(word, guess) == 2


def _is_swap_or_omission(word: str, guess: str) -> bool:
    """Whether two letters changed places or one went missing, which seldom makes a name."""
    return OSA.distance(word, guess) == 1 and (
        len(guess) < len(word) or sorted(word) == sorted(guess)
    )


def _swaps_a_part(word: str, guess: str, language: Language) -> bool:
    """Whether the guess is another compound, which no dictionary need list: Hausboot, Hausbrot."""
    words = language.lexicon
    if len(guess) < len(word) - 1:  # a dropped syllable
        return False
    alike = _has_consonants_of(word, guess, language)
    if alike and OSA.distance(word, guess) == 1:  # "breakfest"
        return False
    # New vowels are likelier a misspelling than a three-letter part.
    shortest = 4 if alike else 3
    return any(
        min(len(ours), len(theirs)) >= shortest
        and len(shared) + len(ours) >= 7
        and words.is_common(ours)
        and all(_is_part(part, words) for part in (ours, theirs, shared))
        for shared, ours, theirs in _shared_ends(word, guess)
    )


def _is_part(text: str, words: Lexicon) -> bool:
    # Nearly any few letters are some rare word or abbreviation.
    return (len(text) >= 5 or words.is_common(text)) and words.lemma(text) is not None


def _shared_ends(word: str, guess: str) -> Iterator[tuple[str, str, str]]:
    """Each beginning or ending that the two share, with what remains of each."""
    for size in range(3, min(len(word), len(guess))):
        if word[:size] == guess[:size]:
            yield word[:size], word[size:], guess[size:]
        if word[-size:] == guess[-size:]:
            yield word[-size:], word[:-size], guess[:-size]
