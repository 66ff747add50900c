"""Rehearses the starter scenarios through the views and real workers, and prints the figures.

Django is imported late, because each worker imports this module too.
"""

import os
import time

PARTIES = {
    "all four": ["chizuru", "mio", "genji", "renta"],
    "without Renta": ["chizuru", "mio", "genji"],
}


def starter_gm():
    import django
    from django.core.management import call_command
    from django.test.utils import setup_test_environment

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    setup_test_environment()
    call_command("migrate", verbosity=0)
    from campaigns.models import User
    from tests.cast import Browser
    from tsukiyono.starter.founding import create_campaign

    return Browser(create_campaign(User.objects.create_user("GM"), "Bench", "en"))


def measure(gm, scenario, party):
    """From a cold start, so the time includes starting the workers."""
    from combat.rehearsal.workers import pool
    from tests.combat.rehearsal.chain import rehearse

    before, began = os.times(), time.perf_counter()
    page = rehearse(gm, scenario, *PARTIES[party])
    seconds = time.perf_counter() - began
    pool.stop()  # A child's CPU time is counted once it has ended.
    spent = [now - then for now, then in zip(os.times(), before, strict=True)]
    print(f"{scenario}, {party}: {seconds:.1f} s with {pool.size} workers;", end=" ")
    print(f"CPU {sum(spent[2:4]):.1f} s in the workers and {sum(spent[:2]):.1f} s in the server")
    for verdict in page.select(".verdict"):
        print("   ", " ".join(verdict.get_text(" ").split()))


def main():
    gm = starter_gm()
    for scenario in ("after_last_tram", "borrowed_words"):
        for party in PARTIES:
            measure(gm, scenario, party)


if __name__ == "__main__":
    main()
