"""The paper's experiments, and prediction on a user's data."""
