"""Large drawings, voice clips and Music's notes never change, so tests that open the program share them."""

import marshal
from functools import cache, lru_cache

from playshelf.media import svg_renderer
from playshelf.sound.voice import line
from playshelf_music import synth

_clip = lru_cache(maxsize=512)(line._clip.__wrapped__)
_key_sound = cache(synth.key_sound)


@lru_cache(maxsize=128)
def _png(options, file, render=svg_renderer._render_apart):
    return render(marshal.loads(options), file)


def _render_apart(options, file):
    # Later versions of marshal give other bytes for the same values, depending on who else holds them.
    return _png(marshal.dumps(options, 2), file)


def share(monkeypatch):
    """A failure is not kept, so each test that expects one meets it anew."""
    monkeypatch.setattr(svg_renderer, "_render_apart", _render_apart)
    monkeypatch.setattr(line, "_clip", _clip)
    monkeypatch.setattr(synth, "key_sound", _key_sound)
