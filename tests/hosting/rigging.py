"""The real command line, with a few lines run first to make it fail at a chosen point."""

from textwrap import indent
from unittest import mock

from tests import servers


def once_django_is_set_up(lines):
    return f"""
from tsukiyono.hosting import startup
def set_up_django(folder, real=startup.set_up_django):
    real(folder)
{indent(lines, "    ")}
startup.set_up_django = set_up_django
"""


# An import stops near its end for as long as the data folder has a file called "hold".
HELD_IMPORTS = once_django_is_set_up("""
import time
from tsukiyono.exchange.archive import importing, progress
def wait(gm, archive):
    while (folder / "hold").exists():
        time.sleep(0.1)
importing._try_pages, progress.REPORT_SECONDS = wait, 0
""")


def rigged(lines):
    python, option, program = servers.COMMAND
    return mock.patch.object(servers, "COMMAND", [python, option, f"{lines}\n{program}"])


def killed_in(function, when, *arguments):
    """Run a command, and kill -9 it as it calls a function with `args` for which `when` holds."""
    owner, name = function.rsplit(".", 1)
    lines = f"""
import os, pkgutil, signal
owner = pkgutil.resolve_name({owner!r})
real = owner.{name}
def fatal(*args, **kwargs):
    if {when}:
        os.kill(os.getpid(), signal.SIGKILL)
    return real(*args, **kwargs)
owner.{name} = fatal
"""
    with rigged(lines):
        result = servers.run(*arguments)
    assert result.returncode == -9, result.stderr
