"""The rule that turns measurements into verdicts, and `claims.md`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kgcr.report.formats import to_markdown
from kgcr.report.intervals import CONFIDENCE, Estimate
from kgcr.report.table import Cell, DataRow, Row, Table

RULE = (
    f"A claim is made of checks. Each compares one measured quantity with a bar, by its "
    f"{CONFIDENCE:.0%} interval over seeds. A check holds if the whole interval is on the claimed "
    "side of the bar, fails if none of it is, and is otherwise open, as it always is with one "
    "seed. A claim is not reproduced if any check fails. Otherwise it is not tested if the study "
    "lacks a dataset, model or run that a check needs, reproduced if every check holds, and "
    "inconclusive if one is open. Checks on other datasets than the paper's are shown but not "
    "counted."
)
INTERVALS = (
    "Intervals are jackknife t intervals over seeds, not corrected for the number of checks. They "
    "cover the randomness of training, not the choice of hyperparameters or of test triples."
)


@dataclass(frozen=True)
class Check:
    subject: str
    published: float | None  # None where the paper draws it but prints no number
    measured: Estimate | None
    bar: float = 0.0
    below: bool = False  # the claim is that the quantity is under the bar, not over it
    lacking: str = ""  # what the study lacks of the paper's experiment
    counted: bool = True
    detail: str = ""

    @property
    def outcome(self) -> str:
        if not self.counted:
            return "not counted"
        if self.lacking or not self.measured:
            return "not tested"
        if not self.measured.interval:
            return "open"
        on_side = [
            end < self.bar if self.below else end > self.bar for end in self.measured.interval
        ]
        return "holds" if all(on_side) else "open" if any(on_side) else "fails"


@dataclass(frozen=True)
class Claim:
    paper: str
    statement: str
    quantity: str  # what the checks measure
    unit: Callable[[float], str]
    checks: list[Check]

    @property
    def verdict(self) -> str:
        outcomes = {check.outcome for check in self.checks}
        if "fails" in outcomes:
            return "not reproduced"
        if "not tested" in outcomes:
            return "not tested"
        return "inconclusive" if "open" in outcomes else "reproduced"

    @property
    def tally(self) -> str:
        outcomes = [check.outcome for check in self.checks if check.counted]
        order = ("holds", "open", "fails", "not tested")
        return ", ".join(f"{o}: {outcomes.count(o)}" for o in order if o in outcomes)


def summary(claims: Sequence[Claim], study: str, notes: Sequence[str]) -> Table:
    untested = sum(claim.verdict == "not tested" for claim in claims)
    cannot = (
        f" It cannot test {untested} of the {len(claims)}: see their checks." if untested else ""
    )
    return Table(
        "Claims",
        f"The papers' testable claims, judged at the model sizes and settings of the study "
        f"{study}.{cannot}",
        ("Paper", "Claim"),
        [("", "Verdict"), ("", "Checks")],
        [Row((c.paper, c.statement), [Cell(c.verdict, bold=True), Cell(c.tally)]) for c in claims],
        notes=[RULE, INTERVALS, *notes],
        data=[_data(claim, check) for claim in claims for check in claim.checks],
    )


def details(claim: Claim) -> Table:
    def row(check: Check) -> Row:
        measured = Cell("")
        if found := check.measured:
            ends = f"[{', '.join(map(claim.unit, found.interval))}]" if found.interval else ""
            measured = Cell(claim.unit(found.value), ends)
        published = "none" if check.published is None else claim.unit(check.published)
        bar = f"{'under' if check.below else 'over'} {claim.unit(check.bar).removeprefix('+')}"
        cells = [Cell(published), measured, Cell(bar), Cell(check.outcome), Cell(_remark(check))]
        return Row((check.subject,), cells)

    headings = ("Published", "Measured", "Bar", "Outcome", "Remark")
    return Table(
        f"{claim.statement}: {claim.verdict}",
        claim.quantity,
        ("Check",),
        [("", heading) for heading in headings],
        [row(check) for check in claim.checks],
    )


def claims_markdown(overview: Table, claims: Sequence[Claim]) -> str:
    return "\n".join([to_markdown(overview), *(to_markdown(details(c), level=2) for c in claims)])


def _remark(check: Check) -> str:
    lacking = f"the study lacks {check.lacking}" if check.lacking and check.counted else ""
    return "; ".join(filter(None, [check.detail, lacking]))


def _data(claim: Claim, check: Check) -> DataRow:
    low, high = (check.measured and check.measured.interval) or (None, None)
    return {
        "claim": claim.statement,
        "verdict": claim.verdict,
        "check": check.subject,
        "published": check.published,
        "measured": check.measured.value if check.measured else None,
        "low": low,
        "high": high,
        "must_be": "under" if check.below else "over",
        "bar": check.bar,
        "outcome": check.outcome,
        "remark": _remark(check),
    }
