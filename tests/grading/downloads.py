"""Each LMS's download, for a `Classroom`. Work is due on 2 March 2020 at 17:00."""

CANVAS_IDS = {"ann": 11, "bob": 12, "cat": 13}
WEAK = {"scaled": 5}  # 1 point of 3


def use_canvas(room):
    rows = "".join(f"{id},{id.title()} Example,,{n}\n" for id, n in CANVAS_IDS.items())
    room.write("roster.csv", f"id,name,email,canvas_id\n{rows}")


def canvas(room, student, attachment, late=False, **answers):
    name = f"example{student}{'_LATE' * late}_{CANVAS_IDS[student]}_9000{attachment}_quiz.ipynb"
    return room.download(f"canvas-{attachment}.zip", {name: room.solved(student, **answers)})


def blackboard(room, student, time, **answers):
    name = f"Quiz_{student}_attempt_2020-03-{time}-00_quiz.ipynb"
    return room.download(f"{student}-{time}.zip", {name: room.solved(student, **answers)})


def moodle(room, name="moodle.zip", **answers_by_student):
    files = {
        f"{id.title()} Example_{CANVAS_IDS[id]}_assignsubmission_file/quiz.ipynb": room.solved(
            id, **answers
        )
        for id, answers in answers_by_student.items()
    }
    return room.download(name, files)


def worksheet(room, name="worksheet.csv", **rows):
    """Each row is the day of March on which they handed in, a status and their own due date."""
    lines = [
        "Identifier,Full name,Email address,Status,Grade,Due date,Last modified (submission),Last modified (grade)"
    ]
    for id, (day, status, due) in rows.items():
        time = f'"{day} March 2020, 9:00 AM"' if day else "-"
        who = f"Participant {CANVAS_IDS[id]},{id.title()} Example,{id}@example.edu"
        lines.append(f'{who},{status},,"{due}, 5:00 PM",{time},-')
    (path := room.root.parent / name).write_text("\n".join(lines))
    return path
