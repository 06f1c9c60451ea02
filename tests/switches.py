"""A child who has only switches."""


def scan_to(shelf, wanted, *, seconds=None):
    """Presses the thing with that caption or place: with two switches, or with one whose ring moves every `seconds`."""
    for _step in range(60):
        ringed = shelf.scanned
        if any(wanted == caption or (not isinstance(wanted, str) and _is_at(wanted, rect)) for caption, rect in ringed):
            shelf.advance(0.25 if seconds else 0)
            shelf.key("space" if seconds else "enter")
            if len(ringed) == 1:
                return
        elif seconds:
            shelf.advance(seconds / 2)
        else:
            shelf.key("space")
    raise LookupError(f"The ring never came to {wanted}")


def _is_at(wanted, rect):
    return all(abs(one - other) < 0.5 for one, other in zip(wanted, rect, strict=True))
