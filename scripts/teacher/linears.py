"""Matrix products in the narrow number types that a CPU multiplies fastest."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

# Where the CPU has no instructions for it, bfloat16 is many times slower than float32.
HAS_HALF = torch.cpu._is_avx512_bf16_supported()
NARROW = torch.bfloat16 if HAS_HALF else torch.float32
HAS_VNNI = torch.cpu._is_vnni_supported()
# Without VNNI, products are first added in pairs in 16 bits, which larger weights would overflow.
LARGEST_WEIGHT = 127 if HAS_VNNI else 63


def compiled[**P, R](function: Callable[P, R]) -> Callable[P, R]:
    """Fuses the function's steps, so that it reads each value from memory once."""
    fused: Callable[P, R] = torch.compile(function, dynamic=True)
    return fused


@compiled
def to_bytes(inputs: Tensor, smoothing: Tensor) -> tuple[Tensor, Tensor]:
    """Each row in steps of its own scale."""
    rows = inputs * smoothing
    scales = rows.abs().amax(1, keepdim=True).clamp(min=1e-9) / 126
    return (rows * scales.reciprocal()).round().to(torch.int8), scales


def smoothing_for(peaks: Tensor) -> Tensor:
    """`peaks` has each input's largest value. A few dwarf the rest, so the weights take a share of their size."""
    return (peaks.clamp(min=peaks.median()) / peaks.median()).pow(-0.6)


@compiled
def peaks_of(rows: Tensor) -> Tensor:
    return rows.abs().amax(0).float()


@compiled
def rescaled(sums: Tensor, rows: Tensor, columns: Tensor, bias: Tensor) -> Tensor:
    return sums * rows * columns + bias


class ByteProduct(torch.autograd.Function):
    """In 8 bits but for the weights' gradient, as in Wortsman and others (2023)."""

    @staticmethod
    def forward(context: Any, inputs: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        rows = inputs.flatten(0, -2)
        smoothing = smoothing_for(peaks_of(rows))
        steps, scales = to_bytes(rows, smoothing)
        weight_steps, weight_scales = to_bytes(weight.detach(), smoothing.reciprocal())
        context.save_for_backward(rows, smoothing, weight_steps, weight_scales)
        sums = torch._int_mm(steps, weight_steps.T)
        return rescaled(sums, scales, weight_scales[:, 0], bias.detach()).unflatten(0, inputs.shape[:-1])

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        rows, smoothing, weight_steps, weight_scales = context.saved_tensors
        slopes = gradients[0].flatten(0, -2)
        steps, scales = to_bytes(slopes, weight_scales[:, 0])
        back = rescaled(torch._int_mm(steps, weight_steps), scales, smoothing, torch.zeros_like(smoothing))
        return back.unflatten(0, gradients[0].shape[:-1]), slopes.T @ rows, slopes.sum(0)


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
    """Learns in float32 and multiplies in bfloat16 or else in 8 bits, where the CPU can."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = layer.weight, layer.bias

    def forward(self, inputs: Tensor) -> Tensor:
        product = ByteProduct if self.training and HAS_VNNI and not HAS_HALF else HalfProduct
        return product.apply(inputs, self.weight, self.bias)


class ByteLinear(nn.Module):
    """Fixed weights in 8 bits, with a scale for each output and each input row. Twice as fast as `HalfLinear`."""

    def __init__(self, layer: HalfLinear, peaks: Tensor) -> None:
        super().__init__()
        weight = layer.weight.detach().float()
        self.smoothing = smoothing_for(peaks).to(NARROW)
        weight = weight / self.smoothing.float()
        self.scales = weight.abs().amax(1).clamp(min=1e-9) / LARGEST_WEIGHT
        steps = (weight / self.scales[:, None]).round().to(torch.int8)
        self.steps = steps.T if HAS_VNNI else torch.ops.onednn.qlinear_prepack(steps, None)
        self.offsets = layer.bias.detach().float()

    def sums(self, steps: Tensor) -> Tensor:
        """The compiler can fuse what surrounds the plain product, but that is fast only with VNNI."""
        if HAS_VNNI:
            return torch._int_mm(steps, self.steps)
        ones, zeros = torch.ones_like(self.scales), torch.zeros_like(self.scales, dtype=torch.long)
        unsigned = steps.view(torch.uint8) ^ 128
        sums: Tensor = torch.ops.onednn.qlinear_pointwise(
            unsigned, 1.0, 128, self.steps, ones, zeros, None, 1.0, 0, torch.float32, "none", [], ""
        )
        return sums

    def forward(self, inputs: Tensor) -> Tensor:
        steps, scales = to_bytes(inputs.flatten(0, -2).to(NARROW), self.smoothing)
        outputs = rescaled(self.sums(steps), scales.float(), self.scales, self.offsets)
        return outputs.to(NARROW).unflatten(0, inputs.shape[:-1])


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
