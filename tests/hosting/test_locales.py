"""The command line in Japanese. Windows and macOS are imitated."""

import ast
import ctypes
import os
import plistlib
import re
import shutil
import socket
import sys
from io import BytesIO, TextIOWrapper
from types import SimpleNamespace

import pytest

from tests.hosting.clients import Visitor
from tests.machine import ROOT
from tests.servers import run, running
from tsukiyono.cli import main
from tsukiyono.hosting import locales

ENGLISH_WORDS = re.compile(
    r"(?<![\w-])(?!tsukiyono)[a-z]{2,} [a-z]{2,} |usage|error|options|arguments"
)


@pytest.fixture
def unset(monkeypatch):
    for name in locales.VARIABLES:
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def japanese(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ja")
    locales._catalogue.cache_clear()
    yield
    locales._catalogue.cache_clear()


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ("", "en"),
        ("LANG=ja_JP.UTF-8", "ja"),
        ("LANG=ja_JP.eucJP LC_ALL= LANGUAGE=", "ja"),
        ("LANG=en_GB LC_MESSAGES=ja_JP", "ja"),
        ("LANG=ja_JP LC_MESSAGES=ja_JP LC_ALL=C", "en"),
        ("LC_ALL=en_US LANGUAGE=fr:ja:en", "ja"),
        ("LANG=ja_JP LANGUAGE=en_GB:ja", "en"),
        ("LANG=de_DE", "en"),
    ],
)
def test_the_first_variable_that_is_set_decides(unset, monkeypatch, variables, language):
    monkeypatch.setattr(sys, "platform", "linux")
    for each in variables.split():
        monkeypatch.setenv(*each.split("="))

    assert locales.language() == language


@pytest.mark.parametrize(("display", "language"), [(0x411, "ja"), (0x409, "en"), (0x1400, "en")])
def test_windows_goes_by_its_display_language(unset, monkeypatch, display, language):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: display)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")

    assert locales.language() == language


@pytest.mark.parametrize(
    ("preferences", "language"),
    [
        (plistlib.dumps({"AppleLanguages": ["ja-JP", "en-JP"]}, fmt=plistlib.FMT_BINARY), "ja"),
        (plistlib.dumps({"AppleLanguages": ["en-JP", "ja-JP"]}), "en"),
        (plistlib.dumps({}), "en"),
        (b"", "en"),
    ],
    ids=["japanese", "english", "unset", "damaged"],
)
def test_a_mac_goes_by_its_preferences(unset, monkeypatch, tmp_path, preferences, language):
    file = tmp_path / locales.MAC_PREFERENCES
    file.parent.mkdir(parents=True)
    file.write_bytes(preferences)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")

    assert locales.language() == language


@pytest.mark.parametrize(("encoding", "language"), [("cp932", "ja"), ("cp1252", "en")])
def test_japanese_is_spoken_only_where_it_can_be_written(japanese, monkeypatch, encoding, language):
    monkeypatch.setattr(sys, "stdout", TextIOWrapper(BytesIO(), encoding))

    assert locales.language() == language


@pytest.mark.parametrize(
    "arguments",
    [
        *(f"{command} --help" for command in ("", "serve", "demo", "link", "backup", "restore")),
        *("", "play", "backup", "backup a --force=1", "serve a", "serve --p", "serve --port"),
        *("serve --port x", "serve --public-url x", "serve --public-url https://a/b"),
    ],
)
def test_help_and_mistakes_are_in_japanese(japanese, capsys, arguments):
    with pytest.raises(SystemExit):
        main(arguments.split())

    printed = "".join(capsys.readouterr())
    assert printed.startswith("使い方: tsukiyono")
    assert ENGLISH_WORDS.findall(printed) == []


def test_the_systems_reason_is_in_japanese_too(japanese, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(SystemExit) as stop:
        main(["serve", "--data", str(tmp_path), "--port", str(taken.getsockname()[1])])

    assert str(stop.value).endswith("待ち受けできません: ほかのプログラムがこのポートを使用中です")


def calls(*names):
    for file in [ROOT / "tsukiyono/cli.py", *(ROOT / "tsukiyono/hosting").glob("*.py")]:
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names and node.args:
                yield node.args[0]


@pytest.mark.thorough
def test_every_message_is_translated_and_fits_a_japanese_windows(japanese):
    messages = [each.value for each in calls("_", "gettext_noop") if type(each) is ast.Constant]
    literals = [
        ast.unparse(each)
        for each in calls("SystemExit", "or_exit", "print", "progress")
        if isinstance(each, ast.Constant | ast.JoinedStr)
    ]

    assert len(messages) > 80
    assert [each for each in messages if locales.gettext(each).encode("cp932").isascii()] == []
    assert [each for each in literals if re.search(r"[a-z] [a-z]", each)] == []


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("encoding", "start", "label"),
    [
        ("utf-8", "Tsukiyono を起動しました", "𠮷田 としてログイン"),
        ("cp932", "Tsukiyono を起動しました", r"\U00020bb7田 としてログイン"),
        ("cp1252", "Tsukiyono is running", r"Sign in as \U00020bb7\u7530"),
    ],
    ids=["utf-8", "cp932", "cp1252"],
)
def test_a_pipe_gets_every_link_in_any_code_page(demo_data, tmp_path, encoding, start, label):
    data = shutil.copytree(demo_data, tmp_path / "月夜🌙")
    japan = {"LANGUAGE": "", "LC_ALL": "ja_JP.UTF-8", "PYTHONIOENCODING": encoding}

    with running("demo", data, environment=japan) as server:
        host = Visitor(server.port)
        host.submit(server.links[0])
        host.submit("/account/name/", name="𠮷田")
        printed = run("link", "--data", data, env=os.environ | japan, encoding=encoding).stdout

        assert (start in server.output, len(server.links)) == (True, 5)
        assert f"  {label}: {server.url}/link/" in printed
        assert Visitor(server.port).submit(printed.split()[-1]).status == 302
