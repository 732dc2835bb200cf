"""The engine's side of the conversation with cavern-tools: JSON lines in, JSON lines out."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

Job = dict[str, Any]

# Libraries print to stdout, which is for answers alone.
_answers = sys.stdout
sys.stdout = sys.stderr


def read_jobs() -> list[Job]:
    """Return the whole batch, one job for each line of standard input."""
    return [json.loads(line) for line in sys.stdin.buffer if line.strip()]


def answer(job: Job, **fields: object) -> None:
    """Report one job as finished, at once, so that an interruption loses no work."""
    print(json.dumps({"key": job["key"], **fields}), file=_answers, flush=True)


@contextmanager
def needing(packages: str) -> Iterator[None]:
    """Turn a failed import into the command that mends it."""
    try:
        yield
    except ImportError as error:
        sys.exit(
            f"{error}\nInstall this engine's packages: {sys.executable} -m pip install {packages}"
        )
