"""Making ONNX graphs of torch modules, putting their products in 8-bit integers, and opening them."""

import logging
import os
import warnings
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from torch import Tensor, nn

from ..errors import UserError

if TYPE_CHECKING:
    from onnx import ModelProto
    from onnxruntime import InferenceSession

# Without VNNI a CPU adds two products in 16 bits. 2 × 255 × 63 fits, so no CPU saturates and all give the same sums.
LARGEST_WEIGHT = 63
LARGEST_STATE, ZERO_POINT = 127, 128
TINY = 1e-12


def graph_of(
    module: nn.Module, example: Mapping[str, Tensor], free_axes: int, outputs: Sequence[str], opset: int
) -> "ModelProto":
    """The first `free_axes` of each input may have any size."""
    shapes = [dict.fromkeys(range(free_axes), torch.export.Dim.DYNAMIC)] * len(example)
    # The exporter talks about its own internals, and about libraries that we do not use.
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"), torch.inference_mode(False):
        try:
            program = torch.onnx.export(
                module.eval(),
                tuple(tensor.clone() for tensor in example.values()),
                input_names=list(example),
                output_names=outputs,
                dynamic_shapes=tuple(shapes),
                opset_version=opset,
                verbose=False,
            )
        except torch.onnx.OnnxExporterError as error:
            cause = str(error.__cause__ or error).splitlines()[0]
            raise UserError(f"This model cannot be converted to ONNX ({cause}). It runs with --int8 false.") from error
    assert program is not None
    model = program.model_proto
    graph = model.graph
    # These hold stack traces, with the paths of this machine.
    parts: list[Any] = [model, graph, *graph.node, *graph.value_info, *graph.initializer, *graph.input, *graph.output]
    for part in parts:
        part.ClearField("metadata_props")
    return model


def quantise_products(model: "ModelProto") -> None:
    """Rewrite each product with a matrix of weights, so that every piece of a text has a scale of its own.

    ONNX Runtime's own dynamic quantisation takes one scale from the whole batch. A few huge states then blur the rest,
    and a text's answer depends on its neighbours.
    """
    from onnx import NodeProto, helper, numpy_helper

    graph = model.graph
    nodes: list[NodeProto] = []
    weights = {tensor.name: tensor for tensor in graph.initializer if len(tensor.dims) == 2}
    constants: dict[str, np.ndarray] = {}
    rounded: dict[str, tuple[str, str]] = {}

    def constant(name: str, value: Any) -> str:
        constants[name] = np.asarray(value)
        return name

    def step(kind: str, *inputs: str, output: str = "", **attributes: Any) -> str:
        nodes.append(helper.make_node(kind, inputs, [output or f"int8_{len(nodes)}"], **attributes))
        return nodes[-1].output[0]

    unit, zero = constant("int8_unit", np.float32(1 / LARGEST_STATE)), constant("int8_zero", np.uint8(ZERO_POINT))
    last_axis, tiny = constant("int8_last_axis", [-1]), constant("int8_tiny", np.float32(TINY))
    for node in list(graph.node):
        matrix = weights.get(node.input[1]) if node.op_type == "MatMul" else None
        if matrix is None:
            nodes.append(node)
            continue
        states, weight = node.input[0], numpy_helper.to_array(matrix)
        if states not in rounded:
            size = step("Max", step("ReduceMax", step("Abs", states), last_axis), tiny)
            rounded[states] = step("QuantizeLinear", step("Mul", states, step("Reciprocal", size)), unit, zero), size
        integers, size = rounded[states]
        scales = np.abs(weight).max(axis=0).clip(min=TINY) / LARGEST_WEIGHT
        stored = constant(f"{matrix.name}_int8", (weight / scales).round().astype(np.int8))
        factors = integers, stored, unit, constant(f"{matrix.name}_scales", scales), zero
        step("Mul", step("MatMulIntegerToFloat", *factors, domain="com.microsoft"), size, output=node.output[0])
    used = {name for node in nodes for name in node.input}
    tensors = [*graph.initializer, *(numpy_helper.from_array(value, name) for name, value in constants.items())]
    for field, items in (("node", nodes), ("initializer", [tensor for tensor in tensors if tensor.name in used])):
        graph.ClearField(field)
        getattr(graph, field).extend(items)
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))


def open_session(graph: bytes) -> "InferenceSession":
    """On one thread, which several callers can share."""
    # It is read as the library starts, before any call could turn telemetry off.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    # On a CPU that fused kernel takes several times as long as the two that it replaces.
    return onnxruntime.InferenceSession(
        graph, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
    )
