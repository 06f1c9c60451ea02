"""Sounds of every format."""

import random
import shutil
import struct
import subprocess
import zipfile
from contextlib import suppress

import numpy as np
import pytest
import soundfile
from fuzzing.mpeg_files import HUM, adts, m4a, mp3
from fuzzing.spoiling import spoil

from playshelf import ContentError
from playshelf.media import SOUND, Source, is_sound, load_sound, sound_beside
from playshelf.media.private import without_metadata

TONE = 0.5 * np.sin(np.arange(22050) * 2 * np.pi * 440 / 22050)


def levels(sound):
    return np.frombuffer(sound.pcm, np.int16)


def au(body, rate=8000):
    return struct.pack(">4s5I", b".snd", 24, 0xFFFFFFFF, 1, rate, 1) + body


def svx(body, packing=0, more=b""):
    header = struct.pack(">4sIIIIHBBI", b"VHDR", 20, len(body), 0, 0, 8363, 1, packing, 65536)
    return b"FORM\0\0\0\08SVX" + header + more + b"BODY" + len(body).to_bytes(4) + body


@pytest.fixture
def load(tmp_path):
    def load(data):
        (tmp_path / "noise").write_bytes(data)
        return load_sound(tmp_path / "noise")

    return load


@pytest.mark.parametrize("channels", [1, 2])
@pytest.mark.parametrize(
    "kind", ["AU ULAW", "WAV PCM_U8", "WAV FLOAT", "OGG VORBIS", "MP3 MPEG_LAYER_III", "FLAC PCM_24"]
)
def test_formats_keep_pitch_loudness_and_length_even_in_a_zip(tmp_path, kind, channels):
    container, subtype = kind.split()
    soundfile.write(tmp_path / "a", np.stack([TONE] * channels, axis=1), 22050, subtype, format=container)
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as packed:
        packed.write(tmp_path / "a", "tone.dat")
    source = Source(tmp_path / "a.zip").member("tone.dat")
    sound = load_sound(source)
    assert is_sound(source)
    assert (sound.rate, sound.channels, sound.seconds) == (22050, channels, 1)
    left = levels(sound)[::channels] / 32768
    assert np.abs(np.fft.rfft(left)).argmax() == 440
    assert left.std() == pytest.approx(0.354, abs=0.01)


def loudness(sound):
    """Of each 20 ms, leaving out what an encoder adds at both ends."""
    left = levels(sound)[:: sound.channels][sound.rate // 4 : -sound.rate // 4] / 32768
    return left[: len(left) // (sound.rate // 50) * (sound.rate // 50)].reshape(-1, sound.rate // 50).std(axis=1)


@pytest.mark.parametrize("mode", ["CONSTANT", "VARIABLE"])
@pytest.mark.parametrize(("rate", "squeeze"), [(8000, 0.9), (22050, 0.5), (44100, 0.9), (44100, 0), (48000, 0.5)])
def test_an_mp3_has_no_gaps_at_any_bit_rate(load, rate, squeeze, mode):
    tone = 0.5 * np.sin(np.arange(rate * 4) * 2 * np.pi * 400 / rate)
    sound = load(mp3(tone, rate, compression_level=squeeze, bitrate_mode=mode))
    assert sound.seconds == pytest.approx(4, abs=0.2)
    assert loudness(sound) == pytest.approx(0.35, abs=0.04)


@pytest.mark.parametrize("before", [b"", b"ID3\3\0\0\0\0\0\x0a" + bytes(10), bytes(400)])
def test_an_mp3_without_a_xing_header_plays_to_its_end(load, before):
    """Its first frames are large, so its length is far more than they suggest."""
    noise = np.random.default_rng(0).uniform(-0.5, 0.5, 22050)
    whole = mp3(np.concatenate([noise, *[TONE] * 5]), 22050, bitrate_mode="VARIABLE")
    bare = whole[whole.index(whole[:2], whole.index(b"LAME") + 36) :]
    assert b"Xing" in whole and b"Xing" not in bare
    sound = load(before + bare)
    assert sound.seconds == pytest.approx(6, abs=0.1)
    assert loudness(sound)[-200:] == pytest.approx(0.35, abs=0.02)


def test_damage_in_the_middle_of_an_mp3_costs_only_that_part(load):
    whole = mp3(np.tile(TONE, 4), 22050, bitrate_mode="CONSTANT", compression_level=0.5)
    assert load(whole[:9000] + random.Random(1).randbytes(900) + whole[9900:]).seconds == pytest.approx(4, abs=0.3)


def test_mp3s_that_were_joined_keep_their_pitch_and_length(load):
    high = 0.5 * np.sin(np.arange(44100) * 2 * np.pi * 440 / 44100)
    sound = load(mp3(np.stack([high] * 2, axis=1), 44100) + mp3(np.tile(TONE, 2), 22050))
    left, second = levels(sound)[:: sound.channels], sound.rate
    assert sound.seconds == pytest.approx(3, abs=0.2)
    assert [np.abs(np.fft.rfft(part)).argmax() for part in (left[:second], left[-second:])] == [440, 440]


def test_damage_in_a_bare_aac_stream_never_crashes_the_decoder(load):
    """Some of these make a frame announce 49 channels."""
    good = adts(HUM, 8000)
    for seed in range(90, 140):
        with suppress(ContentError):
            assert load(spoil(good, random.Random(seed))).seconds > 0


def test_an_mp3_inside_a_wav(load):
    frames = mp3(np.tile(TONE, 4), 22050, bitrate_mode="CONSTANT", compression_level=0.9)
    header = struct.pack("<8sIHHIIHH4sI", b"WAVEfmt ", 16, 0x55, 1, 22050, 3000, 1, 0, b"data", len(frames))
    assert loudness(load(b"RIFF" + bytes(4) + header + frames)) == pytest.approx(0.35, abs=0.04)


@pytest.mark.parametrize("brand", [b"M4A ", b"mp42", b"isom", b"3gp4", None])
def test_a_voice_memo(load, brand):
    sound = load(m4a(adts(TONE, 22050), brand) if brand else adts(TONE, 22050))
    assert (sound.rate, sound.channels, sound.seconds) == (22050, 1, pytest.approx(1, abs=0.1))
    assert np.abs(np.fft.rfft(levels(sound)[:22050])).argmax() == 440
    assert loudness(sound) == pytest.approx(0.35, abs=0.02)


def test_a_memo_names_the_picture_beside_it_and_a_film_is_no_sound(tmp_path):
    for name in ("cat.png", "Cat.M4A", "cat.mp4"):
        (tmp_path / name).write_bytes(m4a(adts(TONE, 22050), b"mp42"))
    assert sound_beside(Source(tmp_path / "cat.png")).name == "Cat.M4A"
    assert [SOUND.claims(Source(tmp_path / name)) for name in ("Cat.M4A", "cat.mp4")] == [True, False]


def test_a_memo_that_leaves_the_computer_does_not_say_where_it_was_made(load):
    memo = m4a(adts(TONE, 22050), place=b"+48.8584+002.2945/")
    assert b"+48.8584" in memo and b"+48.8584" not in without_metadata(memo)
    assert load(without_metadata(memo)).pcm == load(memo).pcm


def test_a_long_memo_is_refused(load):
    with pytest.raises(ContentError, match="10 minutes"):
        load(m4a(adts(TONE, 22050) * 700))


def test_surround_sound_becomes_mono(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.full((10, 6), 0.25), 8000)
    assert levels(load_sound(tmp_path / "a.wav")).tolist() == [8192] * 10


def test_mu_law_of_unstated_length(load):
    assert levels(load(au(b"\xff\x00\x80"))).tolist() == [0, -32124, 32124]


def test_amiga_sounds(load):
    assert levels(load(svx(b"\x01\xff\x7f"))).tolist() == [256, -256, 32512]
    assert levels(load(svx(b"\1\2\3\4", more=b"CHAN\0\0\0\4\0\0\0\6"))).tolist() == [256, 768, 512, 1024]
    assert (levels(load(svx(b"\0\x0a\x9f\x08", packing=1))) // 256).tolist() == [11, 32, -2, -2]


def test_ten_minutes_is_the_limit(load):
    assert load(au(bytes(600_000), rate=1000)).seconds == 600
    with pytest.raises(ContentError, match="10 minutes"):
        load(au(bytes(600_001), rate=1000))


@pytest.mark.parametrize(
    ("data", "words"), [("moo".encode("utf-16"), "not a sound"), (b"RIFF\0\0\0\0WAVE", "damaged"), (au(b""), "empty")]
)
def test_refusals(load, data, words):
    with pytest.raises(ContentError, match=f"noise: .*{words}"):
        load(data)


@pytest.mark.filterwarnings("error")
def test_damage_gives_a_sound_or_a_content_error(load, tmp_path):
    dice, goods = random.Random(2), [au(bytes(40)), svx(bytes(40)), svx(bytes(40), packing=1)]
    for name in ("a.wav", "a.ogg", "a.flac", "a.mp3"):
        soundfile.write(tmp_path / name, TONE[:500], 22050)
        goods.append((tmp_path / name).read_bytes())
    goods.append(m4a(adts(TONE[:3000], 22050)))
    for good in goods * 60:
        data = bytearray(good[: dice.choice([9999, dice.randint(16, len(good))])])
        data[dice.randrange(min(len(data), 60))] = dice.randrange(256)
        with suppress(ContentError):
            assert load(data).seconds > 0


@pytest.mark.skipif(not shutil.which("sox"), reason="needs sox")
def test_real_au_files_match_sox(samples):
    for path in (samples / "au").iterdir():
        theirs = np.frombuffer(subprocess.check_output(["sox", "-V0", "-D", path, "-t", "s16", "-"]), np.int16)
        assert np.abs(levels(load_sound(path)).astype(int) - theirs).max() <= 1, path.name
