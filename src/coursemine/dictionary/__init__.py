"""Terms with disciplines: read, match, classify (DS-MOCE stage 1) and label text (stage 2)."""
