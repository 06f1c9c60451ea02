"""Has Piper say one syllable from its phonemes, holding one of them for as long as it is told to."""

from __future__ import annotations

import numpy as np
import onnx
import onnxruntime
from huggingface_hub import hf_hub_download
from piper import PiperVoice

from playshelf.sound.voice.splicing import Wave
from playshelf.studio.reader import MODEL

RATE = 22050
_CARRIER = "nˈɛkst. "
_PAUSE, _TAIL = 20, 8
"""In the model's frames, of 11.6 ms."""


class Phonemes:
    def __init__(self) -> None:
        file, config = (hf_hub_download("rhasspy/piper-voices", name) for name in (MODEL, f"{MODEL}.json"))
        self._voice, model = PiperVoice.load(file, config), onnx.load(file)
        plan = next(node.input[0] for node in model.graph.node if node.name == "/dec/conv_pre/Conv")
        self._lengths = next(node.output[0] for node in model.graph.node if node.op_type == "Ceil")
        for name in (plan, self._lengths):
            model.graph.value_info.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        cut, inputs = onnx.utils.Extractor(model).extract_model, ["input", "input_lengths", "scales"]
        parts = cut(inputs, [self._lengths]), cut([*inputs, self._lengths], [plan]), cut([plan], ["output"])
        self._timer, self._planner, self._vocoder = (
            onnxruntime.InferenceSession(part.SerializeToString(), options) for part in parts
        )

    def take(self, syllable: str, held: str = "", frames: int = 0, *, early: bool = False) -> Wave:
        """The syllable alone, with the phoneme `held` made longer by so many frames.

        The model sounds some phonemes during the padding before them, and `early` draws that out instead.
        """
        ids = np.array([self._voice.phonemes_to_ids(list(f"{_CARRIER}{syllable}."))])
        given = {"input": ids, "input_lengths": [ids.shape[1]], "scales": np.array([0.55, 1.35, 0.4], np.float32)}
        lengths = self._timer.run(None, given)[0].ravel()
        # A padding id follows each phoneme, and the mark that starts the sentence.
        stop = 2 * len(_CARRIER) - 2
        lengths[stop] += _PAUSE
        if held:
            lengths[2 + 2 * (len(_CARRIER) + syllable.index(held)) - early] += frames
        plan = self._planner.run(None, {**given, self._lengths: lengths.reshape(1, 1, -1)})[0]
        ends = lengths.cumsum().astype(int)
        plan = plan[:, :, ends[stop] - _PAUSE // 2 : ends[-3] + _TAIL]
        wave = self._vocoder.run(None, {self._vocoder.get_inputs()[0].name: plan})[0].ravel().astype(float)
        return wave / np.abs(wave).max()
