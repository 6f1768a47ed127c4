"""The one door through which the browser calls Python."""

import importlib
import traceback
from collections.abc import Callable

from course_core.runtime.events import listening
from course_core.runtime.transport import decode, encode


def dispatch(target: str, arguments: str, send: Callable[[str], object]) -> str:
    """Call `module:function` with JSON keyword arguments, sending its events as JSON while it runs.

    The answer is `{"value": …}` or `{"error": {"type", "message", "traceback"}}`.
    """
    try:
        module, _, name = target.partition(":")
        function = getattr(importlib.import_module(module), name)
        with listening(lambda event: send(encode(event))):
            return encode({"value": function(**decode(arguments))})
    except BaseException as error:  # a SystemExit that got through would end the interpreter
        details = {"type": type(error).__name__, "message": str(error), "traceback": traceback.format_exc()}
        return encode({"error": details})
