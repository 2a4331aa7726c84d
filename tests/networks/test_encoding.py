"""What we feed an encoder, and get from it, is what it would make of the text by itself."""

import pytest
import tokenizers
import torch
import transformers
from pytorch_lightning.utilities import move_data_to_device
from torch.utils._python_dispatch import TorchDispatchMode

from scan_lightning.inputs.encoders import fetch_encoder
from scan_lightning.inputs.pieces import PairTokenizer
from scan_lightning.networks.encoding import encode_slots, run_encoder
from scan_lightning.networks.recurrence import run_recurrent
from scan_lightning.parsing import ClauseParser

from .. import tiny

TEXTS = ["The soup wasn't hot, (sadly) and the well-known chef's pasta cost $12.50... Awful!", "Good food."]


def write_deberta(folder):
    trained = tokenizers.SentencePieceUnigramTokenizer()
    special = ["[PAD]", "[CLS]", "[SEP]", "[UNK]", "[MASK]"]
    trained.train_from_iterator(tiny.TEXTS, vocab_size=400, special_tokens=special, show_progress=False)
    pieces = sorted(trained.get_vocab(), key=trained.token_to_id)
    tokenizer = transformers.DebertaV2Tokenizer(vocab=[(piece, -1.0) for piece in pieces], unk_id=3)
    relative = {"relative_attention": True, "position_buckets": 8, "pos_att_type": ["p2c", "c2p"]}
    return tokenizer, transformers.DebertaV2Config(vocab_size=len(tokenizer), **relative, **tiny.ENCODER_SIZES)


def write_modern_bert(folder):
    tokenizer = transformers.AutoTokenizer.from_pretrained(tiny.write_roberta(folder / "pieces"))
    ids = {f"{name}_token_id": getattr(tokenizer, f"{name}_token_id") for name in ("pad", "bos", "eos", "cls", "sep")}
    sizes = tiny.ENCODER_SIZES | {"num_hidden_layers": 2, "initializer_range": 0.5}
    return tokenizer, transformers.ModernBertConfig(vocab_size=len(tokenizer), local_attention=4, **ids, **sizes)


def write_distilbert(folder):
    tokenizer = tiny.bert_tokenizer()
    return tokenizer, transformers.DistilBertConfig(
        vocab_size=len(tokenizer), dim=16, n_layers=1, n_heads=2, hidden_dim=32
    )


@pytest.fixture(params=["bert", "roberta", write_distilbert, write_deberta, write_modern_bert])
def folder(request, assets, tmp_path):
    if isinstance(request.param, str):
        return getattr(assets, request.param)
    tokenizer, config = request.param(tmp_path)
    tokenizer.save_pretrained(tmp_path)
    transformers.AutoModel.from_config(config).save_pretrained(tmp_path)
    return tmp_path


def encoder_and_rows(folder):
    encoder, spec = fetch_encoder(str(folder), "")
    tokenizer, trees = PairTokenizer(spec, ["food"]), ClauseParser().parse(TEXTS)
    return encoder, tokenizer.collate([(tokenizer.split(tree), 0) for tree in trees], len(trees[0].words))


def without_dropout(encoder):
    for module in encoder.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0.0


def test_pieces_and_states_are_the_encoders_own(folder):
    encoder, rows = encoder_and_rows(folder)
    states = run_encoder(encoder, rows).last_hidden_state
    for row, text in enumerate(TEXTS):
        own = transformers.AutoTokenizer.from_pretrained(folder)(text, "food", return_tensors="pt")
        assert rows.ids[row, rows.mask[row]].tolist() == own["input_ids"][0].tolist()
        torch.testing.assert_close(states[row, rows.mask[row]], encoder(**own).last_hidden_state[0], atol=1e-4, rtol=0)


def test_training_has_the_encoders_own_states_and_gradients(folder):
    encoder, rows = encoder_and_rows(folder)
    encoder.double()
    without_dropout(encoder)

    def outcome():
        encoded = run_encoder(encoder, rows)
        outputs = [encoded.last_hidden_state[rows.mask], getattr(encoded, "pooler_output", None)]
        loss = sum(output.sin().sum() for output in outputs if output is not None)
        return outputs, torch.autograd.grad(loss, list(encoder.parameters()), materialize_grads=True)

    own = outcome()
    encoder.train()
    torch.testing.assert_close(outcome(), own)


@pytest.mark.parametrize("in_bf16", [False, True])
def test_bert_trains_in_fp32_on_no_padding(assets, in_bf16):
    (encoder, rows), pieces = encoder_and_rows(assets.bert), []
    for layer in encoder.encoder.modules():
        if isinstance(layer, torch.nn.Linear):
            layer.register_forward_pre_hook(lambda _, inputs: pieces.append(inputs[0].shape[:-1].numel()))
    with torch.autocast("cpu", torch.bfloat16, enabled=in_bf16):
        run_encoder(encoder.train(), rows)
    assert not rows.mask.all()
    assert set(pieces) == {rows.mask.numel() if in_bf16 else int(rows.mask.sum())}


@pytest.mark.parametrize(
    "name",
    ["embeddings", "encoder.layer.0.attention.self", "encoder.layer.0.attention.output", "encoder.layer.0.output"],
)
def test_each_of_berts_dropouts_acts_in_training(assets, name):
    encoder, rows = encoder_and_rows(assets.bert)
    without_dropout(encoder.train())
    undropped = run_encoder(encoder, rows).last_hidden_state
    encoder.get_submodule(name).dropout.p = 0.5
    assert not torch.equal(run_encoder(encoder, rows).last_hidden_state, undropped)


def test_a_piece_belongs_to_the_word_that_it_starts_in(folder):
    tokenizer = PairTokenizer(fetch_encoder(str(folder), "")[1], ["food"])
    (tree,), decode = (
        ClauseParser().parse(["hot, (good) soup!"]),
        transformers.AutoTokenizer.from_pretrained(folder).decode,
    )
    pieces = tokenizer.split(tree)
    words = {word: decode(pieces.ids[pieces.words == index]).strip() for index, word in enumerate(tree.words)}
    assert [words[word] for word in ("hot", "good", "soup", "!")] == ["hot", "good", "soup", "!"]


@pytest.mark.parametrize(("device", "untouched"), [("meta", False), ("cpu", True)])
def test_cudnns_attention_is_left_out_except_on_a_cpu_whose_threads_would_race_to_restore_it(assets, device, untouched):
    (encoder, rows), enabled = encoder_and_rows(assets.bert), []
    encoder.register_forward_pre_hook(lambda *_: enabled.append(torch.backends.cuda.cudnn_sdp_enabled()))
    run_encoder(encoder.to(device), move_data_to_device(rows, device))
    assert (enabled, torch.backends.cuda.cudnn_sdp_enabled()) == ([untouched], True)


def test_off_the_cpu_pieces_are_not_summed_with_index_add(assets):
    class Recorder(TorchDispatchMode):
        def __torch_dispatch__(self, function, types, args=(), kwargs=None):
            called.add(function.overloadpacket.__name__)
            return function(*args, **kwargs or {})

    (encoder, rows), called = encoder_and_rows(assets.bert), set()
    with Recorder():
        encode_slots(encoder.to("meta"), move_data_to_device(rows, "meta"), pairs=2, slots=40)
    assert called & {"index_add", "index_put"} == {"index_put"}


def test_a_recurrent_layer_keeps_its_own_precision_under_autocast():
    with torch.autocast("cpu", torch.bfloat16):
        assert run_recurrent(torch.nn.LSTM(3, 2), torch.ones(1, 4, 3, dtype=torch.bfloat16)).dtype == torch.float32
