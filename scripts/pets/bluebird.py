"""Makes Pip, the bluebird: python scripts/pets/bluebird.py"""

from __future__ import annotations

import math
from dataclasses import replace

from bluebird_rig import BLUE, Bird, draw
from ini import CONTENT, SMOOTH_SIDE, SMOOTH_ZOOM, Act, Mirrored, held, poses_of, save_ini
from shapes import blob, drawing, hearts, note, oval, snores, sparkle
from sheets import save_sheet
from trimmings import save_trimmings

TEMPLATE = """\
# Pip flies, and comes down to the bottom of the screen to peck, sing and sleep.
# The sheet is drawn at three times its size on the desktop, and steps are in its pixels.
# The frog's mypet.ini explains every key.

[Animation]
Application Name=Pip
Bitmap=bluebird.png
Bitmap Title=title.bmp
Cursor=hand.cur
Hold Cursor=hold.cur
Num Of Image={images}
Num Of Action={count}
Image Width={side}
Image Height={side}
Start Action={number[hover]}

[Action]
{actions}

[Playshelf]
Frame Time=90
Scale=0.333
Walks=no
Treat=🍓
Stroke={number[stroked]}
Carry={number[carried]}
Land={number[shake]}
Chase={number[hurry]}
Eat={number[nibble]}
{names}
"""


def beat(base: Bird) -> list[Bird]:
    """One beat of the wings. The body rises and flattens as they push down, and the tail lags behind."""
    phases = ((-58, 3, 0.97, -8), (-12, 1, 1, -2), (42, -3, 1.03, 8), (2, -1, 1, 4))
    return [replace(base, wing=wing, y=base.y + bob, squash=squash, tail=tail) for wing, bob, squash, tail in phases]


def seeds(count: int) -> str:
    return "".join(blob("#F2CE7B", oval(x, 186, 4.2, 3), edge=2.2) for x in (24, 38, 52)[:count])


STAND = Bird()
AIR = Bird(y=114, spread=1, legs="tuck")
HOVER = beat(replace(AIR, legs="dangle", tilt=4))
FLY = beat(replace(AIR, tilt=-8))
CLIMB = beat(replace(AIR, tilt=18))
GLIDE = [replace(AIR, tilt=-10, wing=wing, tail=tail, eyes="happy") for wing, tail in ((-20, 0), (-14, 5))]
DIVE = [replace(AIR, tilt=-34, wing=-22, spread=0.85, tail=tail, eyes="wide", beak=0.5) for tail in (0, 8)]
TIP = replace(AIR, tilt=-20, wing=-35)
SINK = beat(replace(AIR, y=114, legs="dangle", tilt=8, nod=4, kick=3))
CROUCH = replace(STAND, y=138, squash=1.14, wing=35, spread=0.82, tail=14)
HALF, FRONT = replace(STAND, facing=0.5), replace(STAND, facing=0)
BLINK = replace(STAND, eyes="shut")
AIR_HALF, AIR_FRONT = replace(HOVER[1], facing=0.5, tilt=0), replace(HOVER[2], facing=0, tilt=0)
HOP = [replace(STAND, y=y, squash=squash, legs="dangle", wing=40, tail=-8) for y, squash in ((113, 0.94), (105, 1))]
DIP = replace(STAND, y=133, squash=1.07, tail=8)
BOW = replace(STAND, facing=1.3, tilt=-20, y=129, nod=3, tail=8)
PECK = replace(STAND, facing=1.7, tilt=-42, y=133, nod=7, tail=12, eyes="happy")
SONG = [
    replace(
        STAND,
        tilt=12 + 4 * (step % 2),
        squash=0.95 if step % 2 else 1.02,
        beak=1 if step % 2 else 0.45,
        eyes="happy",
        wing=50 - 22 * (step % 2),
        tail=10 * (step % 2),
        extra=note(28 - 3 * step, 78 - 17 * step, "#FF7BA9", -12)
        + note(58 + 5 * ((step + 2) % 4), 54 - 11 * ((step + 2) % 4), "#FFD84D", 12),
    )
    for step in range(4)
]
PREEN = [
    replace(STAND, facing=0.25, tilt=tilt, nod=nod, eyes="shut", wing=wing, spread=0.9)
    for tilt, nod, wing in ((-8, 8, -25), (-12, 12, -40))
]
WAVE = [replace(FRONT, wing=wing, spread=0.95, eyes="happy", beak=0.6, y=y) for wing, y in ((-40, 124), (5, 128))]
DROWSY = replace(STAND, eyes="drowsy", y=131, squash=1.04, nod=2)
YAWN = replace(STAND, eyes="tight", beak=1, tilt=10, squash=0.94, y=123, wing=-30, spread=0.9)
NESTLE = replace(STAND, eyes="shut", y=143, squash=1.09, nod=7, legs="none", tail=-8)
ASLEEP = [
    replace(NESTLE, squash=squash, y=187 - 48 / squash, extra=snores(count, 118, 74))
    for count, squash in ((1, 1.12), (2, 1.07), (3, 1.1))
]
PLEASED = [
    replace(pose, facing=0.3, eyes="happy", beak=0.5, tilt=tilt, extra=hearts(step, 20))
    for step, (pose, tilt) in enumerate(zip(HOVER, (-6, 0, 6, 0), strict=True))
]
HELD = [
    replace(AIR, facing=0, legs="dangle", eyes="wide", squash=0.94, tilt=tilt, kick=kick, wing=wing, beak=0.3, y=112)
    for tilt, kick, wing in ((-5, 5, 30), (0, 0, 48), (5, 5, 30))
]
SHAKE = [
    replace(HOVER[phase], facing=0.4, eyes="tight", tilt=tilt, extra=sparkle(x, 44))
    for phase, tilt, x in ((0, -12, 40), (2, 12, 150))
]
NIBBLE = [
    replace(pose, tilt=tilt, beak=beak, eyes=eyes, nod=3)
    for pose, (tilt, beak, eyes) in zip(
        HOVER, ((0, 1, "open"), (-16, 0.6, "open"), (-22, 0, "happy"), (-6, 0, "happy")), strict=True
    )
]


def loop() -> list[Act]:
    """An action has one step, so the circle is eight straight pieces."""
    names = ["loop", *(f"loop {letter}" for letter in "bcdefgh"), "fly"]
    acts = []
    for piece in range(8):
        heading = math.radians(45 * piece + 22.5)
        poses = [
            replace(AIR, tilt=tilt, y=102 + 10 * math.cos(math.radians(tilt)), wing=wing, eyes="happy", beak=0.6)
            for tilt, wing in ((45 * piece + 11, -35), (45 * piece + 34, 10))
        ]
        onward = names[piece + 1]
        x_step, y_step = round(-30 * math.cos(heading)), round(-30 * math.sin(heading))
        acts.append(Act(names[piece], poses, onward, x_step, y_step, onward, onward))
    return [replace(acts[0], x_buffer=-160, y_buffer=-180, note="Eight actions make one circle."), *acts[1:]]


IN_THE_AIR = [
    Act("hover", [*HOVER[1:], *HOVER * 2], "hover-20,fly-45,climb-15,turn-15,come down-5", same_ratio=4),
    Act(
        "fly",
        FLY * 2,
        "fly-34,glide-12,climb-17,dive-9,loop-13,hover-6,turn-4,come down-5",
        x_step=-14,
        x_bound="turn",
        x_buffer=-120,
        same_ratio=1,
        dislike="loop-16:loop,turn-8:turn,come down-14:take off",
    ),
    Act("climb", CLIMB * 2, "climb-45,fly-35,glide-15,turn-5", -10, -12, "turn", "hover", -90, -110, same_ratio=1),
    Act("glide", held(GLIDE, 3) * 2, "glide-25,fly-55,climb-15,turn-5", -16, 4, "turn", "pull up", -200, 70),
    Act("dive", [TIP, *DIVE * 3, TIP], "pull up", -18, 24, "turn", "pull up", -240, 230),
    Act("pull up", FLY, "climb-60,fly-35,turn-5", x_step=-16, x_bound="turn"),
    Act(
        "turn",
        [HOVER[0], AIR_HALF, AIR_FRONT, Mirrored(AIR_HALF), Mirrored(HOVER[0])],
        "~fly-65,~climb-25,~hover-10",
    ),
    *loop(),
    Act("come down", SINK, "come down", y_step=13, y_bound="land", note="It repeats until the bottom edge ends it."),
]
ON_THE_GROUND = [
    Act("land", [replace(STAND, wing=-45, spread=1), CROUCH, CROUCH, DIP, STAND], "stand"),
    Act(
        "stand",
        [*[STAND] * 8, BLINK, *[STAND] * 4],
        "stand-5,hop-13,peck-12,sing-10,preen-5,say hello-6,turn round-6,doze off-3,take off-15,flutter down-25",
        same_ratio=5,
        dislike="take off-6:land,doze off-30:wake,sing-4:sing,say hello-8:say hello,preen-6:preen",
    ),
    Act(
        "hop",
        [DIP, HOP[0], HOP[1], HOP[0], DIP],
        "hop-50,stand-30,peck-20",
        -9,
        x_bound="turn round",
        x_buffer=-50,
        same_ratio=2,
    ),
    Act(
        "peck",
        [
            *[replace(BOW, extra=seeds(3))] * 3,
            *(
                pose
                for left in (2, 1, 0)
                for pose in held(
                    [replace(PECK, x=-9 * (2 - left), extra=seeds(left)), replace(BOW, extra=seeds(left))], 2
                )
            ),
            STAND,
        ],
        "stand-60,hop-40",
    ),
    Act("sing", [STAND, DIP, *held(SONG, 2) * 3, STAND], "stand-75,sing-25", same_ratio=10),
    Act("preen", [HALF, *held(PREEN, 2) * 3, HALF], "stand"),
    Act("say hello", [HALF, *[FRONT] * 5, *held(WAVE, 2) * 3, *[FRONT] * 3, HALF], "stand"),
    Act("turn round", [STAND, HALF, FRONT, FRONT, Mirrored(HALF), Mirrored(STAND)], "~stand-50,~hop-50"),
    Act("doze off", [*[DROWSY] * 6, *[YAWN] * 7, *[DROWSY] * 6, *[NESTLE] * 8], "sleep"),
    Act("sleep", held(ASLEEP, 14), "sleep-60,wake-10,flutter down-30"),
    Act("wake", [*[NESTLE] * 4, *[DROWSY] * 5, *[YAWN] * 6, STAND, BLINK, STAND], "stand-50,sing-50"),
    Act(
        "flutter down",
        SINK,
        "come down",
        y_step=6,
        y_bound="land",
        y_buffer=1,
        note="Its buffer allows it only if the floor has moved away.",
    ),
    Act("take off", [DIP, CROUCH, CROUCH, replace(HOVER[0], squash=0.92, y=112)], "rise"),
    Act("rise", HOVER * 2, "climb-55,rise-35,turn-10", y_step=-14, y_bound="hover", same_ratio=2),
]
REACTIONS = [
    Act("stroked", PLEASED * 4, "hover", note="Reactions flap their wings, since they may happen at any height."),
    Act("carried", held([*HELD, HELD[1]], 2), "shake"),
    Act("shake", [*SHAKE * 3, HOVER[3]], "hover"),
    Act("hurry", [replace(pose, tilt=-16, eyes="wide", beak=0.5) for pose in FLY], "hover", -24, x_bound="turn"),
    Act("nibble", NIBBLE * 4, "hover"),
]
ACTS = IN_THE_AIR + ON_THE_GROUND + REACTIONS


def main() -> None:
    folder = CONTENT / "flying" / "bluebird"
    folder.mkdir(parents=True, exist_ok=True)
    frames = [drawing(draw(pose)) for pose in poses_of(ACTS) if isinstance(pose, Bird)]
    save_sheet(frames, (SMOOTH_SIDE, SMOOTH_SIDE), 10, folder / "bluebird.png", palette=True)
    save_trimmings(folder, "Pip", draw(replace(WAVE[0], facing=0.3, eyes="open")), BLUE, "#FFF3DE")
    save_ini(TEMPLATE, ACTS, folder, SMOOTH_ZOOM)


if __name__ == "__main__":
    main()
