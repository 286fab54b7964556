"""Spotting a clue that shows instead of telling: emoji, emoticons and links."""

import re
import unicodedata

_SIGNS = frozenset("°℃℉©®™№¦\ufffc\ufffd")  # symbols to Unicode, but ordinary writing
_PICTURE = re.compile(
    r"""
      [\U0001f000-\U0001faff\u20e3\ufe0f⤴⤵◻-◾〽]         # emoji that Python may not call symbols
    | <a?:\w{1,32}:\d+>                                 # custom emoji
    | (?<![\w:]):[\w+-]{1,32}:(?!\w)                    # shortcode
    | (?i:https?://\S|\bwww\.\w|\bdiscord\.gg/\w)
    | (?<!\S)(?:
          >?[:;=]['-]?(?:\)+|\(+|D+|[PpOo]) | :-?[/|*] | [8B]-\)
        | \(?(?:[\^oO0T;xX>*-]_{1,3}[\^oO0T;xX<*-] | [\^oO>-]\.[\^oO<-] | \^[-o]\^)\)?
        | \\o/ | <?><(?:\(*[°'*o]?)> | <>< | @[}>)][-,'`>;]{2,} | =\^\.{1,2}\^=
        | </?3+(?!\ ?\w)                                # "<3 years" compares
      )(?![^\s.,!?])
    | \(ツ\) | ͜ʖ | ಠ_ಠ | ᴥ
    """,
    re.VERBOSE,
)


def acts_out(clue: str) -> bool:
    symbols = (sign for sign in set(clue) - _SIGNS if unicodedata.category(sign) == "So")
    return any(symbols) or _PICTURE.search(clue) is not None
