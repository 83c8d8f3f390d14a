"""The quick start runs this before Pyodide's own modules, to spare them needless work."""

import gc
import sys

# Starting makes next to no garbage. `python.js` turns collection on again.
gc.disable()


def _defer(name: str, **known: object) -> None:
    """The module is imported only when something other than `known` is asked of it."""

    def attribute(wanted: str) -> object:
        if wanted == "__path__" and known:  # Each `from name import …` asks.
            raise AttributeError(wanted)
        if sys.modules[name] is stand_in:
            del sys.modules[name]
        return getattr(__import__(name, fromlist=["_"]), wanted)

    stand_in = sys.modules[name] = type(sys)(name)
    vars(stand_in).update(known, __getattr__=attribute)


# Only printing a traceback needs it, and its dataclasses are slow to define.
_defer("_colorize")

# Only micropip needs an event loop and the loader of packages.
_defer("asyncio")
_defer("pyodide.webloop", _initialize_event_loop=lambda: None)
_defer(
    "pyodide._package_loader",
    SITE_PACKAGES=object(),
    DSO_DIR=object(),
    init_loaded_packages=lambda: None,
)
