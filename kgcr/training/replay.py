"""Replay a training step as a CUDA graph, so a small batch is not bound by kernel launches."""

from collections.abc import Callable

import torch
from torch import Tensor

Step = Callable[[Tensor], Tensor]
_WARM_UP_STEPS = 3


class ReplayedStep:
    """Wrap a step that maps example numbers to a loss and never waits for the device.

    The first steps run as usual, on a side stream as capture requires; they compile kernels and
    fill caches. So does any batch of another size, such as an epoch's last.
    """

    def __init__(self, step: Step) -> None:
        self._step = step
        self._warm_up_left = _WARM_UP_STEPS
        self._examples: Tensor | None = None
        self._captured: tuple[torch.cuda.CUDAGraph, Tensor] | None = None

    def __call__(self, examples: Tensor) -> Tensor:
        if self._examples is None:
            self._examples = examples.clone()
        if examples.shape != self._examples.shape:
            return self._step(examples)
        if self._warm_up_left:
            self._warm_up_left -= 1
            return self._warm_up(examples)
        if self._captured is None:
            graph = torch.cuda.CUDAGraph()
            with torch.cuda.graph(graph):  # records the step without running it
                self._captured = graph, self._step(self._examples)
        graph, loss = self._captured
        self._examples.copy_(examples)
        graph.replay()
        return loss

    def _warm_up(self, examples: Tensor) -> Tensor:
        main, side = torch.cuda.current_stream(), torch.cuda.Stream()
        side.wait_stream(main)
        with torch.cuda.stream(side):
            loss = self._step(examples)
        main.wait_stream(side)
        return loss
