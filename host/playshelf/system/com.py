"""Calls Windows' COM objects. Only Windows can import it."""

from __future__ import annotations

import ctypes
from ctypes import POINTER, byref, c_float, c_uint32, c_void_p
from typing import Any, Self
from uuid import UUID

windows: Any = ctypes
"""`ctypes`, whose Windows names a type checker on another system does not know."""
MULTITHREADED, APARTMENT = 0, 2
_IN_THIS_PROCESS = 1
_QUERY_INTERFACE, _RELEASE = 0, 2
_NUMBERS: dict[type, type] = {int: c_uint32, bool: c_uint32, c_float: c_float}


def initialise(manner: int) -> None:
    """Starts COM for this thread. It is no fault if that has been done, in either manner."""
    windows.windll.ole32.CoInitializeEx(None, manner)


class Interface(c_void_p):
    """A method is known by its place in the interface, as the Windows SDK's header lists them."""

    @classmethod
    def create(cls, class_id: str, interface_id: str) -> Self:
        initialise(APARTMENT)
        made = cls()
        windows.oledll.ole32.CoCreateInstance(_id(class_id), None, _IN_THIS_PROCESS, _id(interface_id), byref(made))
        return made

    def call(self, place: int, *arguments: object) -> None:
        """Calls a method that gives an HRESULT. Raises OSError if that is a failure."""
        self._invoke(place, windows.HRESULT, arguments)

    def tell(self, place: int, *arguments: object) -> None:
        """Calls a method that cannot fail."""
        self._invoke(place, None, arguments)

    def other(self, interface_id: str) -> Interface:
        self.call(_QUERY_INTERFACE, _id(interface_id), byref(found := Interface()))
        return found

    def close(self) -> None:
        self.tell(_RELEASE)

    def _invoke(self, place: int, result: object, arguments: tuple[object, ...]) -> None:
        """Numbers travel in 32 bits, and all else as a pointer."""
        kinds = (_NUMBERS.get(type(each), c_void_p) for each in arguments)
        address = ctypes.cast(self, POINTER(POINTER(c_void_p)))[0][place]
        windows.WINFUNCTYPE(result, c_void_p, *kinds)(address)(self, *arguments)


def _id(text: str) -> bytes:
    return UUID(text).bytes_le
