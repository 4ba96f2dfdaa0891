"""Every small change that mutmut's operators make to the core, the reference and the kernel."""

import difflib
import hashlib
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import libcst as cst
import libcst.matchers as m
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

ROOT = Path(__file__).resolve().parents[1]
PARTS = {
    "core": ["[a-z]*.py", "_[a-z]*.py", "_fast/*.py"],
    "reference": ["reference/*.py"],
    "kernel": [f"proof/{name}.py" for name in ("terms", "expansion", "laws", "scope", "kernel")],
}

# The other two string operators change a string's case, which `string.wrap` already stands for.
OPERATORS = [op for op in mutation_operators if op[1] not in ("string.lower", "string.upper")]
# Two operators try every node, which is slow. They change none but these.
MUTABLE = (
    cst.BaseExpression | cst.BaseSmallStatement | cst.Match | cst.ComparisonTarget | cst.BaseCompOp
)
NEVER_RUN = m.Annotation() | m.Assign(targets=[m.AssignTarget(m.Name("__all__"))])


def _call(*names):
    return m.Call(m.OneOf(*map(m.Name, names)))


def _call_into(module):
    return m.Call(m.Attribute(m.Name(module)))


RAISES = m.IndentedBlock([m.SimpleStatementLine([m.Raise()])])
WARNS = m.IndentedBlock([m.SimpleStatementLine([m.Expr(_call_into("warnings"))])])
PRINTS = m.FunctionDef(m.Name("__repr__") | m.Name("_options") | m.Name("describe"))
REFUSALS = (
    m.Raise()
    | m.If(body=RAISES | WARNS, orelse=None)
    | m.Expr(_call_into("_validate"))
    | m.Expr(_call("require_kernel", "_require_ridge", "finite", "_layout"))
    | m.FunctionDef(m.Name("all_finite") | m.Name("is_size") | m.Name("_no_resolutions"))
)
PREDICATE = m.FunctionDef(returns=m.Annotation(m.Name("bool")))
NAMES_AN_INPUT = _call("in_float64", "one_stack") | _call_into("_validate")


@dataclass
class Mutant:
    """`node` of the file is replaced by `change`. `path` leads from the file's tree to `node`."""

    part: str
    file: str
    path: tuple[cst.CSTNode, ...]
    change: cst.CSTNode
    lines: range
    id: str

    @property
    def function(self):
        named = (node for node in self.path if isinstance(node, cst.FunctionDef | cst.ClassDef))
        return ".".join(node.name.value for node in named)

    @cached_property
    def source(self):
        return self.path[0].deep_replace(self.path[-1], self.change).code

    @property
    def difference(self):
        """The changed lines, before and after."""
        lines = list(difflib.ndiff(self.path[0].code.splitlines(), self.source.splitlines()))
        return [" ".join(x[2:].strip() for x in lines if x[0] == sign) for sign in "-+"]

    @property
    def for_tuning(self):
        """A quarter of the mutants serve to strengthen the tests, and are never scored."""
        return self.id[0] in "0123"

    @cached_property
    def in_reach(self):
        """No theorem speaks of a message or of bad input. But a kernel's work is to refuse."""
        if self.part == "kernel":
            outside = PRINTS | _call("ProofError", "TooLarge")
            return not _within(self.path, outside) and not any(
                m.matches(call, _call("_require")) and call.args[1] is argument
                for call, argument in zip(self.path, self.path[1:], strict=False)
            )
        if isinstance(self.change, cst.SimpleString) and m.matches(self.path[-3], NAMES_AN_INPUT):
            return False
        outside = PRINTS | REFUSALS
        if self.file.endswith("_validate.py"):
            outside |= m.FunctionDef(returns=m.Annotation(m.Name("None")))
        return not _within(self.path, outside) and not _serves_only(self.path, outside)


def _within(path, kind):
    return any(m.matches(node, kind) for node in path)


def _serves_only(path, kind):
    """Whether the path lies in an assignment to a name that is read only in nodes of this kind."""
    assignment = next((node for node in path if isinstance(node, cst.Assign)), None)
    if not assignment or not isinstance(name := assignment.targets[0].target, cst.Name):
        return False
    scope = next(node for node in path[::-1] if isinstance(node, cst.FunctionDef | cst.Module))
    uses = [use for use in _paths((scope,)) if use[-1] is not name and name.deep_equals(use[-1])]
    return bool(uses) and all(_within(use, kind) for use in uses)


def population():
    return [mutant for part in PARTS for mutant in mutants_of(part)]


def sample(mutants, seed, size, tuning=False):
    """`size` mutants in reach, with those out of reach that were drawn on the way.

    Each one's place in the order depends on it and the seed alone, so an edit moves few.
    """
    pool = (mutant for mutant in mutants if mutant.for_tuning == tuning)
    order = sorted(pool, key=lambda mutant: _digest(seed, mutant.id))
    places = [place for place, mutant in enumerate(order) if mutant.in_reach]
    if size > len(places):
        raise ValueError(f"There are {len(places)} mutants to draw from. Lower --size.")
    return order[: places[size - 1] + 1]


def side_conditions():
    """The kernel with one of its conditions, or one clause of a condition, taken out."""
    return list(mutants_of("kernel", _without_a_condition))


def files_of(part):
    return sorted(file for pattern in PARTS[part] for file in (ROOT / "ictheory").glob(pattern))


def _by_mutmut(path):
    if not isinstance(node := path[-1], MUTABLE):
        return
    for kind, _, operator in OPERATORS:
        if isinstance(node, kind):
            yield from (change for change in operator(node) if not _puts_none(node, change))


def _puts_none(node, change):
    """None in place of a value nearly always crashes, and would only pad the score."""
    old = node.children
    new = (child for child in change.children if child not in old)
    return any(m.matches(child, m.Name("None") | m.Arg(m.Name("None"))) for child in new)


def _without_a_condition(path):
    node = path[-1]
    if isinstance(node, cst.Call):
        if m.matches(node, _call("_require")):
            for weaker in _without_a_clause(node.args[0].value, True):
                yield node.with_deep_changes(node.args[0], value=weaker)
        elif m.matches(node, _call("_require_says", "_require_harmless")):
            yield cst.Name("None")
        elif m.matches(node, _call("_stated")) and node.args[1:]:
            yield node.with_changes(args=node.args[:1])
    elif isinstance(node, cst.If) and m.matches(node.body, RAISES):
        yield from (node.with_changes(test=t) for t in _without_a_clause(node.test, False))
    elif isinstance(node, cst.MatchCase) and node.guard:
        yield from (node.with_changes(guard=g) for g in _without_a_clause(node.guard, True))
    elif isinstance(node, cst.Return) and any(m.matches(above, PREDICATE) for above in path):
        yield from (node.with_changes(value=v) for v in _without_a_clause(node.value, True))


def _without_a_clause(condition, accepting):
    """The condition with one clause replaced by `accepting`, the value that lets a case pass."""
    joint, quantifier = (m.And(), "all") if accepting else (m.Or(), "any")
    if m.matches(condition, m.BooleanOperation(operator=joint)):
        clauses = condition.left, condition.right
    elif m.matches(condition, m.Call(m.Name(quantifier), [m.Arg(m.GeneratorExp())])):
        clauses = [condition.args[0].value.elt]
    elif m.matches(condition, m.UnaryOperation(m.Not())):
        clauses, accepting = [condition.expression], not accepting
    elif accepting and m.matches(condition, m.Comparison(comparisons=[m.DoNotCare()] * 2)):
        first, second = condition.comparisons
        yield condition.with_changes(comparisons=[first])
        yield condition.with_changes(left=first.comparator, comparisons=[second])
        return
    else:
        if not m.matches(condition, m.Name(str(accepting))):
            yield cst.Name(str(accepting))
        return
    for clause in clauses:
        for weaker in _without_a_clause(clause, accepting):
            yield condition.deep_replace(clause, weaker)


def mutants_of(part, changes=_by_mutmut):
    for file in files_of(part):
        name, seen = file.relative_to(ROOT).as_posix(), Counter()
        wrapper = MetadataWrapper(cst.parse_module(file.read_text("utf-8")), unsafe_skip_copy=True)
        code, places = wrapper.module.code_for_node, wrapper.resolve(PositionProvider)
        for path in _paths((wrapper.module,)):
            for change in changes(path):
                # The lines of the statement, since an interpreter reports no finer place reliably.
                holder = next(n for n in path[::-1] if isinstance(n, cst.BaseStatement))
                lines = range(places[holder].start.line, places[holder].end.line + 1)
                mutant = Mutant(part, name, path, change, lines, "")
                seen[key := (name, mutant.function, code(path[-1]), code(change))] += 1
                mutant.id = _digest(key, seen[key])[:8]
                yield mutant


def _paths(path):
    yield path
    for child in path[-1].children:
        if isinstance(child, cst.BaseParenthesizableWhitespace):
            continue
        if not (isinstance(child, cst.Annotation | cst.Assign) and m.matches(child, NEVER_RUN)):
            yield from _paths((*path, child))


def _digest(*parts):
    return hashlib.sha256(repr(parts).encode()).hexdigest()
