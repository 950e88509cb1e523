"""The methods for a character played by a language model."""

from typing import Any

from gdbind import method
from relationship_meter.nodes.meter.view import View
from relationship_meter.nodes.refusals import refused_receipt

_Data = dict[str, object]


class MeterLanguage(View):
    @method
    def get_prompt(self) -> str:
        """A block for a language model's system prompt: how the character feels and behaves.

        It has at most 12,000 characters. The personality's secrets are in it only while the
        profile's `secrets_gate` is open. Ask for it again before each message.
        """
        return self._use().get_prompt()

    @method
    def get_evaluation_tool(self) -> _Data:
        """The tool with which a model reports its character's feelings.

        It has `name`, `description` and `parameters`, a JSON Schema made from the profile.
        """
        return self._use().get_evaluation_tool()

    @method(fallback=refused_receipt)
    def apply_evaluation(self, arguments: object, shown: dict[str, Any] | None = None) -> _Data:
        """Applies the tool's `arguments`, a Dictionary or JSON text, and returns the receipt.

        If the model wrote something unusable, nothing changes and nothing is logged: `ok` is false,
        and `error` is worded for the model. `shown` can give the axis values that the prompt had,
        so that new scores do not undo a gift made while the model was thinking.
        """
        return self._use().apply_evaluation(arguments, shown).to_dict()

    @method(fallback=refused_receipt)
    def preview_evaluation(self, arguments: object, shown: dict[str, Any] | None = None) -> _Data:
        """The receipt that `apply_evaluation` would give. Nothing changes."""
        return self._use().preview_evaluation(arguments, shown).to_dict()

    @method
    def get_impressions(self) -> _Data:
        """The `impression`, `recent_events` and `desires` that a model last wrote, if it has."""
        return {**self._use().get_impressions()}
