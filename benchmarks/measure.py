"""Timing and reporting."""

import resource
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path


def report(name: str, result: str) -> None:
    print(f"{name:<58} {result}", flush=True)


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def spread(times: Sequence[float]) -> str:
    ordered = sorted(times)
    p50, p99 = ordered[len(ordered) // 2], ordered[int(len(ordered) * 0.99)]
    return f"p50 {1000 * p50:.3f} ms, p99 {1000 * p99:.3f} ms, worst {1000 * ordered[-1]:.1f} ms"


def peak_memory() -> str:
    if sys.platform == "linux":  # There, getrusage would count the parent's memory too.
        peak = int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024
    else:
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return f"peak {peak / 1e6:.0f} MB"
