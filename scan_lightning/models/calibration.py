"""Making a model's probabilities mean what they say."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..records.labels import NOT_MENTIONED

# The weight of a prior that changes nothing, against the labels' summed loss. It steadies a small dev set.
_PRIOR = 10.0


class Calibration(nn.Module):
    """A temperature for polarity, and Platt's scale and shift for detection."""

    terms: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("terms", torch.zeros(3))

    def forward(self, polarity_logits: Tensor, detection_logits: Tensor) -> tuple[Tensor, Tensor]:
        return _scaled(self.terms.to(polarity_logits), polarity_logits, detection_logits)

    def fit(self, polarity_logits: Tensor, detection_logits: Tensor, gold: Tensor) -> None:
        """For logits [..., polarities] and [...], with `gold` [...] as in `Targets`."""
        with torch.inference_mode(False), torch.enable_grad():
            polarity_logits, detection_logits = (x.double().clone() for x in (polarity_logits, detection_logits))
            gold, mentioned = gold.clone(), gold != NOT_MENTIONED
            terms = torch.zeros(3, dtype=torch.double, requires_grad=True)
            optimizer = torch.optim.LBFGS([terms], max_iter=50, line_search_fn="strong_wolfe")

            def loss() -> Tensor:
                optimizer.zero_grad()
                polarity, detection = _scaled(terms, polarity_logits, detection_logits)
                total = functional.cross_entropy(polarity[mentioned], gold[mentioned], reduction="sum")
                total += functional.binary_cross_entropy_with_logits(detection, mentioned.double(), reduction="sum")
                total += _PRIOR * terms.square().sum()
                total.backward()
                return total

            if polarity_logits.isfinite().all() and detection_logits.isfinite().all():
                optimizer.step(loss)
        self.terms.copy_(terms.detach())


def _scaled(terms: Tensor, polarity_logits: Tensor, detection_logits: Tensor) -> tuple[Tensor, Tensor]:
    return polarity_logits * terms[0].exp(), detection_logits * terms[1].exp() + terms[2]
