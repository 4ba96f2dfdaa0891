"""`ictheory predict`: the theory, tried on the user's own fields."""

import shlex
from pathlib import Path
from typing import Annotated, Any

import typer

from ..report.folder import ReportFolder
from ._common import Device, ReportDir, Seed, finish, plain_errors


def _option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


def predict(
    context: typer.Context,
    data: Annotated[
        Path,
        typer.Argument(metavar="DATA", help="The context's pairs: .npz, .pt, .mat, .nc or HDF5."),
    ],
    query: Annotated[
        Path | None, _option("FILE", "Inputs to predict. Default: hold out a fifth of DATA.")
    ] = None,
    input_key: Annotated[str | None, _option("KEY", "The array of inputs in DATA.")] = None,
    output_key: Annotated[
        str | None, _option("KEY", "The array of outputs, or of trajectories, in DATA.")
    ] = None,
    query_input_key: Annotated[str | None, _option("KEY", "Likewise, in the query.")] = None,
    query_output_key: Annotated[str | None, _option("KEY", "Likewise, in the query.")] = None,
    time_axis: Annotated[
        int | None,
        _option("AXIS", "Read trajectories with time on this axis; predict each last frame."),
    ] = None,
    sample_axis: Annotated[
        int | None, _option("AXIS", "The axis of samples. -1 is the last. Default: by name, or 0.")
    ] = None,
    channel_axis: Annotated[
        int | None, _option("AXIS", "The axis of channels, in the inputs and the outputs.")
    ] = None,
    trust_grid: Annotated[
        bool,
        typer.Option("--trust-grid", help="Read what looks like channels or a mesh as a grid."),
    ] = False,
    space: Annotated[
        str | None,
        _option("NAME", "torus, dirichlet, neumann or points. Default: chosen from DATA."),
    ] = None,
    input_space: Annotated[str | None, _option("NAME", "Likewise, for the inputs alone.")] = None,
    weights_key: Annotated[
        str | None, _option("KEY", "A mesh's quadrature weights in DATA. Default: found by name.")
    ] = None,
    samples: Annotated[
        str | None, _option("RANGE", "A part of DATA: a count (200) or a slice (800:1000).")
    ] = None,
    query_samples: Annotated[str | None, _option("RANGE", "Likewise, of the query.")] = None,
    frames: Annotated[str | None, _option("RANGE", "Likewise, of each trajectory.")] = None,
    stride: Annotated[int, _option("K", "Take every k-th grid point.")] = 1,
    kx: Annotated[
        str | None,
        _option("NAME", "The input kernel, such as rbf or linear. Default: chosen from DATA."),
    ] = None,
    sigma: Annotated[
        float | None, _option("WIDTH", "The width of --kx. Default: chosen from DATA.")
    ] = None,
    ridge: Annotated[
        float | None, _option("R", "Added to K_x's diagonal; 0 interpolates. Default: chosen.")
    ] = None,
    ky: Annotated[
        str | None,
        _option("NAME", "gaussian, laplace or identity. Default: gaussian, or identity on points."),
    ] = None,
    ky_sigma: Annotated[
        float | None, _option("WIDTH", "The width of --ky; the side is 1. Default: 1/16.")
    ] = None,
    layers: Annotated[
        int | None, _option("M", "Predict with a transformer of this depth. Default: the BLUP.")
    ] = None,
    tolerance: Annotated[
        float, _option("ERROR", "Report the depth that comes this near descent's limit.")
    ] = 0.01,
    coverage: Annotated[
        float, _option("SHARE", "The share of the outputs that radius.npy should cover.")
    ] = 0.9,
    seed: Seed = 0,
    device: Device = "cpu",
    report_dir: ReportDir = Path("reports/predict"),
) -> None:
    """Predict fields from your own pairs; find the kernel, step and depth that suit them."""
    from ..predict._prediction import FILES
    from ..predict._settings import PredictionSettings
    from ..predict._study import study
    from ..predict.data import AxisFlags, FileChoice, load_task, parse_range

    with plain_errors(ValueError, OSError):
        if query is None and (query_input_key or query_output_key or query_samples):
            raise ValueError("The --query-... flags choose a part of a query file. Give --query.")
        ReportFolder(report_dir, writes=FILES, inputs=[data, query])  # Refuses before any work.
        settings = PredictionSettings(
            kx, sigma, ky, ky_sigma, layers, tolerance, seed, device, ridge, coverage
        )
        task = load_task(
            FileChoice(data, input_key, output_key, samples),
            FileChoice(query, query_input_key, query_output_key, query_samples) if query else None,
            AxisFlags(
                sample_axis,
                time_axis,
                channel_axis,
                stride,
                parse_range(frames),
                trust_grid,
                space,
                input_space,
                weights_key,
            ),
            seed,
        )
        typer.echo("\n".join(task.describe()))
        prediction = study(task, settings)
        page = prediction.write(report_dir, command=_command(context))
    typer.echo(f"\n{prediction}\nPrediction: {page.with_name('prediction.npy')}")
    typer.echo(f"Radius: {page.with_name('radius.npy')}\nReport: {page}")
    for warning in prediction.results["warnings"]:
        typer.echo(f"Warning: {warning}", err=True)
    finish([prediction.results["theorem"]])


def _command(context: typer.Context) -> str:
    """The command that repeats this run."""
    words = ["ictheory", "predict", str(context.params["data"])]
    for option in context.command.params:
        value = context.params.get(option.name or "")
        if option.name not in ("data", "report_dir") and value not in (None, option.default):
            words += [option.opts[0]] if value is True else [option.opts[0], str(value)]
    return shlex.join(words)
