"""Write docs/library.md from the lemmas of `ictheory.proof.library`, proving each on the way."""

import contextlib
import importlib
import inspect
import io
import pkgutil
from collections.abc import Callable, Iterator
from pathlib import Path
from types import ModuleType

from ictheory.proof import Theorem, library, sizes, text
from ictheory.proof.labels import first_paragraph
from ictheory.proof.scope import FINITE, integrable, trace_class
from ictheory.proof.terms import INDEX, LINE, SCALAR, Function, Term, quantified

PAGE = Path(__file__).parent.parent / "docs" / "library.md"
ORDER = ["order", "sums", "powers", "means", "gradients", "limits"]
ORDER += ["squeezing", "contractions", "iterations"]
"""Of the sections. A module that is not listed comes last."""

EXAMPLE = """\
from ictheory.proof import index, operators, sizes, use
from ictheory.proof.library.powers import power_is_positive

p, k = sizes("p"), index("k")
[X] = operators("X", p, p)
print(use(use(power_is_positive(p), X * X.T, given=[]), k))
"""
OPENING = """\
# The library

`ictheory.proof.library` holds lemmas for any [proof](proofs.md). `derive` takes most of them by
itself. To take one yourself, call it with your spaces, and `use` it at your terms:

```python
{example}```

```text
{output}```

A lemma assumes nothing, and needs no entry in a ledger. It holds in every real Hilbert space, under
any conditions beside it. `use` takes the variables in the order shown. `A: c × d` is an operator
from d to c, `x: d` a vector, and `f(·)` a function. Any other variable is a number or an index.
`python tools/library_page.py` writes this page.
"""


def modules() -> list[ModuleType]:
    names = [found.name for found in pkgutil.iter_modules(library.__path__)]
    public = dict.fromkeys([*ORDER, *(name for name in names if not name.startswith("_"))])
    return [importlib.import_module(f"{library.__name__}.{name}") for name in public]


def lemmas(module: ModuleType) -> Iterator[tuple[str, Callable[..., Theorem]]]:
    for name, member in vars(module).items():
        if getattr(member, "__module__", None) == module.__name__ and not name.startswith("_"):
            yield name, member


def at_its_own_spaces(lemma: Callable[..., Theorem]) -> Theorem:
    parameters = inspect.signature(lemma).parameters.values()
    return lemma(*(sizes(each.name) for each in parameters if each.default is each.empty))


def page() -> str:
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(EXAMPLE, {})
    lines = [OPENING.format(example=EXAMPLE, output=output.getvalue())]
    for module in modules():
        name = module.__name__.rpartition(".")[2]
        lines += [f"## {name.capitalize()}\n", f"In `{module.__name__}`.\n"]
        lines += [
            "| Lemma | Statement |",
            "| --- | --- |",
            *(_row(*each) for each in lemmas(module)),
            "",
        ]
    return "\n".join(lines)


def _row(name: str, lemma: Callable[..., Theorem]) -> str:
    theorem = at_its_own_spaces(lemma)
    parameters = inspect.signature(lemma).parameters.values()
    call = ", ".join(str(each.replace(annotation=each.empty)) for each in parameters)
    notes = {
        "For": _shapes(quantified(theorem.statement)[0]),
        "Trace class:": [*map(text, trace_class(theorem))],
        "Must exist:": [*map(text, integrable(theorem))],
    }
    said = [f"`{text(theorem.statement)}`"]
    said += [f"{start} `{'`, `'.join(terms)}`" for start, terms in notes.items() if terms]
    said += ["In finite dimension"] * (theorem.scope == FINITE)
    cells = f"`{name}({call})`<br>{first_paragraph(lemma)}", "<br>".join(said)
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def _shapes(variables: list[Term]) -> list[str]:
    """Those of one shape are listed together. A number or an index has none."""
    groups: dict[str, list[str]] = {}
    for variable in (each for each in variables if each.type not in (SCALAR, INDEX)):
        is_function = isinstance(variable.type, Function)
        shape = variable.type.result if is_function else variable.type
        rows, columns = (" + ".join(space).replace(LINE, "1") for space in shape)
        size = rows if columns == "1" else f"{rows} × {columns}"
        groups.setdefault(size, []).append(text(variable) + "(·)" * is_function)
    return [f"{', '.join(names)}: {size}" for size, names in groups.items()]


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
