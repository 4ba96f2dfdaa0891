"""The steps of a document, each proved, refuted or left open."""

from ._checking import check_document

__all__ = ["check_document"]
