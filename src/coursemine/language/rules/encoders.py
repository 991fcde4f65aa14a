"""The pretrained models that serve a language by default, by their names on Hugging Face."""

from dataclasses import dataclass

from coursemine.language.rules import Rules


@dataclass(frozen=True)
class EncoderRules(Rules):
    masked_lm: str  # prompted for disciplines
    sentence_encoder: str  # for the vectors of distractors and terms, and as the tagger's encoder
    bert: str = "google-bert/bert-base-multilingual-cased"  # the tagger's encoder at full size
    term_encoder: str = ""  # if another model's vectors tell a term's discipline better
    presegmented: bool = False  # whether the tagger must put spaces between words for a tokenizer


MULTILINGUAL = EncoderRules(
    masked_lm="distilbert/distilbert-base-multilingual-cased",
    sentence_encoder="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
)
