"""SmolLM2 on one CPU core, for many short continuations of one prompt, which share its attention cache."""

import json
from pathlib import Path

import ml_dtypes  # noqa: F401  It teaches numpy the bfloat16 that the weights are stored in.
import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]

_HEAD = 64
_SPARE = 8
_LARGEST_WEIGHT = 100  # Larger ones overflow AVX2's sums of two products.


class _Linear:
    """A matrix product: exact for a prompt, and in 8 bits after it."""

    def __init__(self, *weights: Floats) -> None:
        self._weights = np.concatenate(weights).T
        self._session: onnxruntime.InferenceSession | None = None

    def __call__(self, x: Floats, exact: bool) -> Floats:
        if self._session is None:
            self._session = self._quantized(x[1:])  # The first token's activations are unlike any other's.
        y: Floats = x @ self._weights if exact else self._session.run(None, {"x": x})[0]
        return y

    def _quantized(self, usual: Floats) -> onnxruntime.InferenceSession:
        """The weights take over half of each input's range (SmoothQuant), and each row has its own scale."""
        smooth = np.sqrt((np.abs(usual).max(0) + 1e-3) / np.abs(self._weights).max(1))
        weights = self._weights * smooth[:, None]
        scales = np.abs(weights).max(0) / _LARGEST_WEIGHT
        constants = {
            "inverse": 1 / smooth,
            "w": (weights / scales).round().astype(np.int8),
            "scales": scales / 127,
            "step": np.float32(1 / 127),
            "zero": np.uint8(128),
        }
        nodes = [
            helper.make_node("Mul", ["x", "inverse"], ["smooth"]),
            helper.make_node("Abs", ["smooth"], ["size"]),
            helper.make_node("ReduceMax", ["size"], ["range"], axes=[1]),
            helper.make_node("Div", ["smooth", "range"], ["unit"]),
            helper.make_node("QuantizeLinear", ["unit", "step", "zero"], ["bytes"]),
            helper.make_node("MatMulInteger", ["bytes", "w", "zero"], ["sums"]),
            helper.make_node("Cast", ["sums"], ["floats"], to=TensorProto.FLOAT),
            helper.make_node("Mul", ["floats", "scales"], ["scaled"]),
            helper.make_node("Mul", ["scaled", "range"], ["y"]),
        ]
        x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, [None, None]) for name in "xy")
        values = [numpy_helper.from_array(np.asarray(value), name) for name, value in constants.items()]
        graph = helper.make_graph(nodes, "linear", [x], [y], values)
        model = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        return onnxruntime.InferenceSession(model.SerializeToString(), options)


class _Layer:
    def __init__(self, weights: dict[str, Floats], name: str, groups: int) -> None:
        def part(key: str) -> Floats:
            return weights.pop(f"{name}.{key}.weight")

        first, second = part("input_layernorm"), part("post_attention_layernorm")
        q, k, v, o = (part(f"self_attn.{letter}_proj") for letter in "qkvo")
        self._qkv, self._out = _Linear(q * first / _HEAD**0.5, k * first, v * first), _Linear(o)
        self._gate, self._up = _Linear(part("mlp.gate_proj") * second / 2), _Linear(part("mlp.up_proj") * second)
        self._down, self._groups = _Linear(part("mlp.down_proj")), groups

    def __call__(self, x: Floats, angles: Floats, parents: Integers | None) -> Floats:
        """`x` is the prompt's tokens or, with `parents`, the next token of each of those earlier rows."""
        exact, rows, groups = parents is None, len(x), self._groups
        heads = self._qkv(_normalized(x), exact).reshape(rows, -1, _HEAD).transpose(1, 0, 2)
        turned = heads[:-groups] * np.cos(angles) + np.roll(heads[:-groups], _HEAD // 2, 2) * np.sin(angles)
        q, k, v = turned[:-groups].reshape(groups, -1, rows, _HEAD), turned[-groups:], heads[-groups:]
        if parents is None:
            self._keys, self._values = k.copy(), v.copy()
            self._own = self._room = np.zeros((1, 0, 2, groups, _HEAD), np.float32)
            scores = q @ k[:, None].swapaxes(2, 3) + np.triu(np.full((rows, rows), -np.inf, np.float32), 1)
            scores = np.exp(scores - scores.max(3, keepdims=True))
            mixed = (scores @ v[:, None] / scores.sum(3, keepdims=True)).transpose(2, 0, 1, 3)
        else:
            self._remember(np.stack([k, v]).transpose(2, 0, 1, 3), parents)
            q = np.ascontiguousarray(q.swapaxes(1, 2))
            shared = self._keys @ q.reshape(groups, -1, _HEAD).swapaxes(1, 2)
            own = q @ self._own[:, :, 0].transpose(2, 0, 3, 1)
            top = np.maximum(shared.max(1).reshape(groups, rows, -1, 1), own.max(3, keepdims=True))
            shared -= top.reshape(groups, 1, -1)
            shared, own = np.exp(shared, out=shared), np.exp(own - top)
            mixed = (shared.swapaxes(1, 2) @ self._values).reshape(q.shape)
            mixed += own @ self._own[:, :, 1].transpose(2, 0, 1, 3)
            mixed = (mixed / (shared.sum(1).reshape(top.shape) + own.sum(3, keepdims=True))).swapaxes(0, 1)
        x = x + self._out(mixed.reshape(rows, -1), exact)
        normal = _normalized(x)
        half = self._gate(normal, exact)
        gated = np.tanh(half)
        gated += 1
        gated *= half
        gated *= self._up(normal, exact)
        return x + self._down(gated, exact)

    def _remember(self, new: Floats, parents: Integers) -> None:
        """Add each row's key and value. Spare room saves a copy at each step while the rows stay in place."""
        length = self._own.shape[1]
        if length == self._room.shape[1] or not np.array_equal(parents, np.arange(len(self._own))):
            self._room = np.empty((len(new), length + _SPARE, *new.shape[1:]), np.float32)
            self._room[:, :length] = self._own[parents]
        self._room[:, length] = new
        self._own = self._room[:, : length + 1]


class SmolLM:
    def __init__(self, folder: Path, allowed: Integers) -> None:
        """Only the `allowed` tokens are scored."""
        config = json.loads((folder / "config.json").read_text())
        weights = {name: value.astype(np.float32) for name, value in load_file(folder / "model.safetensors").items()}
        self._embeddings = weights["model.embed_tokens.weight"]
        self._head = _Linear((self._embeddings[allowed] - self._embeddings.mean(0)) * weights["model.norm.weight"])
        names = (f"model.layers.{index}" for index in range(config["num_hidden_layers"]))
        self._layers = [_Layer(weights, name, config["num_key_value_heads"]) for name in names]
        speeds = config["rope_theta"] ** -np.linspace(0, 1, _HEAD // 2, endpoint=False)
        self._speeds = np.concatenate([-speeds, speeds])
        self._length = 0

    def logits(self, tokens: Integers, parents: Integers | None = None) -> Floats:
        """What follows a new prompt, in one row; or what follows each of `parents`' rows and its token."""
        self._length = len(tokens) if parents is None else self._length + 1
        places = np.arange(self._length)[0 if parents is None else -1 :, None]
        x = self._embeddings[tokens]
        for layer in self._layers:
            x = layer(x, (places * self._speeds).astype(np.float32), parents)
        return self._head(_normalized(x), exact=False)[-1 if parents is None else 0 :]


def _normalized(x: Floats) -> Floats:
    normal: Floats = x / np.sqrt(np.einsum("ij,ij->i", x, x) / x.shape[1] + 1e-5)[:, None]
    return normal
