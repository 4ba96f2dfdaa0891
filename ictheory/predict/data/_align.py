"""Where a query and its context both name their dimensions, names and coordinates match them."""

import re
from dataclasses import replace

import numpy as np

from ._stored import Array, Slices, StoredArray

SLACK = 1 / 4
"""The share of a grid's spacing by which a coordinate may be off, since many are rounded."""


def unevenly_spaced(points: Array) -> bool:
    if not len(points) or points.dtype.kind not in "iufmM":
        return False
    points = points.astype(float)
    even, gap = np.linspace(points[0], points[-1], len(points), retstep=True)
    return bool(np.abs(points - even).max() > SLACK * abs(gap))


def aligned(query: StoredArray, known: StoredArray, field: list[int]) -> StoredArray:
    """The query with the axes of `known`, in their order, and its `field` axes at their points."""
    if any(all(re.fullmatch(r"(phony_)?dim_\d+", d) for d in a.dims) for a in (query, known)):
        return query
    import xarray  # It takes a second to load.

    names = [known.dims[axis] for axis in field]
    # Samples may go by another name, and an axis of length 1 may be missing from either.
    sizes = dict(zip(query.dims, query.shape, strict=True))
    spare = [d for d in query.dims if d not in known.dims and sizes[d] > 1]
    lacking = [d for d, n in zip(known.dims, known.shape, strict=True) if d not in sizes and n > 1]
    if {*names} & {*lacking} or len(spare) > (len(lacking) == 1):
        raise query.error(f"needs DATA's dimensions ({', '.join(known.dims)}). Rename its own.")
    dims = [spare[0] if spare and d in lacking else d for d in known.dims]
    order = {}
    for name in (d for d in names if d in query.coords and d in known.coords):
        own, wanted = (np.asarray(a.coords[name].tolist()) for a in (query, known))
        slack = SLACK * np.abs(np.diff(wanted)).min() if wanted.dtype.kind in "iuf" else None
        positions = xarray.DataArray(np.arange(len(own)), {name: own}, name).sortby(name)
        try:
            found = positions.sel({name: wanted}, "nearest" if slack else None, slack).to_numpy()
        except (KeyError, TypeError, ValueError):
            raise query.error(f"has another {name} than DATA. Resample it onto DATA's.") from None
        if (found != np.arange(len(found))).any() and len(found) == len(own):
            order[name] = found

    def read(index: Slices) -> Array:
        at = dict(zip(dims, index, strict=True))
        whole = tuple(slice(None) if d in order or d not in at else at[d] for d in query.dims)
        part = xarray.DataArray(query.read(whole), dims=query.dims)
        part = part.isel({d: order[d][at[d]] for d in order}).squeeze(list(sizes.keys() - dims))
        return part.expand_dims([d for d in dims if d not in sizes]).transpose(*dims).to_numpy()

    shape = tuple(sizes.get(d, 1) for d in dims)
    label = query.label + " (aligned with DATA)" * bool(order or dims != [*query.dims])
    coords = {d: points for d, points in query.coords.items() if d not in names}
    return replace(query, shape=shape, read=read, dims=known.dims, coords=coords, label=label)
