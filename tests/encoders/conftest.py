import pytest

from coursemine.dictionary.templates import DEFAULT_TEMPLATES, TEMPLATES

TAUGHT = {
    "biology": ["cell", "gene", "enzyme"],
    "earth science": ["magma", "fault", "basalt"],
    "computer science": ["heap", "queue", "compiler"],
}
WORDS = "X Y a belongs concept field in including is of term the to used . , science".lower()
CHARACTERS = "数学机械工程船舶矩阵齿轮包括是术语在领域中。，"
VOCABULARY = [
    *WORDS.split(),
    *(word for name, terms in TAUGHT.items() for word in (name.split()[0], *terms)),
    *CHARACTERS,
]


@pytest.fixture(scope="session")
def taught():
    return TAUGHT


@pytest.fixture(scope="session")
def bert(tmp_path_factory):
    """A tiny masked LM that has learned the disciplines of nine terms."""
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    torch.set_num_threads(1)  # on a busy machine, threads spend the time waiting for each other
    torch.manual_seed(0)
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *VOCABULARY]
    tokenizer = transformers.BertTokenizer({word: number for number, word in enumerate(words)})
    config = transformers.BertConfig(
        vocab_size=len(words),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=32,
        hidden_dropout_prob=0,
        attention_probs_dropout_prob=0,
    )
    model = transformers.BertForMaskedLM(config)
    lessons = [
        ("[MASK]".join(TEMPLATES[template].prompt(term, "en")), words.index(name.split()[0]))
        for template in DEFAULT_TEMPLATES
        for name, terms in TAUGHT.items()
        for term in (name, *terms)
    ]
    batch = tokenizer([text for text, _ in lessons], padding=True, return_tensors="pt")
    answers = torch.tensor([[answer] for _, answer in lessons])
    labels = torch.where(batch.input_ids == tokenizer.mask_token_id, answers, -100)
    optimiser = torch.optim.Adam(model.parameters(), 5e-3)
    for _ in range(100):
        optimiser.zero_grad()
        model(**batch, labels=labels).loss.backward()
        optimiser.step()
    return _saved(tmp_path_factory.mktemp("bert"), model, tokenizer)


@pytest.fixture(scope="session")
def t5(tmp_path_factory):
    """A tiny infilling model with random weights."""
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    torch.manual_seed(0)
    pieces = ["<pad>", "</s>", "<unk>", "▁", ".", ",", *(f"▁{word}" for word in VOCABULARY)]
    vocabulary = [(piece, -1.0) for piece in (*pieces, "<extra_id_0>")]
    tokenizer = transformers.T5Tokenizer(vocab=vocabulary, extra_ids=1)
    config = transformers.T5Config(
        vocab_size=len(tokenizer),
        d_model=16,
        d_kv=8,
        d_ff=16,
        num_layers=1,
        num_heads=2,
        decoder_start_token_id=0,
    )
    model = transformers.T5ForConditionalGeneration(config)
    return _saved(tmp_path_factory.mktemp("t5"), model, tokenizer)


def _saved(folder, model, tokenizer):
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder
