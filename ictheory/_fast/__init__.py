"""The tuned paths of the transformer."""
