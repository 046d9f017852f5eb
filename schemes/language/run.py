"""One call of a scheme's code, and the few things that it can ask for: a choice, or an entry of a table.

Control leaves the scheme through `Stop`, which `except Exception` cannot catch. A scheme that catches even
that changes nothing, because the ending is recorded first.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from contextvars import ContextVar
from typing import Any, NoReturn, Protocol, TypeVar

from ballpress.schemes.errors import InputError, SchemeError
from ballpress.schemes.graph import Instance
from ballpress.schemes.language.places import calling_place, describe_error
from ballpress.schemes.trial import Failure, Reason

T = TypeVar("T")
COMPRESS, RECONSTRUCT, STATEMENT, DECLARATION = "compress", "reconstruct", "statement", "declaration"
running: ContextVar[Run | None] = ContextVar("running", default=None)


class Stop(BaseException):
    """The run is over."""


class EmptyPick(TypeError):
    """None stands where a vertex is needed. If nothing catches this, the run is stuck."""


class Shared(Protocol):
    """What the two sides of a scheme share on one instance."""

    instance: Instance
    files: Collection[str]  # those that hold the claim's own code

    def look_up(self, table: Any, arguments: tuple[Any, ...]) -> int: ...

    def shared_choice(self, options: Sequence[T]) -> T: ...


def current() -> Run:
    run = running.get()
    if run is None:
        raise RuntimeError("choices and tables work only inside the methods of a running scheme")
    return run


class Run:
    """This one is for preprocessing and declarations, which make no free choice. A subclass makes them."""

    stopped = False  # it ended early
    failure: Failure | None = None
    error: BaseException | None = None  # not the scheme's failure: it is raised again once the call is over

    def __init__(self, shared: Shared, side: str) -> None:
        self.shared = shared
        self.side = side

    def perform(self, call: Callable[..., T], *arguments: Any) -> T | None:
        """Call the scheme's code on this run. The result is None if the run stopped early."""
        token = running.set(self)
        try:
            result = call(*arguments)
        except (InputError, MemoryError):
            raise
        except (Exception, SystemExit, Stop) as error:
            if not self.stopped:
                reason = Reason.STUCK if isinstance(error, EmptyPick) else Reason.RAISED
                self.stopped, self.failure = True, Failure(reason, describe_error(error, self.shared.files))
        finally:
            running.reset(token)
        if self.error is not None:
            raise self.error
        return None if self.stopped else result

    def stop(self, failure: Failure | None = None, error: BaseException | None = None) -> NoReturn:
        if not self.stopped:
            self.stopped, self.failure, self.error = True, failure, error
        raise Stop

    def stuck(self) -> NoReturn:
        place = calling_place(self.shared.files)
        self.stop(Failure(Reason.STUCK, f"{place}: there is nothing to choose from, in `{place.source}`"))

    def choose(self, options: Sequence[T], show: Callable[[T], str] | None = None) -> T:
        """Any of the options. With `show`, the choice is reported even if there is only one."""
        place = calling_place(self.shared.files)
        problem = (
            f"{place}: a free choice is made in preprocessing, in `{place.source}`. "
            "For a choice that both sides share, such as a root, use self.shared_any"
        )
        self.stop(error=SchemeError(problem))


def preprocess(shared: Shared, function: Callable[..., T], *arguments: Any) -> T:
    """Call code that runs once for all samples, and so can make no free choice."""
    outer, run = running.get(), Run(shared, DECLARATION)
    token = running.set(run)
    try:
        return function(*arguments)
    finally:
        running.reset(token)
        if run.error is not None and outer is not None:
            outer.stop(error=run.error)
        if run.error is not None:
            raise run.error
