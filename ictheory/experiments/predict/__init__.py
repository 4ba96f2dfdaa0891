"""The theory, tried on a user's own data."""
