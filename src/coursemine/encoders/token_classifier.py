"""An encoder with a linear head over its tokens, as transformers itself saves and loads one."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from coursemine.encoders.loading import load_config, load_pretrained, load_tokenizer, quietly

_LOADER = "AutoModelForTokenClassification"


def new_classifier(
    encoder: str | Path, labels: Sequence[str], layers: int | None
) -> tuple[Any, Any]:
    """The model and its tokenizer. The model keeps the lowest `layers` layers, or all if None."""
    config = load_config(encoder)
    config.id2label = dict(enumerate(labels))
    config.label2id = {label: number for number, label in enumerate(labels)}
    if layers and layers < config.num_hidden_layers:
        config.num_hidden_layers = layers
        if getattr(config, "layer_types", None):
            config.layer_types = config.layer_types[:layers]
    model = load_pretrained(
        _LOADER, encoder, config=config, dtype="float32", ignore_mismatched_sizes=True
    )
    tokenizer = load_tokenizer(encoder)
    # bert-base-chinese keeps case but knows no capitals, so every acronym would be unknown.
    if tokenizer.tokenize("A") == [tokenizer.unk_token] != tokenizer.tokenize("a"):
        tokenizer = load_tokenizer(encoder, do_lower_case=True)
    return model, tokenizer


def load_classifier(folder: Path) -> tuple[Any, Any]:
    model = load_pretrained(_LOADER, folder, dtype="float32", use_safetensors=True)
    return model, load_tokenizer(folder)


def save_classifier(folder: Path, model: Any, tokenizer: Any) -> None:
    with quietly():
        model.save_pretrained(folder)
        tokenizer.save_pretrained(folder)
    for weights in folder.glob("*.safetensors"):  # written for their owner's eyes only
        shutil.copymode(folder / "config.json", weights)
