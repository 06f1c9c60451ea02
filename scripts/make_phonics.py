"""Writes the table of English words and their sounds, at the end of the host's locale/en.toml.

The pronunciations are eSpeak's, as the voice's are. With --check it compares the table's rules with eSpeak instead.
See docs/maintaining/voice.md.
"""

from __future__ import annotations

import argparse
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path

from catalogues import HOST, ROOT
from piper.phonemize_espeak import EspeakPhonemizer

from playshelf.media import dictionary
from playshelf.sound.voice.phonics import phonics_of

TABLE = HOST / "locale" / "en.toml"
_START = 'words = """\n'

SOUNDS = dict(
    pair.split("=")
    for pair in """
    eɪ=ai aɪ=igh əʊ=oa aʊ=ow ɔɪ=oi iə=ear eə=air iː=ee uː=oo ɑː=ar ɔː=or ɜː=er tʃ=ch dʒ=j a=a ɛ=e ɪ=i i=ee ɒ=o ʌ=u ʊ=uu
    ə=uh ɐ=uh ʃ=sh ʒ=zh θ=th ð=dh ŋ=ng ɹ=r j=y ɡ=g b=b d=d f=f h=h k=k l=l m=m n=n p=p s=s t=t v=v w=w z=z
    """.split()  # noqa: SIM905
)
JOINED = {("k", "s"): "x", ("k", "w"): "qu", ("y", "oo"): "ue", ("y", "uu"): "ue", ("uh", "l"): "ul"}
"""Two phonemes that phonics teaches as one sound, where one spelling stands for both."""
SPELLINGS = {
    line.split()[0]: line.split()[1:]
    for line in """
    a a | e e ea ai ie eo | i i y e ui a u | o o a au | u u o ou | uu oo u o oul | b bb b | d dd d ed | f ff f ph gh ffe
    g gg g gu gh gue | h h wh | j j g dge ge dg | k ck c k ch cc | l ll l le | m mm m mb me | n nn n kn gn ne | p pp p
    r rr r wr rh | s ss s c se ce sc st | t tt t ed tte | v v ve f | w w wh u | y y | z zz z s se ze ss | x x | qu qu
    sh sh ch ti ci s | ch tch ch t | th th | dh th | zh s g si | ng ng n ngue | ai ai ay a_e a ey eigh ea et
    ee ee ea e_e e y ey ie i i_e eo | igh igh i_e ie i y y_e | oa oa ow o_e oe o ough au | oo oo ue ew u_e u ui o oe ou
    ue ue ew u_e u | ar ar a al ear are | or or ore aw au oor our oar a al ar | er er ir ur or ear ere
    ow ow ou | oi oi oy | ear ear eer ere | air air are ear ere eir ai | uh er or ar our re ure a e o u i ou | ul le
    """.strip()
    .replace("|", "\n")
    .splitlines()
}
"""The spellings that a school teaches for each sound. A word that needs any other is not sounded out."""
CORRECTED = {
    "trousers": "tɹˈaʊzəz",
    "scissors": "sˈɪzəz",
    "maracas": "məɹˈakəz",
    "croissant": "kwˈasɒn",
    "snowman": "snˈəʊman",
    "giraffe": "dʒɪɹˈɑːf",
    "thermometer": "θəmˈɒmɪtə",
    "pancakes": "pˈankeɪks",
    "onion": "ˈʌnjən",
    "a": "ə",
    "one": "wˈʌn",
    "into": "ˈɪntuː",
}

_espeak = EspeakPhonemizer()


def said(word: str) -> list[tuple[str, bool]] | None:
    """Each sound, and whether it is stressed. None if it has one that phonics does not teach."""
    text = CORRECTED.get(word) or "".join(_espeak.phonemize("en", word)[0]).replace("ʲ", "")
    found = re.findall(f"([ˈˌ]?)({'|'.join(SOUNDS)})", text)
    is_whole = "".join(mark + sign for mark, sign in found) == text
    sounds = []
    for mark, sign in found:
        # The "ia" of alien and the "io" of radio are two vowels.
        is_two = sign == "iə" and not mark
        sounds += [("ee", False), ("uh", False)] if is_two else [(SOUNDS[sign], bool(mark))]
    return sounds if is_whole else None


def spelt(letters: str, sounds: list[tuple[str, bool]]) -> list[str] | None:
    """The table's entry for each sound, or None if the letters cannot be shared out among them."""
    if not letters or not sounds:
        return None if letters or sounds else []
    ways = [(sounds[0][0], 1)]
    if joined := JOINED.get(tuple(name for name, _stressed in sounds[:2])):
        ways.insert(0, (joined, 2))
    for name, count in ways:
        mark = "'" * any(stressed for _name, stressed in sounds[:count])
        for spelling in SPELLINGS[name]:
            split = "_" in spelling and re.fullmatch(f"{spelling[0]}([^aeiouwxy])e([sd]?|[^aeiouy].{{2,}})", letters)
            # The e of "bubbles" and "cakes" is silent, but that of "gloves" goes with its v.
            rest = split[1] + split[2] if split else letters[len(spelling) :] if letters.startswith(spelling) else None
            if rest is not None and (others := spelt(rest, sounds[count:])) is not None:
                return [mark + (name if spelling == name else f"{spelling}:{name}"), *others]
    return None


def entry(word: str) -> str | None:
    if not (sounds := said(word)):
        return None
    return " ".join([word, *(spelt(word, sounds) or ("'" * stressed + f":{name}" for name, stressed in sounds))])


def wanted() -> list[str]:
    texts = [thing.names["en"] for topic in dictionary() for thing in topic.things]
    for file in ROOT.glob("plugins/*/*/content/**/scene.toml"):
        for thing in tomllib.loads(file.read_text("utf-8")).get("objects", ()):
            texts += [*_english(thing.get("name")), *_english(thing.get("also"))]
    lines = Path(__file__).with_name("phonics_words.txt").read_text("utf-8").splitlines()
    texts += [line for line in lines if not line.startswith("#")]
    return sorted(set(re.findall("[a-z]+", " ".join(texts).lower())) - phonics_of("en").doubtful)


def _english(names: object) -> Iterator[str]:
    if isinstance(names, str):
        yield names
    elif isinstance(names, dict):
        yield from _english(names.get("en"))
    elif isinstance(names, list):
        for name in names:
            yield from _english(name)


def check() -> None:
    """Whisper's vocabulary serves as a list of common words, though it holds names and parts of words too."""
    from huggingface_hub import hf_hub_download
    from tokenizers import Tokenizer

    vocabulary = Tokenizer.from_file(hf_hub_download("openai/whisper-base", "tokenizer.json")).get_vocab()
    words = sorted({each[1:] for each in vocabulary if re.fullmatch("Ġ[a-z]{2,}", each)} - set(wanted()))
    phonics, parts = phonics_of("en"), {name: pair for pair, name in reversed(JOINED.items())}
    for title, ours in (("whole words", phonics.sounds_of), ("first sounds", lambda w: [phonics.first_sound(w)])):
        asked, wrong = 0, []
        for word in words:
            if (sounds := ours(word)) and all(sounds) and (theirs := [name for name, _mark in said(word) or ()]):
                names = [part for sound in sounds for part in parts.get(sound.name, [sound.name])]
                asked += 1
                if names != (theirs if title == "whole words" else theirs[: len(names)]):
                    wrong.append(word)
        print(f"{title}: {asked - len(wrong)} of {asked} agree with eSpeak. The others:", *wrong)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare the rules with eSpeak, and change nothing")
    if parser.parse_args().check:
        check()
        return
    entries = {word: entry(word) for word in wanted()}
    rules = TABLE.read_text("utf-8").partition(_START)[0]
    TABLE.write_text(rules + _START + "\n".join(filter(None, entries.values())) + '\n"""\n', "utf-8")
    whole = [word for word, line in entries.items() if not line or re.search(" '?:", line)]
    print(f"{len(entries) - len(whole)} of {len(entries)} words can be sounded out. The others:", *whole)


if __name__ == "__main__":
    main()
