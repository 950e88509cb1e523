"""Memories, and what a language model reads and reports."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..base import inputs
from ..base.argument_types import Flag, Text, Whole
from ..mechanics import (
    deeds,
    impressions,
    memories,
)
from ..mechanics.options import USUAL
from ..model.receipt import Receipt
from ..runtime.announcer import with_ids
from ..runtime.transaction import PLAY, TRIAL, Transaction
from .relationship_story import RelationshipStory


class RelationshipMemory(RelationshipStory):
    __slots__ = ()

    def remember(self, text: Text, emotion: Text = "", shared: Flag = False) -> int:
        """Keeps a memory, and returns its id, which is above 0.

        `emotion` is any tag, such as `joy`. `shared` is for what both lived through. When the store
        is full, the least important memory goes.

        Autoload: remember.
        """
        wording = inputs.name(text, "text", inputs.MAX_TEXT)
        tag, both = inputs.text(emotion, "emotion", inputs.MAX_NAME), inputs.flag(shared, "shared")
        with Transaction(self._registry):
            memory_id = memories.remember(self._open(), wording, tag, both, False)
        return memory_id

    def recall(self, text: Text) -> Receipt:
        """Does the profile's deed of bringing up a memory, for the memory with this text.

        The game's own words still find a memory that the player has since edited.

        Autoload: recall.
        """
        memory_id = memories.id_of(self._read(), inputs.text(text, "text"))
        return self.perform(deeds.recall_deed(self._read().tables), {"memory": memory_id})

    def get_memories(self) -> list[dict[str, Any]]:
        """Each memory's `id`, `text`, `emotion`, `day` and `shared`, oldest first.

        `original_text` is the text as the game wrote it, before any `edit_memory`.
        """
        return [memory.to_dict() for memory in memories.held(self._read())]

    def is_memory_verbatim(self, id: Whole) -> bool:
        """Whether a model or a player may have worded this memory, so it must not be translated."""
        memory = memories.find(self._read(), inputs.whole(id, "id"))
        return memory is None or memory.is_verbatim

    def edit_memory(self, id: Whole, text: Text) -> bool:
        """Rewords a memory, and returns whether the character holds it."""
        wording = inputs.name(text, "text", inputs.MAX_TEXT)
        memory = memories.find(self._read(), inputs.whole(id, "id"))
        if memory is not None:
            with Transaction(self._registry):
                memories.reword(self._open(), memory, wording)
        return memory is not None

    def forget(self, id: Whole) -> bool:
        """Deletes a memory for good, and returns whether the character held it."""
        memory = memories.find(self._read(), inputs.whole(id, "id"))
        if memory is not None:
            with Transaction(self._registry):
                memories.forget(self._open(), memory)
        return memory is not None

    # A language model

    def get_prompt(self, message: Text = "") -> str:
        """A block for a language model's system prompt: how the character feels and behaves.

        It has at most 12,000 characters. The personality's secrets are in it only while the
        profile's `secrets_gate` is open. Ask for it again before each message, and pass the
        player's `message`: the memories that share uncommon words with it are then shown too.
        """
        from ..language import prompt

        state, is_retired = self._read(), self._link.character.is_retired
        return prompt.write(state, self._registry.translate, message, is_retired)

    def get_evaluation_tool(self) -> dict[str, Any]:
        """The tool with which a model reports its character's feelings.

        It has `name`, `description` and `parameters`, a JSON Schema made from the profile.
        """
        from ..language import tool

        return tool.describe(self._read().tables)

    def apply_evaluation(
        self, arguments: object, shown: Mapping[str, float] | None = None
    ) -> Receipt:
        """Applies the tool's `arguments`, a dictionary or JSON text, and returns the receipt.

        If the model wrote something unusable, nothing changes and nothing is logged: `ok` is false,
        and `error` is worded for the model. `shown` can give the axis values that the prompt had,
        so that new scores do not undo a gift made while the model was thinking.
        """
        return self._evaluate(arguments, shown, PLAY)

    def preview_evaluation(
        self, arguments: object, shown: Mapping[str, float] | None = None
    ) -> Receipt:
        """The receipt that `apply_evaluation` would give. Nothing changes."""
        return self._evaluate(arguments, shown, TRIAL)

    def get_impressions(self) -> dict[str, str]:
        """The `impression`, `recent_events` and `desires` that a model last wrote, if it has."""
        return impressions.texts(self._read())

    def _evaluate(self, arguments: object, shown: object, kind: int) -> Receipt:
        from ..language import evaluation

        witnesses = self._find_witnesses(USUAL)
        judged = evaluation.read(self._read(), arguments, shown)
        if not isinstance(judged, Receipt):
            judged = self._offer(evaluation.as_offer(judged), USUAL, witnesses, kind)
        return with_ids(judged, self._link)
