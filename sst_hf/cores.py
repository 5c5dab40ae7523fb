"""Sharing long work among the machine's cores, in fresh processes.

A fresh process runs the program's main script again, which only the `sst-hf` command is known to bear. So nothing is
shared until `allow` is called, and then only from that thread: never in a user's program or the app's threads.
"""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from typing import Any, TypeVar

from sst_hf.errors import SSTError

MOST_WORKERS = 8  # each holds its own model, and the work that is not shared would soon outweigh theirs
TASKS_AHEAD = 3  # per worker. Tasks are made no earlier than this, which bounds memory

Task = TypeVar("Task")
Result = TypeVar("Result")

_thread = threading.local()


def allow() -> None:
    """Let this thread share work from now on. Call it before NumPy is imported."""
    _thread.may_share = True
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are thin, and its idle threads occupy cores


def workers_for(tasks: int, least_each: int) -> int:
    """How many processes should do `tasks`, if starting one pays from `least_each` on. 1 means this process alone."""
    if not getattr(_thread, "may_share", False):
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, min(cores, MOST_WORKERS, tasks // least_each))


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    parent = parent_process()
    if parent:
        parent.join()
        os._exit(1)


def _start_worker(pickled_work: bytes) -> None:
    """The work comes pickled, so that its slow imports happen after Ctrl+C has been left to the parent."""
    import pickle

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _thread.work = pickle.loads(pickled_work)


def _work_on(task: Any) -> Any:
    return _thread.work(task)


def map_on_cores(work: Callable[[Task], Result], tasks: Iterable[Task], workers: int) -> Generator[Result, None, None]:
    """Yield `work(task)` for each task, in order. With several `workers`, all three must be fit for pickling."""
    if workers == 1:
        yield from map(work, tasks)
        return
    import pickle  # these are imported here, so that small jobs start without them
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        # Not forked, even on Linux: pandas has threads of its own.
        pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_worker, (pickle.dumps(work),))
    except (OSError, NotImplementedError):  # some containers have no semaphores
        yield from map(work, tasks)
        return
    pending: deque[Future[Result]] = deque()
    try:
        for task in tasks:
            pending.append(pool.submit(_work_on, task))
            if len(pending) >= TASKS_AHEAD * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor as error:
        raise SSTError("A process that shared the work was stopped, perhaps for lack of memory. Try again.") from error
    finally:
        pool.shutdown(cancel_futures=True)
