"""The bridge, built from native/bridge.

Null, bools, ints, floats, strings, arrays and dictionaries cross as copies. An engine object
becomes an Object, and anything else a Value. A Python object with a `to_dict` crosses as that.
"""

from collections.abc import Callable
from typing import Any

from gdbind.calls import Method
from gdbind.types import Info

class RefusedError(ValueError):
    """The caller's mistake, which is logged without a traceback."""

class Value:
    """A copy of any Variant. Like any such copy, it shares an array or a dictionary."""

    @property
    def variant_type(self) -> int: ...
    def call(self, method: str, /, *arguments: object) -> Any: ...
    def read(self) -> Any:
        """The value as it would arrive in an argument."""

class Object:
    """An engine object, known by its id. It keeps a reference-counted one alive."""

    @property
    def instance_id(self) -> int: ...
    def call(self, method: str, /, *arguments: object) -> Any:
        """Raises RefusedError if the object has been freed."""
    def emit(self, signal: str, arguments: tuple[object, ...], /) -> None:
        """Does nothing if the object has been freed."""
    def __call__(self, signal: str, arguments: tuple[object, ...], /) -> None:
        """The same as `emit`, so that the object itself can be a callback."""
    def is_alive(self) -> bool: ...
    def python_half(self) -> object:
        """The Python instance, if the object is of a registered class; else None."""

def changed() -> None:
    """Says that a steady getter has changed something, so that none is remembered now."""

def construct(variant_type: int, arguments: tuple[object, ...], /) -> Value: ...
def make_callable(function: Callable[..., object], owner_id: int, /) -> Value: ...
def singleton(name: str, /) -> Object: ...
def is_heard(sink: object, signal: str, /) -> bool:
    """Whether an Object's signal is connected to anything. True for what is not an Object."""

def is_main_thread() -> bool: ...
def log_error(message: str, /) -> None: ...
def log_warning(message: str, /) -> None: ...
def load_help(xml: str, /) -> None: ...
def add_class(
    cls: type[Object], name: str, base: str, adjusts_properties: bool, begin: object, /
) -> None:
    """Registers a class. The functions below add to the latest one."""

def add_hook(method: Method, virtual_name: str, notification: int, /) -> None: ...
def add_method(
    method: Method, result_then_arguments: tuple[Info, ...], defaults: tuple[object, ...], /
) -> None: ...
def add_property(info: tuple[Info], setter: str, getter: str, /) -> None: ...
def add_group(title: str, /) -> None: ...
def add_signal(name_then_arguments: tuple[Info, ...], /) -> None: ...
