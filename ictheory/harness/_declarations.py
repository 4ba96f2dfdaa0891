"""A claim's declarations, with the ledger's shared ones written out."""

from collections.abc import Iterator, Mapping


def written_out(declarations: str, shared: Mapping[str, str]) -> str:
    """Each `use NAME` gives way to the lines of that name. A bad one raises a ValueError."""
    seen: set[str] = set()

    def lines(text: str, within: tuple[str, ...]) -> Iterator[str]:
        for line in filter(None, map(str.strip, text.splitlines())):
            if line.split()[0] != "use":
                yield line
            elif (name := line.removeprefix("use").strip()) not in shared:
                raise ValueError(
                    f"`{line}` names nothing under [declarations]. Add it, or correct the name."
                )
            elif name in within:
                raise ValueError(f"The declarations {name} use themselves. Remove one `use`.")
            elif name not in seen:
                seen.add(name)
                yield from lines(shared[name], (*within, name))

    return "\n".join(lines(declarations, ()))
