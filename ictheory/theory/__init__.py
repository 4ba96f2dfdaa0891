"""This paper's laws as measurements: descent, symmetry, and the landscape of the loss."""
