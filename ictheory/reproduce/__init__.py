"""The paper's experiments. They are run through `ictheory reproduce`."""
