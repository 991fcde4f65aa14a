"""The default models for Chinese."""

from coursemine.language.rules.encoders import EncoderRules

RULES = EncoderRules(
    masked_lm="google-bert/bert-base-chinese",
    # As a tagger, bert-base-chinese learns less in the same time: it costs four times as much for
    # each piece, and has a piece for each character.
    sentence_encoder="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    bert="google-bert/bert-base-chinese",
    term_encoder="google-bert/bert-base-chinese",
    presegmented=True,  # or SentencePiece would make one piece of 的内容
)
