"""The `tsukiyono` command. Django is set up only once the options have said where its data is."""

import argparse
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command

from tsukiyono.addresses import host_names
from tsukiyono.data_folder import default_folder, secret_key

DEMO_MARKER = "demo"

Links = Sequence[tuple[str, str]]


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    with suppress(KeyboardInterrupt):  # Once the server listens, it handles Ctrl+C itself.
        options.run(options)


def _parser() -> argparse.ArgumentParser:
    server = argparse.ArgumentParser(add_help=False)
    server.add_argument("--host", default="127.0.0.1", help="address to listen on (%(default)s)")
    server.add_argument("--port", default=8000, type=port, help="port to listen on (%(default)s)")
    server.add_argument("--data", type=path, metavar="FOLDER", help="where everything is stored")

    parser = argparse.ArgumentParser(
        prog="tsukiyono", description="Play a campaign in the browser."
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    commands.add_parser("serve", parents=[server], help="run the server").set_defaults(run=serve)
    trial = commands.add_parser("demo", parents=[server], help="try a campaign that is ready")
    trial.add_argument("--language", choices=["ja", "en"], default="ja", help="of its content")
    trial.set_defaults(run=demo)
    return parser


def port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise ValueError(text)
    return int(text)


def path(text: str) -> Path:
    return Path(text).expanduser()  # A shell leaves the tilde in `--data=~/folder`.


def serve(options: argparse.Namespace) -> None:
    folder = options.data or default_folder()
    _prepare(folder)
    _set_up(folder, options.host)
    _listen(options, _host_link)


def _host_link() -> Links:
    from campaigns.models import PersonalLink, User

    if User.objects.filter(is_host=True).exists():
        return []
    return [("Create the host's account", PersonalLink.issue(PersonalLink.Purpose.HOST))]


def demo(options: argparse.Namespace) -> None:
    with TemporaryDirectory(prefix="tsukiyono-demo-", ignore_cleanup_errors=True) as temporary:
        folder = options.data or Path(temporary)
        # The demo prints links that sign in as every member, so it must never run on real data.
        if any(folder.glob("*")) and not (folder / DEMO_MARKER).exists():
            raise SystemExit(f"{folder} holds other data. Give the demo an empty folder.")
        _prepare(folder)
        (folder / DEMO_MARKER).touch()
        _set_up(folder, options.host)
        from tsukiyono.demo import seat_links

        _listen(options, lambda: seat_links(options.language))


def _prepare(folder: Path) -> None:
    try:
        secret_key(folder)
    except OSError as error:
        raise SystemExit(f"Cannot keep data in {folder}: {error.strerror}") from error


def _set_up(folder: Path, interface: str) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tsukiyono.settings"
    os.environ["TSUKIYONO_DATA"] = str(folder.resolve())
    hosts = [*host_names(interface), os.environ.get("TSUKIYONO_HOSTS", "")]
    os.environ["TSUKIYONO_HOSTS"] = ",".join(hosts)
    django.setup()
    call_command("migrate", verbosity=0)


def _listen(options: argparse.Namespace, make_links: Callable[[], Links]) -> None:
    from tsukiyono import server

    def announce(listening_on: int) -> None:
        address, links = f"http://{host_names(options.host)[0]}:{listening_on}", make_links()
        lines = [f"Data: {os.environ['TSUKIYONO_DATA']}"]
        if links:
            lines += ["", "Each of these links works once, within 24 hours:"]
            lines += [f"  {label}: {address}{link}" for label, link in links]
        print(
            *lines,
            "",
            f"Tsukiyono is running at {address}/ (Ctrl+C stops it)",
            sep="\n",
            flush=True,
        )

    server.run(options.host, options.port, announce)
