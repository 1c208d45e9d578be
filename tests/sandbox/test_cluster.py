import shutil
import subprocess
import sys
import time

from distributed import LocalCluster

from support import Classroom


def files(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_a_cluster_that_loses_a_worker_gives_the_same_files_as_a_local_run(tmp_path):
    students = [f"s{n}" for n in range(24)]
    room = Classroom(tmp_path, students)
    room.run("generate", "quiz")
    for n, student in enumerate(students):
        room.hand_in(student, total=f"__import__('time').sleep(0.15) or np.random.rand() + {n}")
    room.run("grade", "quiz", room.inbox, "--jobs", 6)
    results = room.root / "results/quiz"
    local = files(results)
    shutil.rmtree(results)

    with LocalCluster(
        n_workers=0, host="127.0.0.1", protocol="tcp", dashboard_address=None
    ) as cluster:
        address = cluster.scheduler_address
        worker = [
            sys.executable,
            "-m",
            "distributed.cli.dask_worker",
            address,
            "--host",
            "127.0.0.1",
        ]
        workers = [
            subprocess.Popen([*worker, "--nthreads", "1", "--no-nanny", "--no-dashboard"])
            for _ in range(2)
        ]
        try:
            cluster.wait_for_workers(2, timeout=120)
            command = [
                sys.executable,
                "-m",
                "econgrader",
                "grade",
                "quiz",
                room.inbox,
                "--scheduler",
                address,
            ]
            with subprocess.Popen(command, cwd=room.root) as grading:
                while grading.poll() is None and len(list(results.glob("answers/*.json"))) < 3:
                    time.sleep(0.02)
                workers[0].kill()
                assert len(list(results.glob("answers/*.json"))) < len(students)
                assert grading.wait(timeout=180) == 0
        finally:
            for each in workers:
                each.kill()
                each.wait()
    assert files(results) == local
