"""The real settings, pointed at a folder that is thrown away."""

import os
from tempfile import TemporaryDirectory

_folder = TemporaryDirectory(prefix="tsukiyono-tests-")
os.environ["TSUKIYONO_DATA"] = _folder.name

from tsukiyono.settings import *  # noqa: E402, F403
from tsukiyono.settings import DATA, DATABASES  # noqa: E402

# A file, since threads cannot share a database in memory as they do in production.
DATABASES["default"]["TEST"] = {"NAME": DATA / "test.sqlite3"}
RATES = {}  # Tests are quicker than people. Those of the rates turn them back on.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
