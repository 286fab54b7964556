"""Refusing a quiz, whose questions and answers would otherwise pass for words."""

import re
from collections.abc import Sequence

from wordslam.errors import Refusal
from wordslam.packs.problems import PackProblem
from wordslam.packs.reader import labels
from wordslam.packs.reader.columns import Columns
from wordslam.packs.reader.labels import Role
from wordslam.packs.reader.rows import SAMPLE, Row

_LONGEST = 500
# As quiz bots write them: "Q: …", "#Q …", "…?:" in YAML, and "…?*answer".
_MARKED = re.compile(r"""^\s*(#Q |(Q|Question|Frage) ?\d*:)|\?["']?(:\s*$|[*`]\w)""", re.IGNORECASE)
_SHORTEST_QUESTION = 4
# A question and its four choices, the right answer and a category.
_MOST_LINES_A_QUESTION = 7


def check_lines(lines: Sequence[str]) -> None:
    """A list may hold a few titles such as "Who Framed Roger Rabbit?"."""
    sample = [line[:_LONGEST] for line in lines if line.strip()][:SAMPLE]
    marked = sum(bool(_MARKED.search(line)) for line in sample)
    asked = sum(map(_is_question, sample))
    # In YAML a question need not ask. A list's headings have more than an answer or two each.
    prompts = sum(line.rstrip().endswith(":") and len(line.split()) > 2 for line in sample)
    enough = len(sample) / _MOST_LINES_A_QUESTION
    if marked >= max(2, enough) or asked >= max(3, enough) or prompts >= max(5, 2 * enough):
        raise Refusal(PackProblem.QUIZ)


def check_table(body: Sequence[Row], columns: Columns) -> None:
    """Questions beside a column that is headed "word" are only its hints."""
    heading = "".join(map(columns.heading, columns.of(Role.WORD)))
    if labels.role_within(heading) is Role.WORD and not labels.mentions(heading, "answer"):
        return
    others, sample = columns.unexplained(body), [row for row in body[:SAMPLE] if len(row.cells) > 1]
    asked = sum(any(_is_question(row.cells.get(n, "")) for n in others) for row in sample)
    headed = any(labels.mentions(columns.heading(n), "question") for n in others)
    if headed or asked > max(1, len(sample) / 2):
        raise Refusal(PackProblem.QUIZ)


def _is_question(text: str) -> bool:
    question, mark, _ = text[:_LONGEST].partition("?")
    return bool(mark) and len(question.split()) >= _SHORTEST_QUESTION and not question.istitle()
