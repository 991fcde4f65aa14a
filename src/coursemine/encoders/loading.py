"""Load a tokenizer or a model by its Hugging Face name or from a local folder, in float32."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from coursemine.errors import CoursemineError, require_extra
from coursemine.storage.manifest import fingerprint

_HUB_NAME = re.compile(r"(?:\w[\w.-]*/)?\w[\w.-]*", re.ASCII)


def require_neural(purpose: str) -> None:
    """Stop with the name of the extra if torch or transformers is missing."""
    require_extra("neural", purpose, "torch", "transformers")


def locate(name: str | Path) -> str:
    """A model's folder or its name on the hub. A mistyped path is an error, not a download."""
    path = Path(name).expanduser()
    if path.is_dir():
        if not (path / "config.json").is_file():
            raise CoursemineError(
                f"{name}: has no config.json. Give a folder that holds a Hugging Face model."
            )
        return str(path)
    in_local_folder = len(path.parts) > 1 and path.parent.is_dir()
    if isinstance(name, Path) or not _HUB_NAME.fullmatch(name) or in_local_folder or path.exists():
        raise CoursemineError(
            f"{name}: no such folder. Give a model's folder, or its name on Hugging Face, "
            "such as google-bert/bert-base-uncased."
        )
    return name


def identity(name: str | Path) -> str:
    """What tells this model from any other: its name on the hub, or a hash of its folder."""
    source = locate(name)
    return fingerprint(Path(source)) if Path(source).is_dir() else source


def load_pretrained(loader: str, name: str | Path, **options: Any) -> Any:
    """Call `from_pretrained` on the transformers class named `loader`, quietly."""
    source = locate(name)
    require_neural(f"The model {name}")
    import transformers

    try:
        with quietly():
            return getattr(transformers, loader).from_pretrained(
                source, trust_remote_code=False, **options
            )
    except Exception as error:  # the hub, tokenizers and safetensors share no base class
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        remedy = "Check its files." if Path(source).is_dir() else "Check the name and the network."
        raise CoursemineError(f"{name}: cannot be loaded ({reason}). {remedy}") from error


def load_config(name: str | Path) -> Any:
    return load_pretrained("AutoConfig", name)


def load_tokenizer(name: str | Path, **options: Any) -> Any:
    """A tokenizer that gives offsets. `options` go to `from_pretrained`."""
    tokenizer = load_pretrained("AutoTokenizer", name, **options)
    # Without its files, transformers makes a tokenizer that knows only the special tokens.
    if not tokenizer.is_fast or len(tokenizer) <= len(tokenizer.all_special_ids):
        raise CoursemineError(
            f"{name}: has no tokenizer.json or vocabulary. Add it, or choose another model."
        )
    return tokenizer


def load_encoder(name: str | Path, **options: Any) -> Any:
    """The transformer without any head. `options` go to `from_pretrained`."""
    return load_pretrained("AutoModel", name, dtype="float32", **options)


def load_masked_lm(name: str | Path) -> Any:
    """A model such as BERT, with the head that it was pretrained with."""
    return _load_whole("AutoModelForMaskedLM", name)


def load_infilling_model(name: str | Path) -> Any:
    """An encoder-decoder model such as T5."""
    return _load_whole("AutoModelForSeq2SeqLM", name)


def best_device() -> str:
    import torch

    return "cuda" if torch.cuda.is_available() else "cpu"


@contextmanager
def quietly() -> Iterator[None]:
    """Hold back the reports and bars that transformers prints when it loads or saves."""
    from transformers.utils import logging

    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()
    # Only transformers' own bars: that of a download is worth seeing.
    hook = logging.set_tqdm_hook(lambda bar, args, kwargs: bar(*args, **kwargs | {"disable": True}))
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        logging.set_tqdm_hook(hook)


def _load_whole(loader: str, name: str | Path) -> Any:
    model, report = load_pretrained(loader, name, dtype="float32", output_loading_info=True)
    if report["missing_keys"]:  # transformers would fill them with random numbers
        raise CoursemineError(
            f"{name}: has no trained head for predicting words. "
            "Choose a language model such as BERT or T5, not a sentence encoder or classifier."
        )
    return model
