"""The `ictheory` command. Each command imports its work only when it runs, to keep --help fast."""

import typer

from ._common import Commands
from .audit import audit
from .check import check
from .diff import diff
from .init import init
from .predict import predict
from .reproduce import reproduce
from .steps import steps
from .verify import verify

app = typer.Typer(
    cls=Commands,
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback()
def main() -> None:
    """Check the theory of in-context operator gradient descent, and hold your own work to it.

    Exit status: 0 all is as expected, 1 a check failed or was inconclusive, 2 bad usage or input.
    """


app.command()(init)
app.command()(verify)
app.command()(diff)
app.command()(steps)
app.command()(check)
app.command()(audit)
app.command()(predict)
app.command()(reproduce)
