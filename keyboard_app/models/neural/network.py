"""Runs the converted model on tokens, reading again only what has changed."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from keyboard_app.models.neural import release

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # It is read when the runtime loads.
import onnxruntime

# A token read alone takes another path through the runtime, which rounds differently. In twos or more, the
# result is the same to the bit however the text was split, so an answer never depends on earlier calls.
_MIN_AT_ONCE = 2
_MAX_AT_ONCE = 64
_MAX_THREADS = 4


class Network:
    """Not for several threads at once."""

    def __init__(self, folder: Path) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        options.intra_op_num_threads = min(_MAX_THREADS, cores or 1)
        options.log_severity_level = 4
        options.enable_mem_pattern = False  # It would keep a plan for every length of text.
        options.add_session_config_entry("session.force_spinning_stop", "1")  # No CPU is used between keys.
        self._session = onnxruntime.InferenceSession(folder / release.GRAPH, options, ["CPUExecutionProvider"])
        self._embeddings = np.load(folder / release.EMBEDDINGS, mmap_mode="r")
        self._read: list[int] = []

        # With one buffer bound as both past and present, attention adds to its cache in place.
        shape = (release.LAYERS, 2, 1, release.KEY_VALUE_HEADS, release.MAX_TOKENS, release.HEAD_SIZE)
        self._cache = np.zeros(shape, np.float32)
        self._binding = self._session.io_binding()
        self._logits = np.zeros((1, 1, len(self._embeddings)), np.float32)
        self._binding.bind_ortvalue_output("logits", onnxruntime.OrtValue.ortvalue_from_numpy(self._logits))
        for layer, buffers in enumerate(self._cache):
            for part, buffer in zip(("keys", "values"), buffers, strict=True):
                value = onnxruntime.OrtValue.ortvalue_from_numpy(buffer)
                self._binding.bind_ortvalue_input(f"past.{part}.{layer}", value)
                self._binding.bind_ortvalue_output(f"present.{part}.{layer}", value)

    def logits(self, tokens: Sequence[int]) -> NDArray[np.float32]:
        """A score for each token that could follow two or more."""
        shared = 0
        for read, token in zip(self._read, tokens[:-_MIN_AT_ONCE], strict=False):
            if read != token:
                break
            shared += 1
        del self._read[shared:]
        while len(tokens) - len(self._read) >= _MAX_AT_ONCE + _MIN_AT_ONCE:
            self._run(tokens[len(self._read) :][:_MAX_AT_ONCE])
        return self._run(tokens[len(self._read) :])

    def _run(self, tokens: Sequence[int]) -> NDArray[np.float32]:
        length = len(self._read) + len(tokens)
        inputs = {
            "embeddings": self._embeddings[list(tokens)][None].astype(np.float32),
            "last": np.array([length - 1], np.int32),
            "length": np.array(length, np.int32),
        }
        for name, array in inputs.items():
            self._binding.bind_cpu_input(name, array)
        self._session.run_with_iobinding(self._binding)
        self._read += tokens
        return np.array(self._logits[0, 0])
