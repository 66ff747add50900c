from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.faults.books import Books
from tests.faults.remote import accepted

BLOWS, AWARDS, REPEATS = 150, 100, 50


def race_300_commands(*gms):
    """All at once, shared among these GMs. A blow reads and then writes, so a race loses one."""
    books = Books(gms[0].server)
    accepted(gms[0].submit("sheet-life", "mio", life=200, life_max=200))
    blows = [f"blow{number}" for number in range(BLOWS)]
    awards = [f"award{number}" for number in range(AWARDS)]
    names = [*blows, *awards, *reversed(awards[-REPEATS:])]
    barrier = Barrier(len(names))

    def send(number, name):
        gm = gms[number % len(gms)]
        barrier.wait()
        if name in blows:
            return gm.press("sheet-damage", "mio", damage=1, reason=name, once=name).status
        return gm.award(name, once=name).status

    with gms[-1].watching() as watch, ThreadPoolExecutor(len(names)) as pool:
        statuses = list(pool.map(send, range(len(names)), names))
        accepted(gms[0].award("the last", "renta"))
        watch.until_shown("the last")

    assert sorted(statuses) == [204] * (BLOWS + AWARDS) + [409] * REPEATS
    journal = [reason for reason in books.reasons() if reason in names]
    assert sorted(journal) == sorted(blows + awards)
    assert [each for each in watch.reasons() if each in awards] == [
        each for each in journal if each in awards
    ]
    assert books.character("mio")["life"] == 200 - BLOWS
    for key in ("mio", "genji"):
        paid = [line["reason"] for line in books.ledger(key) if line["reason"] in awards]
        assert sorted(paid) == sorted(awards)
    books.audit()
