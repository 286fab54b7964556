"""A file's bytes as text, whatever saved it."""

import codecs
import re
from contextlib import suppress

import charset_normalizer

from wordslam.games.refusal import Refusal
from wordslam.packs.problems import FileWarning, PackProblem, Warnings

# UTF-32's little-endian mark begins with UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Excel's CSV on Windows, on a Mac and "for MS-DOS".
_WESTERN = ("cp1252", "mac_roman", "cp850")
_LIKELY = re.compile(
    r"[äöüß]|(?<=\w)é|(?<![a-z])[ÄÖÜÉ]|(?<=[a-zA-Z])[’´](?=[a-z]{1,2}\b)"
    r"|(?<!\w)[„“‘«»•–]|[€£](?![a-z])|[“”’«»…°²®™](?!\w)|\xa0"
)
_POSSIBLE = re.compile("[àáâãåæçèéêëíîïñóôõøœùúû]|(?<![a-z])[ÀÁÅÇÈÊÑØ]")
_SAMPLE = 20_000
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
# A terminal's colours, and the fences of a code block.
_WRAPPING = re.compile(r"\x1b\[[\d;]*m|^```\w*(?=\r|$)", re.MULTILINE)
_MARKUP = re.compile(r"""\s*(%PDF|\{\\rtf|<(\?xml|!doctype|html)|(\[\s*)?\{\s*")""", re.IGNORECASE)


def decode(data: bytes, warnings: Warnings) -> str:
    """Lines end in a line feed. Bytes that mean nothing become U+FFFD."""
    if wide := _wide_encoding(data):
        text = data.decode(wide, errors="replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = _legacy(data, warnings)
    # DOS ends a file with Ctrl-Z.
    text = text.rstrip("\x00\x1a").replace("\ufeff", "")
    text, controls = _BINARY.subn("\ufffd", _WRAPPING.sub("", text))
    if controls > 1 + len(text) / 100 or _MARKUP.match(text):
        raise Refusal(PackProblem.NOT_A_WORD_FILE)
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def repaired(text: str) -> str:
    """Undo Excel's opening UTF-8 as Windows text, which makes crÃ¨me of crème."""
    if "Ã" in text or "â€" in text:
        with suppress(UnicodeError):
            return text.encode("cp1252").decode()
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _legacy(data: bytes, warnings: Warnings) -> str:
    """Lines that are good UTF-8 stay so: lists get pasted together."""
    lines = data.splitlines(keepends=True)
    foreign = dict.fromkeys(line for line in lines if not _is_utf8(line))
    encoding = _guess(b"".join(foreign)[:_SAMPLE], data)
    if encoding != _WESTERN[0]:
        warnings[FileWarning.GUESSED_ENCODING].append(encoding)
    if encoding not in _WESTERN:
        return data.decode(encoding, errors="replace")
    return "".join(
        line.decode(encoding if line in foreign else "utf-8", errors="replace") for line in lines
    )


def _guess(sample: bytes, data: bytes) -> str:
    """A few accents are too little for charset-normalizer, so Western text is recognised first."""
    unknown = sum(byte > 0x7F for byte in sample)

    def sense(encoding: str) -> float:
        text = sample.decode(encoding, errors="replace")
        return len(_LIKELY.findall(text)) + 0.9 * len(_POSSIBLE.findall(text))

    western = max(_WESTERN, key=sense)
    latin = len(re.findall(rb"[a-zA-Z]", sample)) >= unknown
    if latin and sense(western) >= 0.7 * unknown:
        return western
    found = charset_normalizer.from_bytes(data)
    if latin and any(_WESTERN[0] in match.could_be_from_charset for match in found):
        return _WESTERN[0]
    if best := found.best():
        return best.encoding
    if latin:
        return western
    raise Refusal(PackProblem.NOT_A_WORD_FILE)


def _is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line
