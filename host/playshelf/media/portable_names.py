"""Goes when services/launchers.py imports playshelf.portable_names."""

from playshelf.portable_names import plain_name as plain_name
