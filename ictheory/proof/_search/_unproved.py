"""What a search raises when it gives up."""

from ..counterexamples import Counterexample
from ..printing import text


class Unproved(Exception):
    """The search gave up. If `counterexample` is None, the statement may still be true."""

    def __init__(self, message: str, counterexample: Counterexample | None = None) -> None:
        super().__init__(message)
        self.counterexample = counterexample

    @property
    def case(self) -> dict[str, str] | None:
        found = self.counterexample
        return {"link": text(found.statement), **found.table()} if found else None
