"""A suite in the released vocabulary, with the released pytest settings."""
