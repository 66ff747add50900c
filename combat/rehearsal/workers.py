"""The processes that play the batches, so that a rehearsal never holds the server's interpreter.

Not a ProcessPoolExecutor: that cannot stop a worker that is stuck, and if the server is killed it
leaves its workers and semaphores behind. A worker on a pipe ends when the other end closes.
"""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from threading import Lock
from time import monotonic

from combat.rehearsal.rehearsals import Rehearsal
from combat.rehearsal.tally import Tally, play_batch

MOST_WORKERS = 4
NICENESS = 5
# Together they stay under the 30 seconds after which htmx gives a request up.
SECONDS_IN_QUEUE, SECONDS_A_BATCH = 2, 20


class Busy(Exception):
    """Other batches are ahead of this one. Ask again shortly."""


class WorkerLost(Exception):
    """A worker died or took too long. The next batch gets new ones."""


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is meant for the server.
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(play_batch(*pipe.recv()))


class Worker:
    def __init__(self) -> None:
        # A forked copy would share the server's sockets, locks and database connections.
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=[theirs], name="rehearsal", daemon=True)
        with theirs:
            self.process.start()

    def answer(self, deadline: float) -> Tally:
        if not self.pipe.poll(max(deadline - monotonic(), 0)):
            raise TimeoutError
        tally: Tally = self.pipe.recv()
        return tally

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Pool:
    """Plays one batch at a time, shared among workers that start when they are first needed."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.workers: list[Worker] = []
        self._playing = Lock()
        self._places: dict[str, object] = {}

    def play(self, campaign: str, rehearsal: Rehearsal, seeds: range) -> Tally:
        with self._place_in_queue(campaign), self._turn():
            try:
                return self._share_out(rehearsal, seeds)
            except (EOFError, OSError) as error:
                self.stop()
                raise WorkerLost from error

    def stop(self) -> None:
        while self.workers:
            self.workers.pop().stop()

    def _share_out(self, rehearsal: Rehearsal, seeds: range) -> Tally:
        if not all(worker.process.is_alive() for worker in self.workers):
            self.stop()
        while len(self.workers) < self.size:
            self.workers.append(Worker())
        for number, worker in enumerate(self.workers):
            worker.pipe.send((rehearsal, seeds[number :: self.size]))
        deadline = monotonic() + SECONDS_A_BATCH
        return sum((worker.answer(deadline) for worker in self.workers), Tally())

    @contextmanager
    def _place_in_queue(self, campaign: str) -> Iterator[None]:
        """A campaign has one place, however many tabs its GMs open."""
        ticket = object()
        if self._places.setdefault(campaign, ticket) is not ticket:
            raise Busy
        try:
            yield
        finally:
            del self._places[campaign]

    @contextmanager
    def _turn(self) -> Iterator[None]:
        if not self._playing.acquire(timeout=SECONDS_IN_QUEUE):
            raise Busy
        try:
            yield
        finally:
            self._playing.release()


pool = Pool(min(os.cpu_count() or 1, MOST_WORKERS))
