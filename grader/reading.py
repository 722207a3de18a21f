"""Reading every file, the risky ones in other processes, where they can be stopped."""

import os
import sys
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from multiprocessing import Pool
from multiprocessing.pool import AsyncResult
from multiprocessing.pool import Pool as ProcessPool
from signal import SIG_IGN, SIGINT, signal

from grader.finding import Found
from grader.readers import is_risky, read_file
from grader.submission import Submission

MOST_SECONDS = 10
MOST_MEMORY = 900_000_000


def read_all(files: Iterable[Found], jobs: int | None = None) -> tuple[list[Submission], list[str]]:
    """The submissions, and the names of the files that hold nobody's work."""
    readings: list[tuple[str, list[Submission]]] = []
    guard = _Guard(min(jobs or os.cpu_count() or 1, 8), readings)
    try:
        for count, found in enumerate(files, 1):
            if is_risky(found):
                guard.start(found)
            else:
                readings.append((found.name, [] if found.ignored else read_file(found)))
            if count % 50 == 0 and sys.stderr.isatty():
                print(f"Reading ({count})...", end="\r", file=sys.stderr)
        while guard.running:
            guard.finish_oldest()
    finally:
        guard.stop()
    readings.sort(key=lambda reading: reading[0])
    return [one for _, read in readings for one in read], [name for name, read in readings if not read]


class _Guard:
    """A pool of readers. One that hangs or dies costs its own file, and the others start again."""

    def __init__(self, jobs: int, readings: list[tuple[str, list[Submission]]]) -> None:
        self.jobs, self.readings = jobs, readings
        self.pool: ProcessPool | None = None
        self.running: deque[tuple[Found, AsyncResult[list[Submission]]]] = deque()

    def start(self, found: Found) -> None:
        self.pool = self.pool or Pool(self.jobs, _limit)
        self.running.append((found, self.pool.apply_async(read_file, (found,))))
        if len(self.running) > 2 * self.jobs:
            self.finish_oldest()

    def finish_oldest(self) -> None:
        found, result = self.running.popleft()
        result.wait(MOST_SECONDS)
        if result.ready() and result.successful():
            self.readings.append((found.name, result.get()))
            return
        fault = f"could not be read within {MOST_SECONDS} seconds and {MOST_MEMORY // 10**6} MB of memory"
        self.readings.append((found.name, [Submission(found.name, fault=fault)]))
        waiting = [other for other, _ in self.running]
        self.stop()
        for other in waiting:
            self.start(other)

    def stop(self) -> None:
        if self.pool:
            self.pool.terminate()
        self.pool = None
        self.running.clear()


def _limit() -> None:
    signal(SIGINT, SIG_IGN)  # Ctrl-C is the parent's to handle
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # a library that aborts says so in its own words
    with suppress(ImportError, ValueError, OSError):  # not every system can limit memory
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
