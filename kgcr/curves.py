"""The CRR paper's Figures 1 to 4: the package's own losses, evaluated on one toy query."""

import numpy as np
import torch
from torch import Tensor

from kgcr.losses import CRR, RR, CRRNoTransform, LogLikelihood, Loss, Margin, Rank
from kgcr.report.chart import LOSS_LOOKS, Chart, Line, Panel
from kgcr.settings.components import component

COMPETITORS = torch.linspace(-2, 2, 20, dtype=torch.float64)
SCORES = torch.linspace(-3, 3, 301, dtype=torch.float64)
_SHARP = 1e-6  # a temperature at which the sigmoid is a step, and the rank exact
_QUERY = (
    "The paper gives no competing scores; here the true answer competes with "
    f"{len(COMPETITORS)} candidates scored evenly from −2 to 2."
)
_SCORE = "Score of the true answer"
_SCALED = "Each loss is scaled to run from 0 to 1; PCC is its Pearson correlation with the RR loss."


def charts() -> dict[str, Chart]:
    usual: dict[str, Loss] = {"margin": Margin(gamma=4.0), "ll": LogLikelihood(offset=0.0)}
    return {
        "crr-fig1": Chart(
            "CRR Figure 1: The usual losses beside the RR loss",
            f"The margin loss (γ = 4) and the log-likelihood loss beside the RR loss, 1 − 1/rank. "
            f"{_SCALED} {_QUERY}",
            [_beside_rr(usual)],
        ),
        "crr-fig2": Chart(
            "CRR Figure 2: The rank loss and the RR loss",
            "Both losses at each exact rank (A), and what each gains when the true answer moves "
            "up one place (B). The rank loss values every place alike; the RR loss is nearly "
            "flat beyond the first few.",
            [_by_rank()],
        ),
        "crr-fig3": Chart(
            "CRR Figure 3: Temperature and pressure",
            "The smoothed rank loss and its sigmoid for several temperatures τ at ρ = 0 (A, B), "
            "and for several pressures ρ at τ = 0.1 (C, D). D shows the top of the ranking. "
            f"{_QUERY}",
            _temperature_and_pressure(),
        ),
        "crr-fig4": Chart(
            "CRR Figure 4: CRR and the usual losses beside the RR loss",
            "CRR (ρ = 0.3, τ = 0.1), the margin loss (γ = 4) and the log-likelihood loss. "
            f"{_SCALED} {_QUERY}",
            [_beside_rr({"crr": CRR(rho=0.3, tau=0.1), **usual})],
        ),
    }


def _values(loss: Loss, scores: Tensor = SCORES) -> list[float]:
    return loss.each(scores, COMPETITORS.expand(len(scores), -1)).tolist()


def _line(label: str, loss: Loss, look: int | None, scores: Tensor = SCORES) -> Line:
    return Line(label, scores.tolist(), _values(loss, scores), look)


def _beside_rr(losses: dict[str, Loss]) -> list[Panel]:
    def scaled(values: list[float]) -> list[float]:
        return ((np.array(values) - min(values)) / np.ptp(values)).tolist()

    x, rr = SCORES.tolist(), _values(RR(tau=_SHARP))
    panels = []
    for name, loss in losses.items():
        title, values = component("loss", name).title, _values(loss)
        pearson = float(np.corrcoef(values, rr)[0, 1])
        lines = [
            Line(title, x, scaled(values), LOSS_LOOKS[name], facts={"pearson": pearson}),
            Line("RR", x, scaled(rr), None),
        ]
        panels.append(Panel(f"{title}: PCC {pearson:.3f}", _SCORE, "Loss, scaled", lines))
    return panels


def _by_rank() -> list[Panel]:
    scores = torch.cat([COMPETITORS.flip(0) + 0.1, COMPETITORS[:1] - 0.1])  # one for each rank
    ranks = list(range(1, len(scores) + 1))
    values, gains = [], []
    for name, loss in (("rank", Rank(tau=_SHARP)), ("rr", RR(tau=_SHARP))):
        title, y = component("loss", name).title, _values(loss, scores)
        values.append(Line(title, ranks, y, LOSS_LOOKS[name]))
        gains.append(Line(title, ranks[1:], np.diff(y).tolist(), LOSS_LOOKS[name]))
    return [
        Panel("A  Loss", "Rank of the true answer", "Loss", values),
        Panel(
            "B  Gain from one place", "Rank of the true answer", "Fall in loss", gains, log_y=True
        ),
    ]


def _temperature_and_pressure() -> list[list[Panel]]:
    taus = {f"τ = {tau:g}": CRRNoTransform(rho=0.0, tau=tau) for tau in (0.01, 0.1, 0.5, 1.0)}
    rhos = {f"ρ = {rho:g}": CRRNoTransform(rho=rho, tau=0.1) for rho in (0.0, 0.1, 0.3, 0.5)}

    def losses(title: str, family: dict[str, CRRNoTransform], scores: Tensor) -> Panel:
        lines = [_line(*entry, look, scores) for look, entry in enumerate(family.items())]
        return Panel(title, _SCORE, "Loss", [*lines, _line("RR", RR(tau=_SHARP), None, scores)])

    def sigmoids(title: str, family: dict[str, CRRNoTransform], leads: Tensor) -> Panel:
        x = leads.tolist()
        lines = [
            Line(label, x, loss.term(leads, torch.zeros_like(leads)).tolist(), look)
            for look, (label, loss) in enumerate(family.items())
        ]
        step = Line("Indicator", x, (leads > 0).double().tolist(), None)
        return Panel(title, "Lead of a competitor over the true answer", "Sigmoid", [*lines, step])

    return [
        [losses("A  Rank loss by τ", taus, SCORES), sigmoids("B  Sigmoid by τ", taus, SCORES)],
        [
            sigmoids("C  Sigmoid by ρ", rhos, SCORES / 3),
            losses("D  Rank loss by ρ", rhos, SCORES / 4 + 1.75),
        ],
    ]
