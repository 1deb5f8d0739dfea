"""Turns the published weights into a graph for ONNX Runtime, with 8-bit matrices."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx  # Importing it also teaches numpy the bfloat16 that the weights are in.
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

from keyboard_app.models.neural import release
from keyboard_app.progress import Progress

_BLOCK = 32
_ROWS_AT_ONCE = 4096
_INT8_ARITHMETIC = 4
_MICROSOFT = "com.microsoft"

Matrix = NDArray[np.float32]


def convert(weights: Path, folder: Path, progress: Progress) -> None:
    def tensor(name: str, within: str = "") -> NDArray[Any]:
        # Opened each time, so that the mapped file does not pile up in memory.
        with safe_open(weights, "numpy") as file:
            return np.asarray(file.get_tensor(f"model.{within}{name}.weight"))

    with (folder / release.GRAPH_WEIGHTS).open("wb") as data:
        graph = _Graph(data)
        speeds = release.ROPE_THETA ** -np.linspace(0, 1, release.HEAD_SIZE // 2, endpoint=False)
        angles = np.outer(np.arange(release.MAX_TOKENS), speeds)
        rotation = [graph.constant(wave(angles).astype(np.float32)) for wave in (np.cos, np.sin)]
        state = "embeddings"
        for layer in range(release.LAYERS):
            progress(layer / (release.LAYERS + 5))
            state = _layer(graph, state, layer, rotation, partial(tensor, within=f"layers.{layer}."))
        embeddings = tensor("embed_tokens")
        wanted = graph.node(
            "Gather", graph.norm(state, tensor("norm")), graph.constant(np.array([-1], np.int64)), axis=1
        )
        graph.nodes.append(helper.make_node("Identity", [graph.product(wanted, embeddings)], ["logits"]))
    np.save(folder / release.EMBEDDINGS, embeddings.astype(np.float16))
    onnx.save(graph.model(), folder / release.GRAPH)


def _layer(graph: "_Graph", state: str, layer: int, rotation: list[str], tensor: Callable[[str], NDArray[Any]]) -> str:
    """One layer of Llama: attention, then a gated network, each added to the state."""
    queries_keys_values = np.concatenate([tensor(f"self_attn.{part}_proj") for part in "qkv"])
    packed = graph.product(graph.norm(state, tensor("input_layernorm")), queries_keys_values)
    attention = helper.make_node(
        "GroupQueryAttention",
        [packed, "", "", f"past.keys.{layer}", f"past.values.{layer}", "last", "length", *rotation],
        [f"attended.{layer}", f"present.keys.{layer}", f"present.values.{layer}"],
        domain=_MICROSOFT,
        num_heads=release.HEADS,
        kv_num_heads=release.KEY_VALUE_HEADS,
        do_rotary=1,
    )
    graph.nodes.append(attention)
    state = graph.node("Add", state, graph.product(attention.output[0], tensor("self_attn.o_proj")))
    normed = graph.norm(state, tensor("post_attention_layernorm"))
    gate = graph.node("QuickGelu", graph.product(normed, tensor("mlp.gate_proj")), domain=_MICROSOFT, alpha=1.0)  # SiLU
    gated = graph.node("Mul", gate, graph.product(normed, tensor("mlp.up_proj")))
    return graph.node("Add", state, graph.product(gated, tensor("mlp.down_proj")))


class _Graph:
    """Collects nodes. Weights go straight to a file of their own, so that few are in memory at once."""

    def __init__(self, data: BinaryIO) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._data = data

    def node(self, kind: str, *inputs: str, **attributes: Any) -> str:
        self.nodes.append(helper.make_node(kind, inputs, [f"value.{len(self.nodes)}"], **attributes))
        return str(self.nodes[-1].output[0])

    def constant(self, array: NDArray[Any]) -> str:
        tensor = numpy_helper.from_array(array, f"constant.{len(self._constants)}")
        self._data.write(bytes(-self._data.tell() % 64))
        onnx.external_data_helper.set_external_data(tensor, release.GRAPH_WEIGHTS, self._data.tell(), array.nbytes)
        self._data.write(tensor.raw_data)
        tensor.ClearField("raw_data")
        self._constants.append(TensorProto.FromString(tensor.SerializeToString()))  # The cleared one keeps its memory.
        return str(tensor.name)

    def norm(self, state: str, scale: NDArray[Any]) -> str:
        scales = self.constant(scale.astype(np.float32))
        return self.node("SimplifiedLayerNormalization", state, scales, axis=-1, epsilon=release.NORM_EPSILON)

    def product(self, state: str, matrix: NDArray[Any]) -> str:
        parts = [_quantize(matrix[start : start + _ROWS_AT_ONCE]) for start in range(0, len(matrix), _ROWS_AT_ONCE)]
        codes, scales = (self.constant(np.concatenate(each)) for each in zip(*parts, strict=True))
        shape = {"N": matrix.shape[0], "K": matrix.shape[1], "bits": 8, "block_size": _BLOCK}
        return self.node(
            "MatMulNBits", state, codes, scales, domain=_MICROSOFT, accuracy_level=_INT8_ARITHMETIC, **shape
        )

    def model(self) -> onnx.ModelProto:
        value, real = helper.make_tensor_value_info, TensorProto.FLOAT
        caches = [f"{part}.{layer}" for layer in range(release.LAYERS) for part in ("keys", "values")]
        cache_shape: list[int | str] = [1, release.KEY_VALUE_HEADS, "capacity", release.HEAD_SIZE]
        inputs = [
            value("embeddings", real, [1, "new", release.WIDTH]),
            value("last", TensorProto.INT32, [1]),
            value("length", TensorProto.INT32, []),
            *(value(f"past.{name}", real, cache_shape) for name in caches),
        ]
        outputs = [value("logits", real, None), *(value(f"present.{name}", real, cache_shape) for name in caches)]
        graph = helper.make_graph(self.nodes, "smollm2", inputs, outputs, self._constants)
        operators = [helper.make_opsetid("", 21), helper.make_opsetid(_MICROSOFT, 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=10)


def _quantize(matrix: NDArray[Any]) -> tuple[NDArray[np.uint8], Matrix]:
    """Each block of a row as bytes around 128, which is MatMulNBits's zero, with one scale."""
    blocks = matrix.astype(np.float32).reshape(len(matrix), -1, _BLOCK)
    scales = np.maximum(np.abs(blocks).max(axis=2), 1e-12) / 127
    return (np.rint(blocks / scales[..., None]) + 128).astype(np.uint8), scales.astype(np.float32).ravel()
