from playshelf.children.household import Household


def test_unlock_leaves_no_trace_of_the_pin_and_keeps_the_settings(command, home):
    household = Household()
    household.settings["kiosk"] = True
    household.pin.set("2580")
    assert command("unlock")[:2] == (0, "No PIN is set any more. The lock asks a question instead.\n")
    assert not list(home.glob("settings/pin*")) and not household.pin.is_set and Household().settings["kiosk"]
    assert command("unlock")[:2] == (0, "No PIN is set.\n")
