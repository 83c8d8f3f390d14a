"""The quick start runs this before Pyodide's own modules, to spare them needless work."""

import gc
import sys
import zipimport

_LIBRARY = sys.path[0]
_ZIP_HEADER_BYTES = 30

# Starting makes next to no garbage. `python.js` turns collection on again.
gc.disable()

# It is not in this build, and hashlib would search for it three times.
sys.modules["_hashlib"] = None  # type: ignore[assignment]


def _member(archive: str, entry: tuple[str, int, int, int, int]) -> object:
    """zipimport opens the archive anew for each member. Ours has no extra fields."""
    path, is_compressed, size, _, header = entry[:5]
    if archive != _LIBRARY or is_compressed:
        return _read_member(archive, entry)
    start = header + _ZIP_HEADER_BYTES + len(path.removeprefix(f"{archive}/"))
    return _library[start : start + size]


def _code_once(importer: object, name: str) -> object:
    """zipimport reads and unmarshals a module once for its file's name, and again to run it."""
    if (importer, name) in _just_read:
        return _just_read.pop((importer, name))
    return _just_read.setdefault((importer, name), _read_code(importer, name))


with open(_LIBRARY, "rb") as _file:  # noqa: PTH123
    _library = _file.read()
_just_read: dict[tuple[object, str], object] = {}
_read_code, vars(zipimport)["_get_module_code"] = vars(zipimport)["_get_module_code"], _code_once
_read_member, vars(zipimport)["_get_data"] = vars(zipimport)["_get_data"], _member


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


# The parts of the engine that a round does not need until it ends. This is the one list of them.
# Others import them whole, as in `from mastermind.page.screens import review`: importing a name out
# of one would load it at once.
_LATE_MODULES = (
    "flow.exercises",
    "flow.hints",
    "flow.own_moves",
    "flow.riddle_openings",
    "screens.drill",
    "screens.own",
    "screens.result",
    "screens.review",
    "screens.riddle",
    "screens.riddles",
    "screens.sheet",
    "screens.statistics",
    "screens.verdict",
    "screens.walk",
    "tasks.difficulty",
    "tasks.importing",
    "tasks.jobs",
    "tasks.statistics",
)
for _name in _LATE_MODULES:
    _defer(f"mastermind.page.{_name}")

# Only printing a traceback needs it, and its dataclasses are slow to define.
_defer("_colorize")
# Nobody asks for help on Pyodide's methods, and their signatures are slow to work out.
_defer("_pyodide.docstring", get_cmeth_docstring=lambda method: "")

# Only micropip needs an event loop and the loader of packages.
_defer("asyncio")
_defer("pyodide.webloop", _initialize_event_loop=lambda: None)
_defer(
    "pyodide._package_loader",
    SITE_PACKAGES=object(),
    DSO_DIR=object(),
    init_loaded_packages=lambda: None,
)
