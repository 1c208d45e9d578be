"""The workflows that `init` writes, with their own commands run against a real git remote."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest
import yaml

from support import Classroom


def git(folder, *arguments):
    who = ["-c", "user.name=TA", "-c", "user.email=ta@example.edu"]
    done = subprocess.run(
        ["git", *who, *arguments], cwd=folder, check=True, capture_output=True, text=True
    )
    return done.stdout


@pytest.fixture(scope="module")
def runner_python(tmp_path_factory):
    """An environment without econgrader. It borrows the libraries, so nothing is downloaded."""
    folder = tmp_path_factory.mktemp("runner")
    venv.create(folder, symlinks=True)
    libraries = sysconfig.get_path("purelib")
    packages = libraries.replace(sys.prefix, str(folder))
    for name in os.listdir(libraries):
        if "econgrader" not in name:
            os.symlink(f"{libraries}/{name}", f"{packages}/{name}")
    return folder


def script(checkout, host):
    if host == "gitlab":
        return "\n".join(
            yaml.safe_load((checkout / ".gitlab-ci.yml").read_text())["grade"]["script"]
        )
    workflow = yaml.safe_load((checkout / ".github/workflows/grade.yml").read_text())
    return "\n".join(step["run"] for step in workflow["jobs"]["grade"]["steps"] if "run" in step)


def test_each_workflow_installs_checks_grades_and_keeps_its_results(tmp_path, runner_python):
    room = Classroom(tmp_path)
    room.run("generate", "quiz")
    room.inbox = room.root / "submissions/quiz"
    git(tmp_path, "init", "--bare", "--initial-branch=main", "remote")
    git(room.root, "init", "--initial-branch=main")
    for host, student in ("github", "ann"), ("gitlab", "bob"):
        room.hand_in(student)
        git(room.root, "add", ".")
        git(room.root, "commit", "-m", "Add a submission")
        git(room.root, "push", tmp_path / "remote", "main")
        git(tmp_path, "clone", "remote", host)
        variables = {
            "PATH": f"{runner_python}/bin{os.pathsep}{os.defpath}",
            "PIP_NO_INDEX": "1",
            "GITHUB_REF_NAME": "main",
            "GITHUB_STEP_SUMMARY": str(tmp_path / "job-summary"),
            "CI_COMMIT_BRANCH": "main",
        }
        commands = ["bash", "-ec", script(tmp_path / host, host)]
        subprocess.run(commands, cwd=tmp_path / host, env=os.environ | variables, check=True)
        git(room.root, "pull", tmp_path / "remote", "main")
        assert room.grades()[student] == ("graded", "3")
    assert "1 sound" in (tmp_path / "job-summary").read_text()
    assert "Ran 1 notebook (1 unchanged" in (tmp_path / "gitlab/summary.md").read_text()


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_actionlint_accepts_the_github_workflow(tmp_path):
    workflow = Classroom(tmp_path).root / ".github/workflows/grade.yml"
    linted = subprocess.run(["actionlint", workflow], capture_output=True, text=True)
    assert (linted.returncode, linted.stdout) == (0, "")
