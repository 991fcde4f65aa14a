"""Word vectors and the n-gram language model, from any stream of tokens."""
