"""The `ballpress` command: finds the subcommand, and turns every way of ending into its exit code."""

import gc
import importlib
import os
import signal
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

import click

from ballpress.encodings.solver import Undecided
from ballpress.schemes.errors import InputError
from ballpress.verifier import exits, streams
from ballpress.verifier.cli import COMMANDS
from ballpress.verifier.names import suggestion
from ballpress.verifier.version import __version__

GC_THRESHOLD = 50_000  # by default Python looks for cycles every 700 objects, and the engine makes millions


class _Commands(click.Group):
    """Imports a command only when it is asked for."""

    def list_commands(self, context: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, context: click.Context, name: str) -> click.Command | None:
        if name in COMMANDS:
            return importlib.import_module(COMMANDS[name]).command
        if context.resilient_parsing or name.startswith("-"):
            return None
        context.fail(f"there is no command {name!r}{suggestion(name, COMMANDS)}")

    def invoke(self, context: click.Context) -> Any:
        """Left to click, an interrupt would exit with 1, which means "refuted"."""
        try:
            return super().invoke(context)
        except KeyboardInterrupt as interrupt:
            click.echo(f"\nballpress: {str(interrupt) or 'interrupted'}", err=True)
            return exits.INTERRUPTED


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, prog_name="ballpress")
def cli() -> None:
    """Check sample compression schemes, above all for balls in graphs.

    \b
    Examples:
      ballpress certify interval --up-to 8
      ballpress certify interval-printed --up-to 7 --draw counterexample.svg
      ballpress new mine.py && ballpress certify mine.py --up-to 8
      geng -c 7 | ballpress certify hyperbolic --graphs -

    \b
    Exit codes:
      0 certified, 1 refuted, 2 bad input, 3 inconclusive, 4 a fault of ballpress, 130 interrupted
    """


def execute(arguments: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit code."""
    try:
        return cli.main(arguments, prog_name="ballpress", standalone_mode=False) or exits.OK
    except click.ClickException as error:
        error.show()
        return exits.BAD_INPUT
    except InputError as error:
        click.echo(f"ballpress: error: {error}", err=True)
        return exits.BAD_INPUT
    except Undecided as error:
        click.echo(f"ballpress: inconclusive: {error}", err=True)
        return exits.INCONCLUSIVE
    except (KeyboardInterrupt, click.Abort):
        return exits.INTERRUPTED
    except Exception:
        import traceback

        traceback.print_exc()
        click.echo("ballpress: this is a fault of ballpress itself, and no verdict", err=True)
        return exits.FAULT


def main() -> NoReturn:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its threads only spin; workers are processes
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # if it is ignored, no child has an exit status
    streams.occupy_closed_descriptors()
    encoding = getattr(sys.stdout, "encoding", None)
    sys.stdin = sys.stdin or open(0, closefd=False)  # noqa: SIM115
    sys.stdout, sys.stderr = streams.standard_output(encoding), streams.standard_error(encoding)
    gc.set_threshold(GC_THRESHOLD)
    try:
        status = execute()
        sys.stdout.flush()
    except streams.OutputLost as lost:
        status = exits.BROKEN_PIPE
        if not isinstance(lost.__cause__, BrokenPipeError):
            click.echo(f"ballpress: error: cannot write the output: {lost.__cause__}", err=True)
            status = exits.BAD_INPUT
    gc.freeze()  # or the interpreter's last collection would walk every module
    sys.exit(status)
