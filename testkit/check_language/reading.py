import tomllib
from collections import Counter
from collections.abc import Hashable, Iterable


def toml(file) -> dict:
    try:
        return tomllib.loads(file.read_text(encoding="utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise ValueError(f"{file.name}: {error}") from None


def repeated(items: Iterable[Hashable]) -> list:
    return [item for item, times in Counter(items).items() if times > 1]
