"""Reads a line aloud with Piper, a little differently at each take."""

from __future__ import annotations

import io
import re
from dataclasses import dataclass

import numpy as np
import onnx
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from piper import PiperVoice

from playshelf.sound.voice.splicing import Wave, sound_of, tidied, wave_of

MODEL = "en/en_GB/cori/high/en_GB-cori-high.onnx"
RATE = 24000
"""The nearest to Piper's that Opus allows."""
COMPRESSION = 0.88
"""About 36 kbit/s."""
RESPELT = {"bow": "beau", "tv": "TV", "OK": "okay"}
"""Lines that Piper would take for another word."""


_HOP = 256
"""Samples in each of the model's frames."""
_TAIL = 14
"""Frames kept after the last phoneme, for it to die away in."""
_PAUSE = 14
"""Frames between the carrier and the line, without which the cut would take the line's first sound."""
_PLANS = 12


@dataclass(frozen=True)
class Manner:
    slowness: float
    noise: float
    carrier: str
    """Said before a short line, and cut off. Piper learnt from whole sentences, and babbles when given one word."""
    ending: str = "."


MANNERS = (
    Manner(1.35, 0.6, "Next."),
    Manner(1.45, 0.6, "Now say;", "!"),
    Manner(1.3, 0.667, "The word is this;", ","),
    Manner(1.55, 0.5, "Look at that."),
    Manner(1.2, 0.667, "Listen;", "!"),
    Manner(1.4, 0.667, "And then she said;", ";"),
)


class Reader:
    """Any thread may use it."""

    def __init__(self) -> None:
        model, config = (hf_hub_download("rhasspy/piper-voices", name) for name in (MODEL, f"{MODEL}.json"))
        self._voice = PiperVoice.load(model, config)
        self._planner, self._vocoder = _halves(onnx.load(model))

    def sounds(self, text: str) -> str:
        """Its phonemes alone, so that "two", "too" and "2" are equal."""
        words = re.sub(r"[^\w']+", " ", RESPELT.get(text, text)).lower()
        phonemes = "".join(phoneme for sentence in self._voice.phonemize(words) for phoneme in sentence)
        return re.sub(r"[ˈˌ\s]", "", phonemes)

    def take(self, line: str, number: int) -> bytes:
        """An Ogg Opus file, trimmed and at the common loudness."""
        wave = self._say(RESPELT.get(line, line), MANNERS[number % len(MANNERS)])
        sound = tidied(sound_of(resampled(wave, self._voice.config.sample_rate, RATE) * 0.8, RATE))
        assert sound is not None, line
        file = io.BytesIO()
        soundfile.write(file, wave_of(sound), RATE, format="OGG", subtype="OPUS", compression_level=COMPRESSION)
        return file.getvalue()

    def _say(self, line: str, manner: Manner) -> Wave:
        short = len(line.split()) < 5
        text = line + (manner.ending if short else ".") if line[-1].isalnum() else line
        phonemes = [phoneme for sentence in self._voice.phonemize(text) for phoneme in sentence]
        lead = list("".join(self._voice.phonemize(manner.carrier)[0]).strip() + " ") if short else []
        ids = np.array([self._voice.phonemes_to_ids(lead + phonemes)])
        scales = np.array([manner.noise, manner.slowness if short else manner.slowness**0.5, manner.noise], np.float32)
        for _attempt in range(_PLANS):
            plan, lengths = self._planner.run(None, {"input": ids, "input_lengths": [ids.shape[1]], "scales": scales})
            # A padding id follows each phoneme, and the mark that starts the sentence.
            ends = lengths.ravel().cumsum().astype(int)
            pause, word = (ends[2 * len(lead) - 3], ends[2 * len(lead)]) if lead else (0, 0)
            if not lead or word - pause >= _PAUSE:
                break
        pause = max(pause, word - _PAUSE)
        plan = plan[:, :, max(0, pause - 4) : ends[-3] + _TAIL]
        wave = self._vocoder.run(None, {self._vocoder.get_inputs()[0].name: plan})[0].ravel()
        if lead:
            starts = range(2 * _HOP, (word - pause + 4) * _HOP, 64)
            wave = wave[min(starts, key=lambda at: np.abs(wave[at - _HOP : at + _HOP]).mean()) :]
        return np.asarray(wave / np.abs(wave).max())


def resampled(wave: Wave, rate: int, new_rate: int) -> Wave:
    return np.fft.irfft(np.fft.rfft(wave), round(len(wave) * new_rate / rate)) * new_rate / rate


def _halves(model: onnx.ModelProto) -> list[onnxruntime.InferenceSession]:
    """The quick half plans a sentence and times its phonemes. The slow half then need sound only the part wanted."""
    plan = next(node.input[0] for node in model.graph.node if node.name == "/dec/conv_pre/Conv")
    lengths = next(node.output[0] for node in model.graph.node if node.op_type == "Ceil")
    for name in (plan, lengths):
        model.graph.value_info.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    cut = onnx.utils.Extractor(model).extract_model
    halves = cut(["input", "input_lengths", "scales"], [plan, lengths]), cut([plan], ["output"])
    return [onnxruntime.InferenceSession(half.SerializeToString(), options) for half in halves]
