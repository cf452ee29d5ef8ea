"""The default Whisper, made from OpenAI's files, which more model mirrors carry.

CTranslate2's own converter needs PyTorch, which is far larger than everything else that speech
installs. The weights only need renaming, so this module reads them with NumPy instead.
"""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from huggingface_hub import snapshot_download
from safetensors import safe_open
from tokenizers import Tokenizer


def converted_whisper() -> Path:
    """Its folder, which is kept in the environment of `make test-voice`."""
    target = Path(sys.prefix, "whisper-base")
    if not target.exists():
        source = snapshot_download(
            "openai/whisper-base", allow_patterns=["*.json", "*.safetensors"]
        )
        # A run that is stopped halfway must leave no partial model.
        with TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch, "model")
            draft.mkdir()
            _convert(Path(source), draft)
            draft.rename(target)
    return target


class _Weights:
    """Each method copies one kind of layer from the file into a CTranslate2 `spec`."""

    def __init__(self, file: Path) -> None:
        self._file = safe_open(file, framework="numpy")

    def __getitem__(self, name: str) -> Any:
        return self._file.get_tensor(f"model.{name}").astype(np.float32)

    def linear(self, spec: Any, *names: str) -> None:
        """Several layers are stacked into one. Whisper's key projections have no bias."""
        weights = [self[f"{name}.weight"] for name in names]
        biases = [
            np.zeros(len(weight), np.float32) if name.endswith("k_proj") else self[f"{name}.bias"]
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]

    def attention(self, spec: Any, name: str, *stacks: str) -> None:
        for linear, stack in zip(spec.linear, (*stacks, "out"), strict=True):
            self.linear(linear, *(f"{name}.{part}_proj" for part in stack.split()))
        self.norm(spec.layer_norm, f"{name}_layer_norm")

    def transformer(self, spec: Any, name: str) -> None:
        """Fill in the encoder or the decoder."""
        spec.position_encodings.encodings = self[f"{name}.embed_positions.weight"]
        self.norm(spec.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(spec.layer):
            at = f"{name}.layers.{index}"
            self.attention(layer.self_attention, f"{at}.self_attn", "q k v")
            if name == "decoder":
                self.attention(layer.attention, f"{at}.encoder_attn", "q", "k v")
            self.linear(layer.ffn.linear_0, f"{at}.fc1")
            self.linear(layer.ffn.linear_1, f"{at}.fc2")
            self.norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")


def _convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    weights = _Weights(source / "model.safetensors")
    weights.linear(spec.encoder.conv1, "encoder.conv1")
    weights.linear(spec.encoder.conv2, "encoder.conv2")
    weights.transformer(spec.encoder, "encoder")
    weights.transformer(spec.decoder, "decoder")
    spec.decoder.embeddings.weight = weights["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = spec.decoder.embeddings.weight

    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    tokens = map(tokenizer.id_to_token, range(config["vocab_size"]))
    # One token is empty, and must stay so: CTranslate2 knows a multilingual model by it.
    spec.register_vocabulary(
        [f"<|{i}|>" if token is None else token for i, token in enumerate(tokens)]
    )
    spec.config.suppress_ids = config.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = config.get("begin_suppress_tokens") or []
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    for name in ("tokenizer.json", "preprocessor_config.json"):
        if (source / name).exists():
            shutil.copyfile(source / name, target / name)
