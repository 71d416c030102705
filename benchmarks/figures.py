"""Takes figures, and prints each as a row beside its target."""

from statistics import median

REPEATS = 3


def row(work, measured, target, is_met):
    print(f"| {work} | {measured} | {target} | {'met' if is_met else 'MISSED'} |", flush=True)


def ratio(work, seconds, base, most):
    row(work, f"{seconds / base:.2f} × ({seconds:.3f} s / {base:.3f} s)", f"{most} ×", seconds <= most * base)


def medians(*measures, repeats=REPEATS):
    """Taken in turn, so that a slow moment of the machine weighs on both sides of a ratio."""
    samples = [[measure().seconds for measure in measures] for _ in range(repeats)]
    return [median(column) for column in zip(*samples, strict=True)]
