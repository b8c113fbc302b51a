"""Times icepool on the problems of OddsProblems.java, and prints the lines that OddsTimes reads."""

import functools
import gc
import hashlib
import math
import statistics
import subprocess
import sys
import time
from fractions import Fraction
from pathlib import Path

from icepool import Deck, Die, mean_time_to_absorb, tupleize
from icepool.evaluator.multiset_evaluator_base import MultisetEvaluatorBase

PROBLEMS = """sum-100 keep-50 forecast-24 rounds-16 rounds-24 guns-48 guns-200 gunsByRepeat-48
gunsByRepeat-200 open-12 open-48 sorted-40 sorted-400 assault-6 assault-30 fleets-3 fleets-10
chase-4 chase-40 matching-9 matching-40 opposed-5 opposed-12 chits-7 chits-24""".split()
PROCESSES = 3
WARM_CALLS = 2


def die(sides):
    return Die(range(1, sides + 1))


def broadsides():
    first_hits, second_hits = Die({0: 2, 1: 1}), Die({0: 1, 1: 1})

    def next_round(first, second):
        if first == 0 or second == 0:
            return first, second
        left = first - second @ second_hits, second - first @ first_hits
        return tupleize(*(ships.clip(0, None) for ships in left))

    return next_round


def lead(sides):
    return sides.map(lambda first, second: first - second, star=True)


def pairs_won(mine, theirs):
    other = die(6).pool(theirs)
    return die(6).pool(mine).sort_pair(">", other.highest(mine) if theirs > mine else other).size()


def assault(n):
    won = functools.cache(pairs_won)

    def next_round(first, second):
        if first == 0 or second == 0:
            return first, second
        mine, theirs = min(3, first), min(2, second)
        return won(mine, theirs).map(lambda w: (first - min(mine, theirs) + w, second - w))

    return [lead(Die([(n, n - 1)]).map(next_round, star=True, repeat="inf"))]


def fleets(n):
    start, next_round = Die([(n, n - 1)]), broadsides()
    ends = start.map(next_round, star=True, repeat="inf")
    return [lead(ends), mean_time_to_absorb(next_round, start, star=True)]


def chase(n):
    def turn(at):
        return at if at in (0, n) else Die({at + 1: 2, at: 1, at - 1: 3})

    return [Die([n // 2]).map(turn, repeat="inf"), mean_time_to_absorb(turn, n // 2)]


def voyage():
    """Returns a turn's move under G8, G11 and G12, on the chart in Voyage.java."""
    source = Path(__file__).parents[1] / "java/dev/seafog/examples/speed/Voyage.java"
    rows = source.read_text(encoding="utf-8").split('"""')[1].split()
    sea = {(c, r) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "."}
    target = (22, 1)

    def around(c, r):
        up = r - 1 + c % 2
        return [(c, r - 1), (c + 1, up), (c + 1, up + 1), (c, r + 1), (c - 1, up + 1), (c - 1, up)]

    def crow(c, r):
        return 3 * (c - target[0]) ** 2 + (2 * (r - target[1]) + c % 2 - target[0] % 2) ** 2

    steps = {at: around(*at) for at in sea}
    distance, queue = {target: 0}, [target]
    for at in queue:
        for step in steps[at]:
            if step in sea and step not in distance:
                distance[step] = distance[at] + 1
                queue.append(step)
    desired = {
        at: min(range(6), key=lambda h: (distance.get(steps[at][h], math.inf), crow(*steps[at][h])))
        for at in distance
    }
    name = {(c, r): f"{chr(ord('A') + c)}{r + 1}" for c, r in sea}
    named = {text: at for at, text in name.items()}

    def end(start, sixths, zones):
        at = start
        for _ in range(zones):
            if sixths == 0 and at == target:
                break
            at = steps[at][desired[at] if sixths == 0 else (desired[start] + sixths) % 6]
            if at not in sea or (at == target and sixths in (1, 5)):
                return None
        return name[at]

    def move(at, zones):
        ways = [(end(at, sixths, zones), w) for sixths, w in enumerate([7, 4, 2, 1, 2, 4])]
        return Die([to for to, _ in ways if to], times=[w for to, w in ways if to])

    def turn(text):
        at = named[text]
        return text if at == target else Die([move(at, 2), move(at, 1), text], times=[5, 4, 1])

    return turn


def problem(name):
    """Sets a problem up, and returns what works out its answers afresh."""
    kind, size = name.split("-")
    n = int(size)
    turn = voyage() if kind == "forecast" else None

    def guns():
        return [n @ Die([0, die(6)], times=[2, 1])]

    return {
        "sum": lambda: [n @ die(6)],
        "keep": lambda: [die(10).highest(n, 10)],
        "forecast": lambda: [Die(["A1"]).map(turn, repeat=n)],
        "rounds": lambda: [lead(Die([(n, n - 2)]).map(broadsides(), star=True, repeat=6))],
        "guns": guns,
        "gunsByRepeat": guns,
        "open": lambda: [n @ die(6).explode(depth=3)],
        "sorted": lambda: [n @ pairs_won(3, 2).simplify()],
        "assault": lambda: assault(n),
        "fleets": lambda: fleets(n),
        "chase": lambda: chase(n),
        "matching": lambda: [die(8).pool(n).largest_count()],
        "opposed": lambda: [pairs_won(n, n)],
        "chits": lambda: [Deck(range(9), times=(n + 1) // 2).deal(n).sum()],
    }[kind]


def forget():
    """Clears the evaluations that icepool remembers, so that a warm call does the work again."""
    for thing in gc.get_objects():
        if MultisetEvaluatorBase in type(thing).__mro__ and hasattr(thing, "_cache"):
            thing._cache.clear()


def digest(answers):
    lines = []
    for answer in answers:
        if isinstance(answer, Die):
            chances = [(o, Fraction(q, answer.denominator())) for o, q in answer.items() if q]
        else:
            chances = [("mean", answer)]
        lines += [f"{o}\t{f.numerator}/{f.denominator}\n" for o, f in chances]
    return hashlib.sha256("".join(sorted(lines)).encode()).hexdigest()


def time_one(name):
    work, times = problem(name), []
    for _ in range(1 + WARM_CALLS):
        start = time.process_time()
        answers = work()
        times.append(1000 * (time.process_time() - start))
        forget()
    print(digest(answers), *times)


def time_all():
    for name in PROBLEMS:
        command = [sys.executable, __file__, name]
        runs = [subprocess.check_output(command, text=True).split() for _ in range(PROCESSES)]
        warm = statistics.median(float(ms) for run in runs for ms in run[2:])
        first = statistics.median(float(run[1]) for run in runs)
        print(name, f"{warm:.3f}", f"{first:.3f}", runs[0][0], sep="\t", flush=True)


if __name__ == "__main__":
    time_one(sys.argv[1]) if len(sys.argv) > 1 else time_all()
