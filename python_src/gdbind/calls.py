"""One method as the engine sees it. The bridge comes here only off its fast path."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from gdbind._native import log_error
from gdbind.types import VOID, GodotType, Info, godot_type

if TYPE_CHECKING:
    from gdbind.objects import Bound

# What a failed call returns, from its error. Without one it returns its type's empty value.
Fallback = Callable[[Any, BaseException], object]


class Method:
    checks_own_arguments = False
    # Where the bridge remembers a steady getter's result; -1 for any other method.
    steady_slot = -1

    def __init__(
        self,
        name: str,
        function: Callable[..., object],
        arguments: dict[str, GodotType],
        result: GodotType,
        *,
        defaults: tuple[object, ...] = (),
        main_thread_only: bool = False,
        fallback: Fallback | None = None,
    ) -> None:
        self.name = name
        self.function = function
        self.arguments = arguments
        self.result = result
        self.defaults = defaults
        self.main_thread_only = main_thread_only
        self.fallback = fallback

    @classmethod
    def read(
        cls,
        name: str,
        function: Any,
        *,
        main_thread_only: bool = False,
        fallback: Fallback | None = None,
    ) -> "Method":
        """From a function's annotations. Not by `inspect`, which takes long to import."""
        code, annotations = function.__code__, function.__annotations__
        names = code.co_varnames[1 : code.co_argcount]
        missing = [each for each in (*names, "return") if each not in annotations]
        if missing:
            raise TypeError(f"{function.__qualname__} needs an annotation for {missing[0]}")
        return cls(
            name,
            function,
            {each: godot_type(annotations[each]) for each in names},
            godot_type(annotations["return"]).as_result(),
            defaults=function.__defaults__ or (),
            main_thread_only=main_thread_only,
            fallback=fallback,
        )

    def signature(self) -> tuple[Info, ...]:
        arguments = (wanted.info(name) for name, wanted in self.arguments.items())
        return (self.result.info(self.name), *arguments)

    def layout(self) -> tuple[object, ...]:
        """What method_new, in the bridge, reads."""
        return (
            self.function,
            bytes(wanted.variant_type for wanted in self.arguments.values()),
            len(self.arguments) - len(self.defaults),
            self.result.variant_type,
            self.result is not VOID,
            self.result.is_reference,
            self.main_thread_only,
            self.steady_slot,
        )

    def __call__(self, instance: "Bound", *values: object) -> object:
        """Calls with arguments that did not arrive as their declared types."""
        if self.checks_own_arguments:
            return self.function(instance, *values)
        given = zip(self.arguments.items(), values, strict=False)
        return self.function(
            instance, *(wanted.convert(name, each) for (name, wanted), each in given)
        )

    def recover(self, instance: "Bound", error: BaseException) -> object:
        """Logs one error for a call that raised, and gives the call's result."""
        reason = instance._explain_refusal(error)
        if reason is None:
            import traceback

            reason = "a fault in Python.\n" + "".join(traceback.format_exception(error)).rstrip()
        log_error(f"{instance._label()}: {self.name}: {reason}")
        return self.fallback(instance, error) if self.fallback else None
