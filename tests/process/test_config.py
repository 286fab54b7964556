import pytest

from wordslam import config
from wordslam.errors import SetupError


@pytest.mark.parametrize(
    "saved",
    [
        b"DISCORD_TOKEN=abc.def\n",
        b"\xef\xbb\xbfDISCORD_TOKEN=abc.def\r\n",
        "DISCORD_TOKEN=abc.def\r\n".encode("utf-16"),
        "# für Jörg\nDISCORD_TOKEN=abc.def".encode("cp1252"),
        b'export DISCORD_TOKEN = " abc.def " # mine\n',
        "DISCORD_TOKEN=“abc.def”".encode(),
        b"DISCORD_TOKEN=Bot abc.def",
    ],
)
def test_a_dotenv_file_is_read_however_it_was_saved(tmp_path, saved):
    (tmp_path / ".env").write_bytes(saved)
    assert config.load().token == "abc.def"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r'"C:\temp\new\bot.db"', r"C:\temp\new\bot.db"),
        (r'"C:\Users\ana\bot.db" # mine', r"C:\Users\ana\bot.db"),
        (r"C:\temp\new\bot.db", r"C:\temp\new\bot.db"),
        (r'"C:\\temp\\new\\bot.db"', r"C:\temp\new\bot.db"),
        (r'"\\nas\bots\bot.db"', r"\\nas\bots\bot.db"),
        (r"'\\nas\bots\bot.db'", r"\\nas\bots\bot.db"),
        (r'"C:\temp\"', "C:\\temp\\"),
    ],
)
def test_a_windows_path_keeps_its_backslashes(tmp_path, written, meant):
    (dotenv := tmp_path / ".env").write_text(f'WORDSLAM_DATABASE={written}\r\nNEXT="line"\r\n')
    assert config.read_dotenv(dotenv) == {"WORDSLAM_DATABASE": meant, "NEXT": "line"}


def test_a_dotenv_file_that_is_not_text_is_named(tmp_path):
    (tmp_path / ".env").write_bytes("DISCORD_TOKEN=abc".encode("utf-16-le"))
    with pytest.raises(SetupError, match="plain text"):
        config.load()


def test_the_environment_wins_unless_it_is_blank(tmp_path, monkeypatch):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=file\nWORDSLAM_EDIT_INTERVAL=9")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setenv("WORDSLAM_EDIT_INTERVAL", "2,5")
    assert (config.load().token, config.load().edit_interval) == ("file", 2.5)


def test_the_token_is_not_printed_with_the_settings(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "hush")
    assert "hush" not in repr(config.load())


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WORDSLAM_EDIT_INTERVAL", "soon"),
        ("WORDSLAM_EDIT_INTERVAL", "-1"),
        ("WORDSLAM_EDIT_INTERVAL", "nan"),
        ("WORDSLAM_MESSAGE_CONTENT", "maybe"),
        ("DISCORD_API_URL", "http://127.0.0.1:8080"),
        ("DISCORD_API_URL", "http://127.0.0.1:port/api/v10"),
        ("DISCORD_GATEWAY_URL", "127.0.0.1"),
        ("DISCORD_TOKEN", "two words"),
        ("DISCORD_TOKEN", "<abc.def>"),
        ("WORDSLAM_METRICS_PORT", "on"),
        ("WORDSLAM_METRICS_PORT", "65536"),
        ("WORDSLAM_METRICS_PORT", "-1"),
        ("WORDSLAM_LOG_LEVEL", "loud"),
    ],
)
def test_a_bad_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SetupError, match=name):
        config.load()
