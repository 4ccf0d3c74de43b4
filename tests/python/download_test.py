import os
import stat
import unittest
import zipfile
from pathlib import Path
from unittest import mock

from support import RIGHT, InFolder, zipped

from gridchase.grading import download
from gridchase.grading.download import file_defining, submission_at, submissions_in
from gridchase.grading.players import UsageError
from gridchase.grading.unpack import Allowance, BadZip, unpack

FLAGS_IN_DIRECTORY, SIZE_IN_DIRECTORY = 8, 24


def patched(archive, offset, value):
    """With other bytes in the directory's first record."""
    start = archive.index(b"PK\x01\x02") + offset
    return archive[:start] + value + archive[start + len(value):]


def names_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*")
                  if path.is_file())


class DownloadTest(InFolder):
    def read(self, path):
        submissions, self.skipped = self.enter(submissions_in(path))
        return {submission.label: submission for submission in submissions}

    def files_by_student(self, files):
        """The same from a folder, a zip, a zipped folder and a folder that holds the zip."""
        folder = self.lay_out(files)
        wrapped = {f"week 1/{name}": text for name, text in files.items()}
        zips = self.lay_out({"a.zip": zipped(files), "b.ZIP": zipped(wrapped),
                             "c/a.zip": zipped(files)}, "zips")
        found = [{label: names_in(each.path) for label, each in self.read(path).items()}
                 for path in [folder, *zips.iterdir()]]
        self.assertEqual(found[1:], found[:1] * 3)
        self.assertEqual(names_in(folder), sorted(files))
        return found[0]

    def test_moodle(self):
        self.assertEqual(self.files_by_student({
            "Ann Lee_1_assignsubmission_file/cat (1).py": RIGHT,
            "Ann Lee_1_assignsubmission_file/helper.py": "",
            "Ann Lee_1_assignsubmission_onlinetext/onlinetext.html": "Sorry",
            "Ann Lee_2_assignsubmission_file_/lab/week/cat.py": RIGHT,
            "王伟_3_assignsubmission_file_cat.py": RIGHT,
            "王伟_3_assignsubmission_file_my_helper.py": "",
            "Default group_assignsubmission_file/a.zip": zipped({
                "b.zip": zipped({"lab/cat.py": RIGHT, "__MACOSX/lab/._cat.py": "", ".DS_Store": "",
                                 "lab/venv/lib/six.py": ""})}),
            "index.html": "", "Thumbs.db": "",
        }), {"Ann Lee 1": ["cat.py", "helper.py"], "Ann Lee 2": ["cat.py"],
             "王伟 3": ["cat.py", "my_helper.py"], "Default group": ["cat.py"]})
        self.assertEqual([(path.name, reason) for path, reason in self.skipped],
                         [("index.html", "it is no program")])

    def test_canvas(self):
        self.assertEqual(self.files_by_student({
            "leeann_LATE_1_901_cat-1.py": "open('maze-2.txt')",
            "leeann_LATE_1_902_helper (2)-3.PY": "",
            "leeann_LATE_1_903_maze-2.txt": "",
            "leeann_2_904_try-1.py": "", "leeann_2_905_try-2.py": "",
            "de_la_cruzzoë_3_906_lab_1_100_a-0a1b2c3d-0a1b-0a1b-0a1b-0a1b2c3d4e5f.py": "",
            "LATE_anon_x7Yz2_907_lab-1.zip": zipped({"lab\\": "", "lab\\cat.py": RIGHT}),
        }), {"leeann 1": ["cat.py", "helper.py", "maze-2.txt"],
             "leeann 2": ["try-1.py", "try-2.py"], "de_la_cruzzoë 3": ["lab_1_100_a.py"],
             "anonymous anon_x7Yz2": ["cat.py"]})
        late = [each.id for each in self.read(self.folder / "class").values() if each.is_late]
        self.assertCountEqual(late, ["1", "anon_x7Yz2"])

    def test_what_cannot_be_used_has_its_cause(self):
        good = zipped({"cat.py": RIGHT}, zipfile.ZIP_STORED)
        deep = good
        for _ in range(3):
            deep = zipped({"in.zip": deep})
        cases = {
            "901_a.rar": ("", "a.rar is a .rar archive"), "902_a.7z": ("", "a .7z archive"),
            "903_a.ipynb": ("{}", "is a notebook"), "904_a.py.txt": ("", "plain text, as a.py"),
            "905_a.pdf": ("", "no program, only a.pdf"), "text.html": ("", "typed in"),
            "913_a.py": (RIGHT.encode("utf-16"), "a.py was saved as UTF-16"),
            "906_a.zip": (good[:-30], "a.zip is damaged"),
            "907_a.zip": (good.replace(b"right", b"wrong"), "a.zip is damaged"),
            "908_a.zip": (patched(good, FLAGS_IN_DIRECTORY, b"\1"), "a.zip needs a password"),
            "909_a.zip": (zipped({"cat.py": RIGHT}, zipfile.ZIP_BZIP2), "another method"),
            "910_a.zip": (deep, "inside 3 other zips"),
            "911_a.zip": (zipped({"a": "", "a/b.py": ""}), "cannot be unpacked"),
            "912_a.zip": (patched(good, SIZE_IN_DIRECTORY, b"\0\0\0\x10"), "limit of 200 MiB"),
        }
        found = self.read(self.lay_out({f"s_{number}_{name}": content for number, (name, (
            content, _)) in enumerate(cases.items())}))
        for number, (_, cause) in enumerate(cases.values()):
            self.assertIn(cause, found[f"s {number}"].problem)

    def test_plain_entries_stay_where_they_are(self):
        folder = self.lay_out({"ann.py": RIGHT, "Ann/main.py": RIGHT, "bo/lab/cat.py": RIGHT,
                               "grades/a.py": "", "notes.txt": ""})
        with submissions_in(folder, results=folder / "grades") as (submissions, skipped):
            self.assertEqual({each.path for each in submissions},
                             {folder / "Ann", folder / "ann.py", folder / "bo/lab"})
            self.assertEqual(len({each.label.lower() for each in submissions}), 3)
            self.assertEqual([each.path.name for each in skipped], ["notes.txt"])

    def test_a_zip_that_was_unpacked_in_its_place_does_not_count_again(self):
        files = {"a_1_901_cat.py": RIGHT, "b_2_902_cat.py": RIGHT}
        self.assertEqual(list(self.read(self.lay_out({**files, "all.zip": zipped(files)}))),
                         ["a 1", "b 2"])

    def test_a_bad_download_is_refused(self):
        folder = self.lay_out({"cut.zip": "PK", "a.py": "", "big.zip": zipped({"a": "", "b": ""})})
        self.enter(mock.patch.object(download, "DOWNLOAD_FILES", 1))
        for name, message in [("cut.zip", "is damaged"), ("a.py", "not a folder or a .zip"),
                              ("big.zip", "limit of 1 files")]:
            self.assertRaisesRegex(UsageError, message, self.read, folder / name)

    def test_one_submission_with_a_good_zip_and_a_bad_one(self):
        folder = self.lay_out({"lab.zip": zipped({"lab/cat.py": RIGHT}), "old.zip": ""})
        with submission_at(folder) as submission:
            self.assertEqual(names_in(submission.path), ["cat.py"])
            self.assertEqual(submission.warning, "old.zip is damaged, or is not a zip")
        self.assertFalse(submission.path.exists())


class UnpackTest(InFolder):
    def unpacked(self, archive, allowance=None):
        unpack(self.lay_out({"a.zip": archive}) / "a.zip", self.folder / "out/in",
               allowance or Allowance(1, 10))
        return names_in(self.folder / "out/in")

    def test_nothing_is_written_outside_the_folder(self):
        for name in ["../a.py", "b/../../a.py", "..\\a.py"]:
            self.assertRaisesRegex(BadZip, "outside its folder", self.unpacked, zipped({name: ""}))
        link = zipfile.ZipInfo("link")
        link.external_attr = stat.S_IFLNK << 16
        self.unpacked(zipped({link: "..", "link/a.py": "", str(self.folder / "b.py"): ""}))
        self.assertEqual(os.listdir(self.folder / "out"), ["in"])
        self.assertCountEqual(os.listdir(self.folder), ["class", "out"])

    def test_the_limit_holds_for_all_zips_together_and_for_one_that_lies(self):
        large, allowance = zipped({"a": bytes(600_000)}), Allowance(1, 10)
        self.unpacked(large, allowance)
        self.assertRaisesRegex(BadZip, "limit of 1 MiB", self.unpacked, large, allowance)
        self.assertRaisesRegex(BadZip, "damaged", self.unpacked,
                               patched(large, SIZE_IN_DIRECTORY, b"\x09\0\0\0"))
        self.assertLessEqual((self.folder / "out/in/a").stat().st_size, 9)

    def test_names_are_read_as_they_were_meant_and_suit_every_system(self):
        archive = zipped(dict.fromkeys(["MX.py", "ZoYYY.py", "a:b?.py", "aux.py", "end./a"], ""))
        archive = archive.replace(b"MX.py", "Mü.py".encode("cp437"))
        archive = archive.replace(b"ZoYYY", "Zoe\N{COMBINING DIAERESIS}".encode())
        self.assertEqual(self.unpacked(archive), ["Mü.py", "Zoë.py", "_aux.py", "a_b_.py", "end/a"])


class FileDefiningTest(InFolder):
    def test_which_file_is_chosen(self):
        both = "def bfs(): pass\nclass Problem: pass\n"
        for number, (files, expected) in enumerate([
            ({"a.py": "def bfs(): pass", "z/b.PY": both}, "z/b.PY"),
            ({"a.py": both, "lab/search.py": both}, "lab/search.py"),
            ({"a/old.py": both, "new.py": both}, "new.py"),
            ({"a_test.py": "from b import bfs, Problem", "b.py": "def bfs(): pass"}, "b.py"),
            ({"search.py": "from b import bfs, Problem", "b.py": both}, "search.py"),
            ({"search.py": "", "b.py": "if True:\n    def bfs(): pass"}, "b.py"),
            ({"a.py": "x = (", "b.py": "def bfs(:"}, "b.py"),
            ({"a.py": "x = (", "search.py": "df bfs():"}, "search.py"),
            ({"a.py": both.encode("utf-16")}, "a.py"),
            ({"a.py": both.encode("utf-8-sig") + b"# \xe9"}, "a.py"),
            ({"a.py": "class A:\n    def bfs(): pass\n'''\ndef bfs(): pass'''"}, None),
            ({"gridchase/native.py": "", "gridchase/labs/search.py": both, "a.txt": both}, None),
        ]):
            folder = self.lay_out(files, str(number))
            self.assertEqual(file_defining(folder, ["bfs", "Problem"], "search.py"),
                             expected and folder / expected, files)

    def test_a_single_file_is_read_and_not_run(self):
        path = self.put("a.py", f"open({str(self.folder / 'ran')!r}, 'w')\n{RIGHT}")
        self.assertEqual((file_defining(path, ["cat"]), file_defining(path, ["chaser"])),
                         (path, None))
        self.assertFalse(Path(self.folder / "ran").exists())


if __name__ == "__main__":
    unittest.main()
