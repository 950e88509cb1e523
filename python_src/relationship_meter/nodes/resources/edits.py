"""Notices when a resource has been edited, and tells only the meters and resources that use it.

A setter makes its resource a suspect, and each suspect is read again before the rules next run.
An array or a dictionary can also be edited in place, at any time after a script has read it, and no
setter sees that. So a meter checks the ones that its own resources have lent, whenever it is used.
"""

from collections.abc import Callable, Iterator
from typing import Any, Protocol, cast

from gdbind import Value, defer
from gdbind._native import construct
from gdbind.types import ARRAY


class Follower(Protocol):
    def _resource_edited(self) -> None:
        """A resource that it follows has new content."""


class Followed(Follower, Protocol):
    def reread(self) -> bool:
        """Read the properties again, and say whether they have changed."""

    def lent_containers(self) -> list[Value]:
        """Its own arrays and dictionaries that a script may still hold."""


class Edits:
    def __init__(self) -> None:
        self.suspects: dict[Followed, bool] = {}
        """True for one to read again, and false for one whose containers need only be checked."""
        self.exposed: set[Follower] = set()
        """The resources that have lent a container, and all that follows them."""
        self.listeners: list[Callable[[], None]] = []
        self._followed: dict[Follower, tuple[Followed, ...]] = {}
        self._followers: dict[Follower, dict[Follower, None]] = {}
        # For a resource, one array of all that it and its parts have lent, and that array's hash.
        self._watches: dict[Follower, tuple[Value, int]] = {}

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
        """It is being freed."""
        self._unfollow(follower)
        self.exposed.discard(follower)
        self._watches.pop(follower, None)
        self.suspects.pop(cast(Followed, follower), None)

    def expose(self, follower: Follower) -> None:
        """The containers that it, or what it follows, has lent are now other ones."""
        self._watches.pop(follower, None)
        is_new = follower not in self.exposed
        self.exposed.add(follower)
        for each in list(self._followers.get(follower, ())):
            if is_new or each in self._watches or each in self._followers:
                self.expose(each)

    def suspect(self, resource: Followed) -> None:
        if not self.suspects:
            defer(self.review)
        self.suspects[resource] = True

    def check_soon(self, resource: Followed) -> None:
        if not self.suspects:
            defer(self.review)
        self.suspects.setdefault(resource, False)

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
        watch, old_hash = self._watches.get(resource) or (self._make_watch(resource), None)
        new_hash = watch.call("hash")
        if new_hash != old_hash:
            self._watches[resource] = watch, new_hash
            for each in self._with_parts(resource):
                if each in self.exposed:
                    self.suspect(each)

    def review(self) -> None:
        changed = False
        while self.suspects:
            # In rounds, so that a profile is read once after all its edited parts.
            for resource in list(self.suspects):
                if not self.suspects.pop(resource, False):
                    self.check_resource(resource)
                elif resource.reread():
                    changed = True
                    if resource in self.exposed:
                        self.expose(resource)  # Or an edit back would match the last hash.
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

    def _make_watch(self, resource: Followed) -> Value:
        lent = [value for each in self._with_parts(resource) for value in each.lent_containers()]
        return construct(ARRAY, (lent,))

    def _with_parts(self, resource: Followed) -> Iterator[Followed]:
        for part in self._followed.get(resource, ()):
            yield from self._with_parts(part)
        yield resource


edits = Edits()
