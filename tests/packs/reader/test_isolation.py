import os

import pytest

from tests.packs.files import read

BROKEN_READER = """
from wordslam.packs.reader import sources

def faulty(data, warnings):
    raise KeyError(data[:6])

sources.source_of = faulty
"""


def test_a_fault_in_the_readers_process_is_logged_without_the_files_contents(
    tmp_path, monkeypatch, caplog
):
    (tmp_path / "sitecustomize.py").write_text(BROKEN_READER)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with pytest.raises(RuntimeError):
        read("quokka\n" * 5000)
    assert "in faulty" in caplog.text
    assert caplog.text.rstrip().endswith("KeyError")
    assert "quokka" not in caplog.text
