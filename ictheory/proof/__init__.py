"""Terms, and the checking of proofs about them."""
