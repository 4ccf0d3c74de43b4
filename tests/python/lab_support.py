import tempfile
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from unittest import mock

from gridchase import native
from gridchase.course import assignment, worker

SOLUTIONS = Path(__file__).with_name("solutions") / "labs"


def source_of(lab, answer):
    source = (SOLUTIONS / f"{lab}.py").read_text(encoding="utf-8")
    for edit in answer.edits:
        if isinstance(edit, str):
            source += f"\n{edit}\n"
        else:
            assert edit[0] in source, edit[0]
            source = source.replace(*edit)
    return source


def verdict_on(lab, answer, seed, share_of_boards=1):
    """In this process, which is much quicker than one for each answer."""
    whole = assignment.load(assignment.LABS / lab)
    question = whole.question(answer.question)
    if not question.thresholds:
        question = replace(question, boards=max(3, int(question.boards * share_of_boards)))
    with tempfile.TemporaryDirectory() as folder, mock.patch.multiple(
            native, start=native.start, distances=native.distances), redirect_stdout(None):
        path = Path(folder, "answer.py")
        path.write_text(source_of(lab, answer), encoding="utf-8")
        return worker.outcome_of(worker.Job(question, whole.seed_of(question, seed),
                                            dict.fromkeys(question.defines, path),
                                            Path(folder, "verdict")))
