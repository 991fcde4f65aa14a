"""The one place that loads Hugging Face models. Torch is imported on first use."""
