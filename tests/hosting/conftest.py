import shutil

import pytest

from tests.hosting.clients import Visitor
from tests.servers import running
from tsukiyono.hosting import backups


@pytest.fixture(scope="session")
def home(demo_data, tmp_path_factory):
    """The demo, open to its network. Tests reach it on loopback all the same."""
    data = shutil.copytree(demo_data, tmp_path_factory.mktemp("home") / "data")
    with running("demo", data, "--host", "0.0.0.0") as server:
        server.gm = Visitor(server.port)
        server.table = server.gm.submit(server.links[0]).headers["Location"]
        yield server


@pytest.fixture(scope="session")
def backup(home, tmp_path_factory):
    file = tmp_path_factory.mktemp("backup") / "月夜 backup.zip"
    backups.write(home.data, file)
    return file


@pytest.fixture
def folder(backup, tmp_path):
    """A data folder that has been played in."""
    shutil.unpack_archive(backup, tmp_path / "data")
    return tmp_path / "data"
