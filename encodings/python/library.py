"""Parts of Python's own library, written in Python so that the interpreter can read them.

None of this is ever called directly.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable, Iterator
from typing import Any

NOTHING = object()


def any_(items: Iterable[Any]) -> bool:
    for item in items:  # noqa: SIM110
        if item:
            return True
    return False


def all_(items: Iterable[Any]) -> bool:
    for item in items:  # noqa: SIM110
        if not item:
            return False
    return True


def first(items: Iterable[Any], *default: Any) -> Any:
    for item in items:
        return item
    if not default:
        raise StopIteration
    return default[0]


def extreme(items: Iterable[Any], key: Any, better: Callable[[Any, Any], bool], *default: Any) -> Any:
    found = best(((item if key is None else key(item), item) for item in items), better)
    if found is None and not default:
        raise ValueError("min() or max() of nothing")
    return default[0] if found is None else found[1]


def same(a: Any, b: Any) -> bool:
    """As containers compare their items. The interpreter has a model of it."""
    return a is b or bool(a == b)


def best(pairs: Iterable[Any], better: Callable[[Any, Any], bool]) -> Any:
    """Of pairs of a key and a value, the first whose key no other beats."""
    found: Any = None
    for pair in pairs:
        if found is None or better(pair[0], found[0]):
            found = pair
    return found


def compare_series(op: Callable[[Any, Any], bool], a: Any, b: Any) -> bool:
    for x, y in zip(a, b):
        if not same(x, y):
            return op is operator.ne or (op is not operator.eq and op(x, y))
    return op(len(a), len(b))


def most_common(counter: Any, number: int | None) -> list[Any]:
    ranking = sorted(counter.items(), key=lambda pair: pair[1], reverse=True)
    return ranking if number is None else ranking[: max(number, 0)]


def count_into(counter: Any, items: Iterable[Any]) -> None:
    for item in items:
        counter[item] += 1


def enumerate_(iterable: Iterable[Any], start: int = 0) -> Iterator[Any]:
    return _numbered(started(iterable), int(operator.index(start)))


def started(iterable: Iterable[Any]) -> Iterable[Any]:
    """Python takes an iterator at once, though its items only later. The interpreter has a model of it."""
    return iter(iterable)


def _numbered(iterable: Iterable[Any], start: int) -> Iterator[Any]:
    for item in iterable:
        yield start, item
        start += 1


def zip_(leading: Iterable[Any] = (), /, *others: Iterable[Any], strict: bool = False) -> Iterator[Any]:
    return _zipped(started(leading), [iter(other) for other in others], strict)


def _zipped(leading: Iterable[Any], iterators: list[Iterator[Any]], strict: bool) -> Iterator[Any]:
    for item in leading:
        row = [item]
        for iterator in iterators:
            row.append(next(iterator, NOTHING))
            if row[-1] is NOTHING and strict:
                raise ValueError("zip() has arguments of different lengths")
            if row[-1] is NOTHING:
                return
        yield tuple(row)
    if strict and any(next(iterator, NOTHING) is not NOTHING for iterator in iterators):
        raise ValueError("zip() has arguments of different lengths")


def map_(function: Callable[..., Any], items: Iterable[Any], /, *more: Iterable[Any]) -> Iterator[Any]:
    return starmap(function, zip(items, *more)) if more else (function(item) for item in items)


def starmap(function: Callable[..., Any], rows: Iterable[Any], /) -> Iterator[Any]:
    return (function(*row) for row in rows)


def filter_(test: Callable[[Any], Any] | None, items: Iterable[Any], /) -> Iterator[Any]:
    return (item for item in items if (item if test is None else test(item)))


def filterfalse(test: Callable[[Any], Any] | None, items: Iterable[Any], /) -> Iterator[Any]:
    return (item for item in items if not (item if test is None else test(item)))


def chain(*iterables: Iterable[Any]) -> Iterator[Any]:
    return chain_from(iterables)


def chain_from(iterables: Iterable[Iterable[Any]], /) -> Iterator[Any]:
    return (item for iterable in iterables for item in iterable)


def product(*iterables: Iterable[Any], repeat: int = 1) -> Iterator[Any]:
    if repeat < 0:
        raise ValueError("repeat must not be negative")
    rows: Iterator[Any] = (row for row in [()])
    for pool in [tuple(iterable) for iterable in iterables if repeat] * repeat:
        rows = _extended(rows, pool)
    return rows


def _extended(rows: Iterable[Any], pool: Iterable[Any]) -> Iterator[Any]:
    return ((*row, item) for row in rows for item in pool)


def takewhile(test: Callable[[Any], Any], items: Iterable[Any], /) -> Iterator[Any]:
    return _taken(test, started(items))


def _taken(test: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        if not test(item):
            return
        yield item


def dropwhile(test: Callable[[Any], Any], items: Iterable[Any], /) -> Iterator[Any]:
    return _not_dropped(test, started(items))


def _not_dropped(test: Callable[[Any], Any], items: Iterable[Any]) -> Iterator[Any]:
    dropping = True
    for item in items:
        dropping = dropping and bool(test(item))
        if not dropping:
            yield item


def islice(items: Iterable[Any], /, *bounds: Any) -> Iterator[Any]:
    if any(bound is not None and not hasattr(type(bound), "__index__") for bound in bounds):
        raise ValueError("the bounds of islice() must be whole numbers")
    part = slice(*bounds)
    start, stop, step = part.start or 0, part.stop, 1 if part.step is None else part.step
    if start < 0 or step < 1 or (stop is not None and stop < 0):
        raise ValueError("the bounds of islice() must not be negative")
    return _islice(started(items), start, stop, step)


def _islice(items: Iterable[Any], start: int, stop: int | None, step: int) -> Iterator[Any]:
    if stop is not None and max(start, stop) == 0:
        return
    for position, item in enumerate(items):
        if position >= start and (position - start) % step == 0:
            yield item
        if stop is not None and position + 1 >= max(start, stop):
            return


def pairwise(items: Iterable[Any], /) -> Iterator[Any]:
    return _pairs(started(items))


def _pairs(items: Iterable[Any]) -> Iterator[Any]:
    previous = NOTHING
    for item in items:
        if previous is not NOTHING:
            yield previous, item
        previous = item


def accumulate(iterable: Iterable[Any], func: Any = None, *, initial: Any = None) -> Iterator[Any]:
    return _totals(started(iterable), operator.add if func is None else func, initial)


def _totals(iterable: Iterable[Any], function: Callable[[Any, Any], Any], initial: Any) -> Iterator[Any]:
    total = NOTHING if initial is None else initial
    if initial is not None:
        yield total
    for item in iterable:
        total = item if total is NOTHING else function(total, item)
        yield total


def count(start: Any = 0, step: Any = 1) -> Iterator[Any]:
    return _counted(start + 0, step + 0)


def _counted(start: Any, step: Any) -> Iterator[Any]:
    while True:
        yield start
        start += step


def reduce(function: Callable[[Any, Any], Any], items: Iterable[Any], total: Any = NOTHING, /) -> Any:
    for item in items:
        total = item if total is NOTHING else function(total, item)
    if total is NOTHING:
        raise TypeError("reduce() of nothing")
    return total


def from_keys(keys: Iterable[Any], value: Any = None, /) -> dict[Any, Any]:
    return {key: value for key in keys}  # noqa: C420


def attribute_or(owner: Any, name: str, default: Any) -> Any:
    try:
        return getattr(owner, name)
    except AttributeError:
        return default


def has_attribute(owner: Any, name: str) -> bool:
    return attribute_or(owner, name, NOTHING) is not NOTHING


def cache(function: Callable[..., Any], /) -> Callable[..., Any]:
    results: dict[Any, Any] = {}

    def cached(*arguments: Any) -> Any:
        is_short = len(arguments) == 1 and type(arguments[0]) in (int, str)
        key = arguments[0] if is_short else arguments
        if key not in results:
            results[key] = function(*arguments)
        return results[key]

    return cached
