"""PostgreSQL and Redis, for the tests that need them. Without them those tests skip."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from urllib.parse import urlsplit
from uuid import uuid4

import pytest

from tests.machine import free_port


def give_up(reason):
    (pytest.fail if os.environ.get("REQUIRE_CLUB") else pytest.skip)(reason)


def given(name):
    return os.environ.get(name) or give_up(f"Set {name}, and install the club extra.")


@contextmanager
def new_database():
    url, name = given("TEST_DATABASE_URL"), f"test_{uuid4().hex}"
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(url)._replace(path=f"/{name}").geturl()
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


class OwnRedis:
    """A Redis that a test may kill, which the one at TEST_REDIS_URL is not."""

    def __init__(self, folder):
        given("TEST_REDIS_URL")
        self.program = shutil.which("redis-server") or give_up("No redis-server on PATH.")
        self.folder, self.port = folder, free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(
            [self.program, *options], cwd=self.folder, stdout=subprocess.PIPE, text=True
        )
        assert any("Ready to accept" in line for line in self.process.stdout)

    def kill(self):
        self.process.kill()
        self.process.communicate()
