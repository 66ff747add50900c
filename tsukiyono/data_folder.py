"""Everything that a server stores is in one folder."""

import os
import secrets
from pathlib import Path

import platformdirs


def default_folder() -> Path:
    named = os.environ.get("TSUKIYONO_DATA")
    return Path(named or platformdirs.user_data_dir("tsukiyono", False)).expanduser()


def secret_key(folder: Path) -> str:
    """The server's key. The folder and the key are made on first use, for this user's eyes."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder / "secret_key"
    if not path.exists():
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text().strip()
