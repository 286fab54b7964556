"""German umlauts, which the referee holds spelt out: "Käse" is "kaese"."""

import re

# The e of "Feuer", "Bauer" and "Quelle" marks no umlaut.
_SPELT_OUT = re.compile(r"ae|oe|(?<![aeq])ue")
_UMLAUTS = {"ae": "ä", "oe": "ö", "ue": "ü"}


def without_umlauts(word: str) -> str:
    """The word as typed by someone who leaves off the dots: "kaese" gives "kase"."""
    return _SPELT_OUT.sub(lambda pair: pair[0][0], word)


def dictionary_spellings(word: str) -> tuple[str, ...]:
    """How a dictionary might spell the word: "fuesse" could be "füsse" or "füße"."""
    dotted = _SPELT_OUT.sub(lambda pair: _UMLAUTS[pair[0]], word)
    return tuple(dict.fromkeys((dotted, dotted.replace("ss", "ß"), word)))
