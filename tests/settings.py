"""The real settings, pointed at a folder that is thrown away.

TEST_DATABASE_URL moves the tests' database to PostgreSQL. Servers that tests start keep to SQLite
unless they are told otherwise, and nothing touches the services of the shell's own club.
"""

import os
from tempfile import TemporaryDirectory

from environ import Env

from tsukiyono.hosting import services

_folder = TemporaryDirectory(prefix="tsukiyono-tests-")
os.environ["TSUKIYONO_DATA"] = _folder.name
os.environ.pop("DATABASE_URL", None)
os.environ.pop("REDIS_URL", None)

from tsukiyono.settings import *  # noqa: E402, F403
from tsukiyono.settings import DATA, DATABASES  # noqa: E402

# A file, since threads cannot share a database in memory as they do in production.
DATABASES["default"]["TEST"] = {"NAME": DATA / "test.sqlite3"}
if _url := os.environ.get("TEST_DATABASE_URL"):
    _env = Env()
    _env.ENVIRON = {"DATABASE_URL": _url}
    DATABASES["default"] = services.database(_env, DATA)
RATES = {}  # Tests are quicker than people. Those of the rates turn them back on.
CHECK_PARTS = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
