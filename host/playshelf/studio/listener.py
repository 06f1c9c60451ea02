"""Writes down what Whisper hears in one clip, with no hint of what it should be."""

from __future__ import annotations

import io

import ctranslate2
import numpy as np
import soundfile
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from transformers import WhisperFeatureExtractor

from playshelf.folders import cache_folder
from playshelf.studio.reader import resampled

RATE = 16000
WINDOW = 10
"""Seconds. Whisper's usual 30 would take over three times as long, nearly all of it spent on silence."""
_START = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]


class Listener:
    def __init__(self, size: str) -> None:
        name, folder = f"openai/whisper-{size}", cache_folder() / f"whisper-{size}"
        if not folder.exists():
            ctranslate2.converters.TransformersConverter(name).convert(str(folder), quantization="int8")
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1, inter_threads=2)
        self._tokenizer = Tokenizer.from_file(hf_hub_download(name, "tokenizer.json"))
        self._features = WhisperFeatureExtractor()

    def hear(self, clip: bytes) -> str:
        wave, rate = soundfile.read(io.BytesIO(clip))
        seconds = len(wave) / rate
        wave = np.pad(resampled(wave, rate, RATE), (RATE // 5, 0))
        length = RATE * max(WINDOW, int(seconds) + 4)
        features = self._features(wave, sampling_rate=RATE, max_length=length, return_tensors="np").input_features
        view = ctranslate2.StorageView.from_array(np.ascontiguousarray(features, np.float32))
        result = self._model.generate(view, [_START], beam_size=1, max_length=2 * (8 + int(seconds * 6)))[0]
        return " ".join(self._tokenizer.decode(result.sequences_ids[0]).split())
