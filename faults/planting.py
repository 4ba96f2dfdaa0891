"""Running the suite in a fresh process, with one fault planted. It must not import the core."""

import sys
import warnings
from importlib.machinery import PathFinder, SourceFileLoader


def planted(fault, source):
    if source.count(fault.old) != 1:
        raise LookupError(
            f"The fault {fault.name!r} replaces {fault.old!r}, which ictheory.{fault.module} holds "
            f"{source.count(fault.old)} times. Update faults/catalogue.py."
        )
    return source.replace(fault.old, fault.new)


def plant(fault):
    target = f"ictheory.{fault.module}"
    if target in sys.modules:
        raise RuntimeError(f"{target} was imported before its fault was planted.")

    class Loader(SourceFileLoader):
        def get_code(self, fullname):  # Bytecode caches are neither read nor written.
            return compile(planted(fault, self.get_source(fullname)), self.path, "exec")

    class Finder:
        @staticmethod
        def find_spec(name, path, _=None):
            if name != target:
                return None
            spec = PathFinder.find_spec(name, path)
            spec.loader = Loader(name, spec.origin)
            return spec

    sys.meta_path.insert(0, Finder)


def first_catch(fault, first_claims):
    """The first check that sees a wrong value, as (key, claim, ratio). A crash is no catch."""
    plant(fault)
    warnings.simplefilter("ignore")
    from ictheory.harness.options import Options
    from ictheory.harness.suite import Suite

    def rank(item):
        return [*first_claims, item[1].claim].index(item[1].claim)

    for key, check in sorted(Suite("properties").checks.items(), key=rank):
        # A control fails when it sees too little, which does not show a wrong value.
        if check.role == "support":
            result = check.run(Options(shrink=False))
            if result.outcome == "failed":
                return key, check.claim, result.worst_ratio
    return None
