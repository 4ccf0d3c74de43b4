"""The labs on search, games and learning. Students start, check and show; lecturers grade."""

import argparse
import os
import sys
from pathlib import Path

from gridchase.course import assignment as assignments, classroom, gradescope, viewing
from gridchase.course.marking import mark, seed_for, total_of
from gridchase.course.trial import shown
from gridchase.grading import arguments, report
from gridchase.grading.download import submissions_in
from gridchase.grading.players import UsageError
from gridchase.grading.unpack import portable_name


def start(given: argparse.Namespace) -> int:
    assignment = assignments.load(given.assignment)
    folder: Path = given.folder or Path(assignment.path.parent.name)
    if folder.resolve() == assignment.path.parent.resolve():
        raise UsageError(f"{folder} is the assignment's own folder. Name another after it")
    for name, content in assignment.contents(with_hidden=False).items():
        if (path := folder / name).exists():
            differs = ", though it differs from the assignment's" * (path.read_bytes() != content)
            print(f"{path} is there already, and stays as it is{differs}")
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            print(f"{path} is written")
    print("Read the handout, and run gridchase-lab check in that folder.")
    return 0


def own_assignment(folder: Path) -> assignments.Assignment:
    if not (folder / assignments.FILE_NAME).is_file():
        raise UsageError(f"{folder.absolute()} has no {assignments.FILE_NAME}. Go to the folder "
                         "that gridchase-lab start has made, or name it with --in")
    return assignments.load(folder / assignments.FILE_NAME)


def check(given: argparse.Namespace) -> int:
    assignment, marks = own_assignment(given.folder), []
    questions = list(map(assignment.question, given.questions)) or assignment.questions
    for question in questions:
        marks.append(last := mark(assignment, question, given.work or given.folder, given.seed))
        print(last, flush=True)
        if last.verdict.view and last.verdict.share < 1:
            print(f"    To see it: gridchase-lab show {question.name} --seed {given.seed}")
        print()
    possible = sum(question.points for question in questions)
    print(f"Total: {shown(total_of(marks))} of {shown(possible)}")
    return 0 if all(each.verdict.share == 1 for each in marks) else 1


def show(given: argparse.Namespace) -> int:
    assignment = own_assignment(given.folder)
    question = assignment.question(given.question)
    result = mark(assignment, question, given.work or given.folder, given.seed)
    print(result, flush=True)
    if not (view := result.verdict.view):
        print("There is no board to show for this.")
        return 1
    if given.save or not viewing.open_in_window(view):
        path = given.save or Path(portable_name(f"lab-{question.name}.png"))
        viewing.save(view, path)
        print(f"It is saved as {path}" + ", since the game's window could not be opened"
              * (not given.save))
    return 0


def grade(given: argparse.Namespace) -> int:
    assignment = assignments.load(given.assignment)
    with submissions_in(given.download, given.out) as (submissions, skipped):
        report.tell_of_skipped(skipped)
        if not submissions:
            raise UsageError(f"{given.download} holds no student's work")
        if given.dry_run:
            print(report.aligned(classroom.listing(assignment, submissions)))
            return 0
        rows = classroom.grade(assignment, submissions, given.out, given.jobs)
    print(report.aligned([[*row[:5], row[-1]] for row in rows]))
    print(f"marks.csv and the feedback are in {given.out}", file=sys.stderr)
    return 0


def pack(given: argparse.Namespace) -> int:
    if given.out.suffix.lower() != ".zip":
        raise UsageError(f"--out must end in .zip, and {given.out} does not")
    given.out.write_bytes(gradescope.autograder(assignments.load(given.assignment), given.wheel))
    print(f"Upload {given.out} to Gradescope as the autograder.")
    return 0


def add_students_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--in", dest="folder", type=Path, default=Path(), metavar="FOLDER",
                        help="that has the assignment; the current one by default")
    parser.add_argument("--work", type=Path, metavar="FILE",
                        help="your file or folder, if it is not beside the assignment")
    parser.add_argument("--seed", type=arguments.seed_number, default=seed_for(Path.home().name),
                        metavar="N", help="decides the boards; yours is %(default)s")


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser("gridchase-lab", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    named = f"{', '.join(assignments.lab_names())}, or a folder with {assignments.FILE_NAME}"

    command = commands.add_parser("start", help="write a handout and starter files into a folder")
    command.add_argument("assignment", help=named)
    command.add_argument("folder", type=Path, nargs="?", help="called as the lab is, by default")
    command.set_defaults(run=start)

    command = commands.add_parser("check", help="mark your work; full marks give exit status 0")
    command.add_argument("questions", nargs="*", metavar="QUESTION", help="all by default")
    add_students_options(command)
    command.set_defaults(run=check)

    command = commands.add_parser("show", help="open what your code did in the game's window")
    command.add_argument("question")
    command.add_argument("--save", type=Path, metavar="FILE",
                         help="write a .png, or a .search or .chase for the window, instead")
    add_students_options(command)
    command.set_defaults(run=show)

    command = commands.add_parser("grade", help="mark a class; this is no sandbox")
    command.add_argument("assignment", help=named)
    command.add_argument("download", type=Path, help="a folder or a zip, as from Moodle or Canvas")
    command.add_argument("--out", type=Path, default="marks", metavar="FOLDER",
                         help="%(default)s by default")
    command.add_argument("--jobs", type=arguments.whole_number(1, 256), default=os.cpu_count(),
                         metavar="N", help="students at a time; %(default)s by default")
    command.add_argument("--dry-run", action="store_true", help="only list what would be marked")
    command.set_defaults(run=grade)

    command = commands.add_parser("gradescope", help="make an autograder for Gradescope")
    command.add_argument("assignment", help=named)
    command.add_argument("wheel", type=Path, help="the kit's wheel for Linux")
    command.add_argument("--out", type=Path, default="autograder.zip", metavar="FILE",
                         help="%(default)s by default")
    command.set_defaults(run=pack)
    return parser.parse_args()


def main() -> int:
    given = parse()
    return int(given.run(given))


def command() -> None:
    arguments.run_command("gridchase-lab", main)


if __name__ == "__main__":
    command()
