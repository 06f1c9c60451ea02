"""A grown-up holds the record button and speaks, and the voice says the word that way from then on."""

import errno

import numpy as np
import pytest

from playshelf import Activity, ActivitySpec, hookimpl
from playshelf.sound.voice.recordings import erase_name, find_recording, keep_recording
from playshelf.ui import Dialog, RecordButton, Rect
from talking import heard, is_listening, last_played, pitch, plug_in, record, samples


class Booth(Activity):
    def start(self):
        self.word, self.language = "cat", ""
        self.button = RecordButton(lambda: self.word, lambda: self.language)
        self.host.area.add(self.button)
        self.button.place(Rect(0, 0, 400, 64))


class Plugin:
    @hookimpl
    def playshelf_activities(self):
        return [ActivitySpec(id="booth", title="Booth", icon="🎤", activity=f"{__name__}:Booth")]


@pytest.fixture
def shelf(open_shelf):
    shelf = open_shelf(Plugin())
    shelf.run("booth")
    return shelf


def said(shelf, *parts, language=""):
    shelf.activity.host.voice.say(*parts, language=language)
    shelf.advance(0.01)
    return last_played(shelf)


def test_a_word_is_trimmed_levelled_played_back_and_said_that_way_until_it_is_removed(shelf):
    clip = said(shelf, "cat")
    plug_in(shelf, heard(level=0.02))
    shelf.press(30, 30)
    shelf.advance(1.4)
    assert is_listening(shelf)
    shelf.release(30, 30)
    back = last_played(shelf)
    assert not is_listening(shelf)
    assert 0.5 <= back.seconds < 0.7
    assert np.sqrt((samples(back) ** 2).mean()) == pytest.approx(0.11, rel=0.12)
    assert said(shelf, "CAT!").pcm == back.pcm
    assert said(shelf, "Look for", "cat").pcm.endswith(back.pcm)
    shelf.click("Remove the recording of cat")
    shelf.click("Remove")
    assert said(shelf, "cat").pcm == clip.pcm
    assert "Listen to cat" not in shelf.captions


def test_a_name_is_heard_within_a_sentence_but_not_in_the_word_that_is_spelt_like_it(shelf):
    shelf.activity.word = "Will"
    shelf.advance(0.01)
    record(shelf, "Will")
    name = last_played(shelf)
    assert said(shelf, "C’est à Will de jouer.", language="fr").pcm == name.pcm
    shelf.sounds.clear()
    shelf.activity.host.voice.say("It will rain.")
    shelf.advance(0.01)
    assert shelf.sounds == []


def test_one_spelling_has_a_recording_for_each_language_and_erasing_a_name_leaves_the_words(shelf, home):
    for language, hertz in ("en", 200), ("fr_CA", 300), ("", 400):
        shelf.activity.language = language
        record(shelf, "cat", heard(hertz=hertz), hold=1)
    assert [pitch(said(shelf, "cat", language=code)) for code in ("en", "fr", "es")] == [200, 300, 400]
    file = find_recording("cat")
    file.with_name(f".{file.name}.1-2.draft").write_bytes(b"left by a kill")
    erase_name(" Cat ")
    assert sorted(each.parent.name for each in home.glob("data/recordings/*/*")) == ["en", "fr"]


def test_any_text_gets_a_file_of_its_own(home):
    texts = ["pêche", "péché", "../../up", "CON", "猫", "犬", "?", "!", "a" * 500, "a" * 501, "\udc80", "Maße", "Masse"]
    for number, text in enumerate(texts):
        keep_recording(text, "../con", bytes([number]))
    assert [find_recording(text).read_bytes()[0] for text in texts] == list(range(len(texts)))
    assert find_recording("PE\u0302CHE") == find_recording("pêche")
    assert len(list(home.glob("data/recordings/names/*.ogg"))) == len(texts)


def test_a_take_that_goes_wrong_says_why_closes_the_microphone_and_replaces_nothing(shelf, monkeypatch):
    def full_disk(*_arguments):
        raise OSError(errno.ENOSPC, "No space")

    record(shelf, "cat", hold=1)
    good = find_recording("cat").read_bytes()
    other = heard(hertz=330, before=0.1)
    for sound, seconds, meanwhile, message in [
        (other, 0.25, None, "Hold the button down"),
        (heard(level=0, noise=0.01), 0.6, None, "No voice was heard"),
        (heard(level=0, noise=0), 0.6, None, "The microphone is silent"),
        (None, 0.1, None, "No microphone was found"),
        (other, 0.7, lambda: plug_in(shelf, None), "microphone"),
        (other, 0.7, lambda: shelf._shell.advance(10), "too long"),
        (other, 0.7, lambda: monkeypatch.setattr("os.fsync", full_disk), "The disk is full"),
    ]:
        shelf._shell.prompts.toast.hide()
        plug_in(shelf, sound)
        shelf.key_down("enter")
        shelf.advance(seconds)
        if meanwhile:
            meanwhile()
        shelf.key_up("enter")
        shelf.advance(0.1)
        assert any(message in text for text in shelf.texts), message
        assert not is_listening(shelf)
        assert find_recording("cat").read_bytes() == good


def test_the_microphone_closes_and_nothing_is_kept_when_the_hold_is_broken_off(shelf):
    button, host = shelf.activity.button, shelf.activity.host
    plug_in(shelf, heard(0.2, before=0.1))
    for interruption in [
        shelf._stage.let_go,  # The window has lost the focus.
        lambda: shelf.key("escape"),
        lambda: shelf.key("tab"),
        lambda: host.area.remove(button),
        lambda: host.open(Dialog.message("Hello", "👋")),
        shelf.home,
    ]:
        if shelf.dialog:
            shelf.dialog.close()
        host.area.add(button)
        shelf.control("Record cat").take_focus()
        shelf.key_down("space")
        shelf.advance(0.4)
        assert is_listening(shelf)
        interruption()
        shelf.advance(0.06)
        assert not is_listening(shelf)
        shelf.key_up("space")
        assert find_recording("cat") is None


def test_a_click_on_a_narrow_button_offers_the_rest(shelf):
    shelf.activity.button.place(Rect(0, 0, 64, 64))
    plug_in(shelf, heard())
    shelf.click("Record cat")
    shelf.key("space", hold=1)
    assert shelf.captions == ["Record cat", "Listen to cat", "Remove the recording of cat", "OK"]
