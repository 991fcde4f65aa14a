"""An interpolated modified Kneser-Ney language model: training, ARPA files and perplexity."""
