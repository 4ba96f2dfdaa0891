"""A fault stands in for one function of the core while the suite runs. No file is changed."""

import functools
import inspect
import pkgutil
from collections.abc import Callable
from typing import NamedTuple
from unittest import mock


class Fault(NamedTuple):
    """`wrong(right, *arguments)` is called in place of `right`, the function at `target`.

    Checks whose claim or name holds `hint` are tried first. That only saves time.
    """

    name: str
    target: str
    wrong: Callable
    hint: str = "thm-3.1"

    def planted(self):
        return replaced(self.target, self.wrong)


def replaced(target, wrong):
    """A context in which `ictheory.<target>`, as "module:function", calls `wrong`."""
    module, _, path = target.partition(":")
    inside, _, name = path.rpartition(".")
    owner = pkgutil.resolve_name(f"ictheory.{module}:{inside}")
    member = inspect.getattr_static(owner, name, None)
    if member is None:
        raise LookupError(f"ictheory.{target} no longer exists. Update its fault in faults/.")
    right = getattr(member, "__func__", member)

    @functools.wraps(right)
    def stand_in(*arguments, **keywords):
        return wrong(right, *arguments, **keywords)

    return mock.patch.object(owner, name, stand_in if right is member else type(member)(stand_in))


def result(change):
    """The right function, whose result is replaced by `change(result, *arguments)`."""
    return lambda right, *args, **keywords: change(right(*args, **keywords), *args)


def attribute(name, value):
    """The right constructor, which then sets an attribute to `value(self, *arguments)`."""
    return result(lambda _, self, *args: setattr(self, name, value(self, *args)))


def calling(target, wrong):
    """The right function, for which alone the function at `target` is wrong."""

    def outer(right, *arguments, **keywords):
        with replaced(target, wrong):
            return right(*arguments, **keywords)

    return outer
