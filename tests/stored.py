"""What a running program has stored, which the driver does not show to a plugin's tests."""


def household(shelf):
    return shelf._shell.household


def playing(shelf):
    return household(shelf).children.playing
