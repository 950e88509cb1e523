"""The methods for a character's memories."""

from gdbind import method
from relationship_meter.nodes.meter.view import View


class MeterMemories(View):
    @method
    def remember(self, text: str, emotion: str = "", shared: bool = False) -> int:
        """Keeps a memory, and returns its id, which is above 0.

        `emotion` is any tag, such as `joy`. `shared` is for what both lived through. When the store
        is full, the least important memory goes.
        """
        return self._use().remember(text, emotion, shared)

    @method
    def get_memories(self) -> list[dict[str, object]]:
        """Each memory's `id`, `text`, `emotion`, `day` and `shared`, oldest first."""
        return self._use().get_memories()

    @method
    def edit_memory(self, id: int, text: str) -> bool:
        """Rewords a memory, and returns whether the character holds it."""
        return self._use().edit_memory(id, text)

    @method
    def forget(self, id: int) -> bool:
        """Deletes a memory for good, and returns whether the character held it."""
        return self._use().forget(id)
