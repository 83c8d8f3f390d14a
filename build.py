"""Build, serve, test or measure the game. Each command sets up what it needs in the checkout."""

import argparse
import io
import sys

if sys.version_info[:2] < (3, 11):  # noqa: UP036
    sys.exit("Python 3.11 or newer is needed; this is " + sys.version.split()[0] + ".")

from web.bundle import site
from web.bundle.cut import cut_wasm
from web.bundle.tools import DIST, BuildError, require_node
from web.tools import checks, dev, serve, testing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plain", action="store_true", help="build without the quick start")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="without one, build")
    server = commands.add_parser("serve", help="build, then serve on this machine")
    follower = commands.add_parser("dev", help="serve, and follow changes to the source")
    for command in (server, follower):
        command.add_argument("--port", type=serve.port, help="default: 8000, or any free one")
    commands.add_parser("check", help="linters, type checkers and import rules")
    commands.add_parser("fmt", help="format the Python, JS and CSS")
    texts = commands.add_parser("texts", help="bring the translations up to the English catalog")
    texts.add_argument("locales", nargs="*", metavar="LOCALE", help="begin these, such as nl")
    test = commands.add_parser("test", help="check, then the unit and browser tests")
    test.add_argument(
        "--quick", action="store_true", help="no test that needs a browser or a build"
    )
    test.add_argument("paths", nargs="*", metavar="PATH", help="only these tests, and no check")
    bench = commands.add_parser("bench", help="print each benchmark beside its baseline")
    bench.add_argument("names", nargs="*", metavar="NAME", help="only these benchmarks")
    commands.add_parser("browsers", help="play a round in Firefox and in WebKit")
    commands.add_parser("upgrade", help="move a player from the latest release to this one")
    commands.add_parser("book", help="search for the coach's opening book again (slow)")
    commands.add_parser("riddles", help="fill the table of riddles again (slow)")
    commands.add_parser("profile", help="find again which of the interpreter the game runs")
    commands.add_parser("pictures", help="redraw the README's picture and the app icons")
    arguments = parser.parse_args()

    if arguments.command == "book":
        from web.tools.coach.book import write_book

        write_book()
        return
    if arguments.command == "riddles":
        from web.tools.coach.riddles import write_collection

        write_collection()
        return
    require_node()
    # This avoids `match`, so that an old Python can parse the file and report that it is too old.
    if arguments.command == "check":
        checks.check()
    elif arguments.command == "fmt":
        checks.format_sources()
    elif arguments.command == "texts":
        checks.update_catalogs(arguments.locales)
    elif arguments.command == "dev":
        dev.develop(arguments.port)
    elif arguments.command == "test":
        testing.run_tests(
            [testing.test_path(path) for path in arguments.paths], is_quick=arguments.quick
        )
    elif arguments.command == "upgrade":
        testing.run_tests(["tests/upgrade/from_latest_release.py"])
    elif arguments.command == "profile":
        testing.in_test_environment("profile the interpreter", "web.tools.profile")
    else:
        site.build(DIST, None if arguments.plain else cut_wasm)
        use_site(arguments)


def use_site(arguments: argparse.Namespace) -> None:
    """Runs the commands that need the built site, once it has been built."""
    if arguments.command == "serve":
        serve.serve(DIST, arguments.port)
    elif arguments.command == "bench":
        testing.in_test_environment("run the benchmarks", "tests.bench", *arguments.names)
    elif arguments.command == "browsers":
        testing.in_test_environment("play in the other browsers", "tests.other_browsers")
    elif arguments.command == "pictures":
        testing.in_test_environment("draw the icons", "web.tools.icons")
        testing.in_test_environment("draw the README's picture", "tests.support.pictures")


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A path may hold characters that the output's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        main()
    except (BuildError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
