"""Matrix products in the narrow number types that a CPU multiplies fastest."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

# Where the CPU has no instructions for it, bfloat16 is many times slower than float32.
HAS_HALF = torch.cpu._is_avx512_bf16_supported()
NARROW = torch.bfloat16 if HAS_HALF else torch.float32
# Without VNNI, products are first added in pairs in 16 bits, which larger weights would overflow.
LARGEST_WEIGHT = 127 if torch.cpu._is_vnni_supported() else 63


class HalfProduct(torch.autograd.Function):
    """Autocast would give the weights' gradient transposed, and spend a fifth of each step turning it back."""

    @staticmethod
    def forward(context: Any, inputs: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        inputs, weight = inputs.to(NARROW), weight.to(NARROW)
        context.save_for_backward(inputs, weight)
        return nn.functional.linear(inputs, weight, bias.to(NARROW))

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        inputs, weight = context.saved_tensors
        rows = gradients[0].flatten(0, -2)
        return (rows @ weight).view_as(inputs), (rows.T @ inputs.flatten(0, -2)).float(), rows.sum(0).float()


class HalfLinear(nn.Module):
    """Learns in float32 and multiplies in bfloat16 where the CPU can."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = layer.weight, layer.bias

    def forward(self, inputs: Tensor) -> Tensor:
        return HalfProduct.apply(inputs, self.weight, self.bias)


@torch.compile(dynamic=True)
def to_bytes(inputs: Tensor, smoothing: Tensor) -> tuple[Tensor, Tensor]:
    """Each row in steps of its own scale, around 128. Compiled, so that it reads a row from memory once."""
    rows = inputs * smoothing
    scales = rows.abs().amax(1, keepdim=True).clamp(min=1e-9) / 126
    return (rows * scales.reciprocal() + 128).round().to(torch.uint8), scales


class ByteLinear(nn.Module):
    """Fixed weights in 8 bits, with a scale for each output and each input row. Twice as fast as `HalfLinear`."""

    def __init__(self, layer: HalfLinear, peaks: Tensor) -> None:
        """`peaks` has each input's largest value. A few dwarf the rest, so the weights take a share of their size."""
        super().__init__()
        weight = layer.weight.detach().float()
        self.smoothing = (peaks.clamp(min=peaks.median()) / peaks.median()).pow(-0.6).to(NARROW)
        weight = weight / self.smoothing.float()
        self.scales = weight.abs().amax(1).clamp(min=1e-9) / LARGEST_WEIGHT
        self.packed = torch.ops.onednn.qlinear_prepack((weight / self.scales[:, None]).round().to(torch.int8), None)
        self.zeros = torch.zeros(len(weight), dtype=torch.long)
        self.offsets = layer.bias.detach().to(NARROW)

    def forward(self, inputs: Tensor) -> Tensor:
        steps, scales = to_bytes(inputs.flatten(0, -2).to(NARROW), self.smoothing)
        sums = torch.ops.onednn.qlinear_pointwise(
            steps, 1.0, 128, self.packed, self.scales, self.zeros, None, 1.0, 0, NARROW, "none", [], ""
        )
        return torch.addcmul(self.offsets, sums, scales, out=sums).unflatten(0, inputs.shape[:-1])


def replace_linears(root: nn.Module, replacement: Callable[[Any], nn.Module]) -> None:
    for module in list(root.modules()):
        for name, child in module.named_children():
            if isinstance(child, nn.Linear | HalfLinear):
                setattr(module, name, replacement(child))


def quantise(root: nn.Module, run_sample: Callable[[], object]) -> None:
    """Puts every product in 8 bits, scaled for the inputs that `run_sample` gives it."""
    peaks: dict[nn.Module, Tensor] = {}

    def watch(layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        found = inputs[0].flatten(0, -2).abs().amax(0).float()
        peaks[layer] = found.maximum(peaks.get(layer, found))

    for module in root.modules():
        if isinstance(module, HalfLinear):
            module.register_forward_pre_hook(watch)
    run_sample()
    replace_linears(root, lambda layer: ByteLinear(layer, peaks[layer]))
