"""A file that is no workbook as lines of text, unless it is a picture or a document."""

import re

from wordslam.decoding import decode
from wordslam.errors import Refusal
from wordslam.packs.problems import FileWarning, PackProblem, Warnings

_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
# A terminal's colours, Excel's sep=, Markdown's front matter and fences, and HTML around a list.
_WRAPPING = re.compile(
    r'\x1b\[[\d;]*m|\A"?sep=.*|\A---\n[\w-]+:(?:.*\n){1,50}?---$|^```\w*$|</?(?:pre|code|[ou]l)>',
    re.MULTILINE | re.IGNORECASE,
)
_DOCUMENT = re.compile(r"\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html))", re.IGNORECASE)
_LINE_END = re.compile(r"\r\r?\n|\r")


def text_of(data: bytes, warnings: Warnings) -> str:
    """Lines end in a line feed, and control characters become U+FFFD."""
    decoded = decode(data)
    if not decoded.is_unicode:
        special = (c for c in dict.fromkeys(decoded.text) if not c.isascii() and c.isprintable())
        warnings[FileWarning.NOT_UNICODE].extend(special)
    # DOS ends a file with Ctrl-Z, and files that were joined keep their byte order marks.
    text = _LINE_END.sub("\n", decoded.text.rstrip("\x00\x1a").replace("\ufeff", ""))
    text = _WRAPPING.sub(lambda wrapping: "\n" * wrapping[0].count("\n"), text)
    text, controls = _BINARY.subn("\ufffd", text)
    if controls > 1 + len(text) / 100 or _DOCUMENT.match(text):
        raise Refusal(PackProblem.NOT_A_WORD_FILE)
    return text
