"""Long work shows its progress at a terminal."""

import sys
from argparse import Namespace
from zipfile import ZipFile

from tsukiyono.hosting import commands as hosting


def test_a_backup_counts_up_at_a_terminal_and_nowhere_else(
    demo_data, tmp_path, capsys, monkeypatch
):
    options = Namespace(data=demo_data, file=tmp_path / "all.zip", force=True)
    hosting.backup(options)
    assert capsys.readouterr().err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)

    hosting.backup(options)

    assert "Backing up... 100%" in capsys.readouterr().err
    assert ZipFile(options.file).testzip() is None
