"""The experiments by name, and what a run of them finds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..harness.options import Options
from ..report import Report, exhibits, verdicts
from ..report.files import write_file
from ..report.folder import ReportFolder
from ..report.plots import plot_svg
from . import (
    _depth,
    _depth_report,
    _fields,
    _longer,
    _longer_report,
    _pde,
    _training,
    _training_report,
    _whitening,
)
from ._criteria import Conclusion
from ._report import INTRO as INTRO
from ._report import claim_named, plot_files, publish
from ._runner import complete
from ._trials import Numbers, Trial, TrialSettings, diverged


@dataclass(frozen=True)
class Part:
    """The defaults of `settings` are the full size, and `quick` changes some of them."""

    settings: type[TrialSettings]
    trials: Callable[[Any], list[Trial]]
    outcomes: Callable[[Any, Mapping[str, Numbers], Path], list[Conclusion]]
    quick: Mapping[str, Any]

    def plan(self, options: Options) -> list[Trial]:
        changes = self.quick if options.profile == "quick" else {}
        return self.trials(self.settings(seed=options.seed, device=options.device, **changes))


_SMALL = {"size": 16, "layers": 20, "pairs": 10}
_BRIEF = {"pairs": 10, "operators": 4, "held_out": 4, "steps": 4, "stages": 2, "trials": 2}

EXPERIMENTS = {
    "fig-1": [Part(_depth.Depth, _depth.trials, _depth_report.outcomes, _SMALL | {"draws": 6})],
    "fields": [Part(_fields.Figures, _fields.trials, _fields.outcomes, _SMALL | {"draws": 4})],
    "fig-2": [
        Part(
            _training.Alignment,
            _training.trials,
            _training_report.outcomes,
            _SMALL | {"samples": 8, "held_out": 4, "batch": 4, "epochs": 2, "trials": 2},
        ),
        Part(_longer.Longer, _longer.trials, _longer_report.outcomes, _BRIEF),
        Part(
            _longer.LongerAndDeep, _longer.trials, _longer_report.outcomes, _BRIEF | {"layers": 10}
        ),
        Part(
            _whitening.Whitening,
            _whitening.trials,
            _whitening.outcomes,
            {"dimension": 3, "layers": 1, "batch": 128, "held_out": 256, "steps": 150, "trials": 3},
        ),
    ],
    "pde": [Part(_pde.Pde, _pde.trials, _pde.outcomes, _SMALL | {"draws": 5})],
}


def reproduce(names: Sequence[str], options: Options, folder: ReportFolder) -> Report | None:
    """Run what is missing, and write the report. Of several processes, one gets it."""
    if unknown := [name for name in names if name not in EXPERIMENTS]:
        raise ValueError(f"Unknown experiment {unknown[0]!r}. Use {', '.join(EXPERIMENTS)}.")
    chosen = [name for name in EXPERIMENTS if name in names or not names]
    plans = [(name, part, part.plan(options)) for name in chosen for part in EXPERIMENTS[name]]
    store = folder.path / "trials"
    if not complete([trial for *_, trials in plans for trial in trials], store):
        return None
    with folder.replacing() as draft:
        return _report(plans, options, store, draft)


def _report(
    plans: Sequence[tuple[str, Part, list[Trial]]], options: Options, store: Path, folder: Path
) -> Report:
    """Write the report on the trials in `store` to `folder`."""
    findings = []
    flags = " --quick" * (options.profile == "quick") + f" --seed {options.seed}"
    results: dict[str, Any] = {"settings": {}, "criteria": {}, "diverged": []}
    for name, part, trials in plans:
        group, settings = trials[0].group, trials[0].settings
        numbers = {trial.name: trial.load(store) for trial in trials}
        results["settings"][group] = exhibits.plain(settings)
        results["diverged"] += [f"{group} {label}" for label in numbers if diverged(numbers[label])]
        for outcome in part.outcomes(settings, numbers, folder):
            command = f"ictheory reproduce {name}{flags} --device {options.device}"
            findings.append(_finding(outcome, options, command))
            if outcome.criterion:
                results["criteria"][outcome.claim] = outcome.criterion
    for name, plot in plot_files(findings, results["criteria"]).items():
        write_file(folder / name, plot_svg(plot))
    return publish(findings, results, options.record(), folder)


def _finding(outcome: Conclusion, options: Options, command: str) -> verdicts.Finding:
    claim = claim_named(outcome.claim)
    results = [check.run(options) for check in outcome.checks]
    verdict, shown = verdicts.verdict(claim, results), list(outcome.shown)
    if outcome.criterion:
        shown.insert(0, outcome.criterion.table())
        # Numbers that fail their own checks can neither reproduce a figure nor contradict it.
        if not results or verdict not in verdicts.UNSETTLED:
            verdict = outcome.criterion.verdict()
    return verdicts.Finding(claim, verdict, results, command, shown)
