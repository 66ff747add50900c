"""`tsukiyono serve` with higher rates, since one table here plays an evening in a few seconds.

Each command is still counted against them.
"""

from django.conf import settings

from tsukiyono import cli
from tsukiyono.hosting import commands as hosting

if __name__ == "__main__":
    run_server = hosting._run_server

    def run_with_higher_rates(*arguments):
        settings.RATES.update(post=(1_000_000, 10), say=(1_000_000, 10))
        run_server(*arguments)

    hosting._run_server = run_with_higher_rates
    cli.main()
