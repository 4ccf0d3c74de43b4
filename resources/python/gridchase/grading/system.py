"""The parts of grading that differ between systems. Both modules have the same names."""

import sys

if sys.platform == "win32":
    from gridchase.grading.system_windows import MOST_JOBS, RUN_NAMES, Child, link, lock, may_run
else:
    from gridchase.grading.system_unix import MOST_JOBS, RUN_NAMES, Child, link, lock, may_run

__all__ = ["MOST_JOBS", "RUN_NAMES", "Child", "link", "lock", "may_run"]
