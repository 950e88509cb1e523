"""Notices when a resource has been edited, and tells only the meters and resources that use it.

There are two kinds of edit:
- A setter marks its resource as dirty. Dirty resources are read again before the rules next run.
- A script that has read an array or a dictionary can edit it in place later, and no setter sees
  that. Such a resource is "exposed", and a meter compares a hash of its containers at each use.
"""

from collections.abc import Callable, Iterator
from typing import Any, Protocol, cast

from gdbind import Value, defer
from gdbind._native import construct
from gdbind.types import ARRAY


class Follower(Protocol):
    def _resource_edited(self) -> None:
        """Called when a resource that this object follows has changed."""


class Followed(Follower, Protocol):
    def reread(self) -> bool:
        """Read the properties again, and say whether they have changed."""

    def exposed_containers(self) -> list[Value]:
        """Its own arrays and dictionaries that a script may still hold."""


class Edits:
    def __init__(self) -> None:
        self.dirty: dict[Followed, bool] = {}
        """The dirty resources. True means read it again, and false means only check its hash."""
        self.exposed: set[Follower] = set()
        """The resources whose containers a script may hold, and everything that follows them."""
        self.listeners: list[Callable[[], None]] = []
        self._followed: dict[Follower, tuple[Followed, ...]] = {}
        self._followers: dict[Follower, dict[Follower, None]] = {}
        # For each exposed resource, an array of its and its parts' containers, and the last hash.
        self._hashes: dict[Follower, tuple[Value, int]] = {}

    def follow(self, follower: Follower, *resources: Followed | None) -> None:
        """Tell `follower` of edits to these resources, in place of any earlier ones."""
        wanted = tuple(dict.fromkeys(filter(None, resources)))
        if wanted == self._followed.get(follower, ()):
            return
        self._unfollow(follower)
        self._followed[follower] = wanted
        for resource in wanted:
            self._followers.setdefault(resource, {})[follower] = None
        if not self.exposed.isdisjoint((follower, *wanted)):
            self.expose(follower)

    def forget(self, follower: Follower) -> None:
        """Drop every reference to a follower that is being freed."""
        self._unfollow(follower)
        self.exposed.discard(follower)
        self._hashes.pop(follower, None)
        self.dirty.pop(cast(Followed, follower), None)

    def expose(self, follower: Follower) -> None:
        """Watch this follower for edits in place, and gather its containers again."""
        self._hashes.pop(follower, None)
        is_new = follower not in self.exposed
        self.exposed.add(follower)
        for each in list(self._followers.get(follower, ())):
            if is_new or each in self._hashes or each in self._followers:
                self.expose(each)

    def mark_dirty(self, resource: Followed) -> None:
        if not self.dirty:
            defer(self.review)
        self.dirty[resource] = True

    def check_soon(self, resource: Followed) -> None:
        if not self.dirty:
            defer(self.review)
        self.dirty.setdefault(resource, False)

    def check(self, meter: Any) -> None:
        """Look for edits made in place, in the resources that one meter follows."""
        if meter in self.exposed:
            for resource in self._followed.get(meter, ()):
                self.check_resource(resource)

    def check_all(self) -> None:
        meters = [each for each in self.exposed if each not in self._followers]
        for resource in {each: None for meter in meters for each in self._followed.get(meter, ())}:
            self.check_resource(resource)

    def check_resource(self, resource: Followed) -> None:
        if resource not in self.exposed:
            return
        known = self._hashes.get(resource)
        containers, old_hash = known or (self._gather_containers(resource), None)
        new_hash = containers.call("hash")
        if new_hash != old_hash:
            self._hashes[resource] = containers, new_hash
            for each in self._with_parts(resource):
                if each in self.exposed:
                    self.mark_dirty(each)

    def review(self) -> None:
        changed = False
        while self.dirty:
            # In rounds, so that a profile is read once after all its edited parts.
            for resource in list(self.dirty):
                if not self.dirty.pop(resource, False):
                    self.check_resource(resource)
                elif resource.reread():
                    changed = True
                    if resource in self.exposed:
                        # Otherwise undoing the edit would match the old hash.
                        self.expose(resource)
                    for follower in list(self._followers.get(resource, ())):
                        follower._resource_edited()
        if changed:
            for listener in self.listeners:
                listener()

    def _unfollow(self, follower: Follower) -> None:
        for resource in self._followed.pop(follower, ()):
            followers = self._followers[resource]
            del followers[follower]
            if not followers:
                del self._followers[resource]

    def _gather_containers(self, resource: Followed) -> Value:
        exposed = [
            value for each in self._with_parts(resource) for value in each.exposed_containers()
        ]
        return construct(ARRAY, (exposed,))

    def _with_parts(self, resource: Followed) -> Iterator[Followed]:
        for part in self._followed.get(resource, ()):
            yield from self._with_parts(part)
        yield resource


edits = Edits()
