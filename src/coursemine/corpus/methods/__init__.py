"""The ways to rank an index for a subject: the paper's, its baselines, and ours."""
