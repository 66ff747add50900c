"""`tsukiyono serve`, which also answers the benchmark's questions: a word in, a line of JSON out.

Its chores wait to be asked for, so that each is measured alone.
"""

import json
import re
import sys
import threading
import time
from pathlib import Path

from tsukiyono import cli
from tsukiyono.hosting import commands as hosting


class TimedLock:
    """Notes the most CPU time that anyone spends with it, which a busy machine does not blur."""

    def __init__(self):
        self.lock, self.began, self.longest = threading.RLock(), [], 0

    def __enter__(self):
        self.lock.acquire()
        self.began.append(time.thread_time())

    def __exit__(self, *_error):
        self.longest = max(self.longest, time.thread_time() - self.began.pop())
        self.lock.release()


class Probe:
    def __init__(self):
        from django.conf import settings

        from campaigns.database import locks
        from tsukiyono.exchange import downloads
        from tsukiyono.hosting import chores

        self.do_round = lambda hourly: chores.do_round(settings.DATA, hourly=hourly)
        self.lock = locks._sqlite_writer = TimedLock()
        self.makings, submit = [], downloads._makers.submit
        downloads._makers.submit = lambda *job: self._note(submit(*job))

    def _note(self, making):
        self.makings.append(making)
        return making

    def begin(self):
        Path("/proc/self/clear_refs").write_text("5")  # Forget the peak so far.
        self.lock.longest, self.resident = 0, megabytes("VmRSS")

    def figures(self):
        return {"hold": self.lock.longest, "memory": megabytes("VmHWM") - self.resident}

    def downloads_made(self):
        return sum(making.done() for making in self.makings)

    def hourly_chores(self):
        self.do_round(hourly=True)

    def chores(self):
        self.do_round(hourly=False)

    def answer(self):
        for question in sys.stdin:
            print(json.dumps(getattr(self, question.strip())()), flush=True)


def megabytes(name):
    return int(re.search(rf"{name}:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


if __name__ == "__main__":
    run_server = hosting._run_server

    def begin():
        threading.Thread(target=Probe().answer, daemon=True).start()
        return []

    hosting._run_server = lambda options, folder, _begin: run_server(options, folder, begin)
    cli.main()
