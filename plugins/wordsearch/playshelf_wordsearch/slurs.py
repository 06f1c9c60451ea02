"""Slurs, short forms and playground words, for the gaps in the published lists. Those in Latin letters are in ROT13."""

import codecs

_ENGLISH = """
    noob nob nany nahf nefr nff onfgneq ovgpu obyybpx obbo obbat ohttre ohz ohgg puvax pyvg pahg pbpx pbbyvr
    pbba penc pevc phz phag qntb qnza qnexvr qnexl qvpx qvyqb qypx qlxr snt sneg sng spx sbnq shpx shx tnl
    trl tsl tunl turl tvzc tvccb tbyyvjbt tbbx tlc tlcb tlccb unwv uror urro uryy uvgyre uvi ubne ubr ubzb
    ubaxl ubbe vawha wnc wrj wvm wvmm xnssve xnsve xvxr xxx xabo xenhg xhz yrfob yrm yrmmn zvpx zvatr zbat
    anqf anmv arteb avt avtt avttn avttre avtabt avc abo abapr ahqr cnrqb cnxv crqb crr cravf crei cvxrl
    cvff cbb cbbs cbea cevpx ceba chovp chff chffl dhrre enturnq encr erqfxva ergneq fnzob frk funt fuvg
    fynt fyhg fbqbz fcnfgvp fcnm fcvp fcvpx fdhnj fgsh gneq greq gvg gbffre genaal gheq gjng htyl int intvan
    jnax jrgonpx juber jbt jbc jgs lvq
"""
_FRENCH = """
    onvfr onzobhyn ongneq ovpbg ovgr obpur obeqry obhtabhy oenayr punggr puvre puvargbdhr puvbggr pba
    pbhvyyr pebhvyyr phy sqc svbggr sbhger tnepr tbtby tbhva tbhvar zreqr arter arteb avnxbhr avx avdhr agz
    crqnyr crqr crgnffr chgnva chgr engba evgny fnynhq fnybc gnsvbyr gncrggr gneybhmr grho ivby lbhcva
    lbhger mvmv mbo
"""
_OTHER_SCRIPTS = """
    μαλακα μουνι πουστη πουτανα πουτσα αρχιδι γαμω σκατα κωλο καυλα
    זונה זין כוס חרא תחת שרמוט מניאק סקס הומו כושי
    चूत चुत लंड लौड़ा गांड रंडी चोद हरामी साला कमीना
"""
SLURS = tuple(codecs.decode(_ENGLISH + _FRENCH + _OTHER_SCRIPTS, "rot13").split())
