"""Finding the model that `--speech-model` names."""

import pytest

from huecue.speech import model
from huecue.speech.recogniser import DEFAULT_MODEL


def write_model(folder, weights):
    for name in ("config.json", "tokenizer.json", weights):
        (folder / name).touch()
    return folder


@pytest.mark.parametrize("name", [DEFAULT_MODEL, "openai/whisper-base"])
def test_whisper_is_downloaded_ready_converted_and_only_once(monkeypatch, tmp_path, name):
    downloads = []

    def download(repository, allow_patterns, local_files_only=False):
        if not local_files_only:
            downloads.append(repository)
            write_model(tmp_path, "model.bin")
        return tmp_path

    monkeypatch.setattr(model, "snapshot_download", download)
    assert model.model_folder(name) == model.model_folder(name) == tmp_path
    assert downloads == ["Systran/faster-whisper-base"]


def test_a_model_in_another_format_is_told_how_to_be_converted(tmp_path):
    with pytest.raises(FileNotFoundError, match="ct2-transformers-converter"):
        model.model_folder(str(write_model(tmp_path, "model.safetensors")))
