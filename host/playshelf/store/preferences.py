"""The host's own settings, and the values of any list of declared settings."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from playshelf.contract.spec import Setting, SettingValue, accepts, wanted
from playshelf.folders import settings_folder
from playshelf.store.notices import Notices
from playshelf.store.store import Store
from playshelf.translation import N_, _, known_languages, language_name


class _Languages(Mapping[str, str]):
    """The choice of languages. Their names load Babel, so they are found only when they are shown."""

    def __iter__(self) -> Iterator[str]:
        return iter(["system", *known_languages()])

    def __len__(self) -> int:
        return len(known_languages()) + 1

    def __contains__(self, code: object) -> bool:
        return code == "system" or code in known_languages()

    def __getitem__(self, code: str) -> str:
        return N_("Automatic") if code == "system" else language_name(code)


class _Unchecked(Setting):
    def __post_init__(self) -> None:
        """The usual checks would read every caption at the start."""


FOR_THE_COMPUTER = (
    Setting(id="sound", title=N_("Sound"), icon="🔊", kind="switch", default=True),
    Setting(id="effects", title=N_("Sound effects"), icon="🔔", kind="range", default=80, step=5),
    Setting(id="music", title=N_("Music"), icon="🎵", kind="range", default=80, step=5),
    Setting(id="voice", title=N_("Voice"), icon="🗣️", kind="range", default=100, step=5),
    Setting(id="speech", title=N_("Read things aloud"), icon="💬", kind="switch", default=True),
    Setting(id="fullscreen", title=N_("Full screen"), icon="🖥️", kind="switch", default=False),
    Setting(id="less-motion", title=N_("Less motion"), icon="🐢", kind="switch", default=False),
    Setting(id="skip-about", title=N_("Skip the start card"), icon="⏩", kind="switch", default=False),
    Setting(id="skip-level", title=N_("Skip the level question"), icon="⭐", kind="switch", default=False),
    Setting(id="skip-confirm", title=N_("Skip confirmations"), icon="🤔", kind="switch", default=False),
    Setting(id="kiosk", title=N_("Kiosk: only a grown-up can quit"), icon="🔐", kind="switch", default=False),
    Setting(id="network", title=N_("Play with other computers"), icon="🌐", kind="switch", default=False),
    Setting(id="network-port", title=N_("Network port, if not the usual"), icon="🔌", kind="text", default=""),
)
_LEVELS = {"own": N_("Their own"), "1": "1", "2": "2", "3": "3"}
_SWITCHES = {"none": N_("None"), "one": N_("One switch"), "two": N_("Two switches")}
LEVEL_AND_LANGUAGE = (
    Setting(id="calm", title=N_("Calm: no clocks or scores"), icon="😌", kind="switch", default=False),
    Setting(id="level", title=N_("Level"), icon="⭐", kind="choice", default="own", choices=_LEVELS),
    _Unchecked(id="language", title=N_("Language"), icon="🌍", kind="choice", default="system", choices=_Languages()),
)
AIDS = (
    Setting(id="large-text", title=N_("Large text"), icon="🔠", kind="switch", default=False),
    Setting(id="high-contrast", title=N_("High contrast"), icon="🌗", kind="switch", default=False),
    Setting(id="big-pointer", title=N_("Big pointer"), icon="🖱️", kind="switch", default=False),
    Setting(
        id="switches", title=N_("Scanning with switches"), icon="🔘", kind="choice", default="none", choices=_SWITCHES
    ),
    Setting(
        id="scan-seconds",
        title=N_("Seconds on each, with one switch"),
        icon="⏱️",
        kind="range",
        default=2,
        low=1,
        high=8,
    ),
)
FOR_A_CHILD = (*LEVEL_AND_LANGUAGE, *AIDS)
_SWITCH_WORDS = dict.fromkeys(("true", "on", "yes", "1"), True) | dict.fromkeys(("false", "off", "no", "0"), False)


class Values:
    """Implements `Settings`. An override holds for this run, or until that setting is changed, and is never stored."""

    def __init__(
        self,
        declared: Sequence[Setting],
        stored: Mapping[str, object],
        keep: Callable[[str, SettingValue], object],
        overrides: Mapping[str, SettingValue] | None = None,
    ) -> None:
        self.declared = {setting.id: setting for setting in declared}
        self._values = {**stored, **(overrides or {})}
        self._keep, self._overridden = keep, set(overrides or ())

    def __getitem__(self, setting: str) -> Any:
        if setting not in self.declared:
            raise KeyError(f"The spec declares no setting {setting!r}. It has: {', '.join(self.declared) or 'none'}")
        declared, value = self.declared[setting], self._values.get(setting)
        return value if accepts(declared, value) else declared.default

    def __setitem__(self, setting: str, value: SettingValue) -> None:
        if not accepts(self.declared[setting], value):
            raise ValueError(f"The setting {setting} takes {wanted(self.declared[setting])}, not {value!r}")
        self._values[setting] = value
        self._keep(setting, value)

    @property
    def overrides(self) -> dict[str, SettingValue]:
        """The overrides that still hold."""
        return {setting: self[setting] for setting in self._overridden}

    def suggest(self, setting: str, value: SettingValue) -> None:
        if setting not in self._overridden and accepts(self.declared[setting], value):
            self._values[setting] = value


def computer_settings(notices: Notices, overrides: Mapping[str, SettingValue]) -> Values:
    store = Store(settings_folder() / "settings.toml", notices)
    return Values(
        FOR_THE_COMPUTER, store.read(), lambda id, value: store.update(lambda data: data.update({id: value})), overrides
    )


def parse_assignment(declared: Sequence[Setting], assignment: str) -> tuple[str, SettingValue]:
    """Reads KEY=VALUE as typed. Raises ValueError with a sentence for the user."""
    key, equals, text = (part.strip() for part in assignment.partition("="))
    setting = next((each for each in declared if each.id == key.lower()), None)
    if setting is None or not equals:
        known = ", ".join(f"{each.id}={wanted(each)}" for each in declared) or _("none")
        raise ValueError(
            _("{given} is not a setting here. The settings are: {known}.").format(given=assignment, known=known)
        )
    value: SettingValue = text
    if setting.kind == "switch":
        value = _SWITCH_WORDS.get(text.lower(), text)
    elif setting.kind == "range" and text.removeprefix("-").isdecimal():
        value = int(text)
    elif setting.kind == "choice":
        value = next((option for option in setting.choices if option.lower() == text.lower()), text)
    if not accepts(setting, value):
        raise ValueError(_("{key} takes {wanted}, not “{given}”.").format(key=key, wanted=wanted(setting), given=text))
    return setting.id, value
