"""LaTeX in: a document's statements and displays, and a formula as a term."""
