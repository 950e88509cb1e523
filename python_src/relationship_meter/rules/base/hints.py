"""mypyc's class decorator, without its package, which no game ships.

`acyclic` keeps a class from the cycle collector, so its objects must never lead back to themselves.
`free_list_len=1` has each new object take the place of the last one freed.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**_hints: object) -> object:
        return lambda cls: cls


__all__ = ["mypyc_attr"]
