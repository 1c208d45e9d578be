"""A student at work in a real Jupyter kernel, on pandas 2, with scikit-learn and no econgrader."""

import nbformat
from jupyter_client import KernelManager
from jupyter_client.kernelspec import KernelSpec

from support import ROOT

PYTHON = ROOT / ".venv/student/bin/python"  # `make test` installs it


class Kernel(KernelManager):
    @property
    def kernel_spec(self):
        return KernelSpec(argv=[str(PYTHON), "-m", "ipykernel_launcher", "-f", "{connection_file}"])


class Sitting:
    """A handout, open in an editor. Cells are named by their ids."""

    def __init__(self, client, room, student="ann"):
        self.client, self.room, self.student = client, room, student
        self.notebook = nbformat.read(room.handout(student), 4)
        self.restart()

    def restart(self):
        """Forgets every variable, the history and the count, without loading libraries again."""
        code = f"import os; os.chdir({str(self.room.inbox)!r}); get_ipython().reset()"
        self.client.execute_interactive(code, silent=True, timeout=120)

    def __getitem__(self, id):
        return next(cell for cell in self.notebook.cells if cell.id == id)

    def __setitem__(self, id, source):
        self[id].source = source

    def insert(self, id, source, before):
        cell = nbformat.v4.new_code_cell(source, id=id)
        self.notebook.cells.insert(self.notebook.cells.index(self[before]), cell)

    def delete(self, id):
        self.notebook.cells.remove(self[id])

    def run(self, *ids):
        """With no ids, every cell, going on past errors."""
        every = [cell for cell in self.notebook.cells if cell.cell_type == "code"]
        for cell in map(self.__getitem__, ids) if ids else every:
            cell.outputs = outputs = []

            def keep(message, outputs=outputs):
                if message["msg_type"] in ("stream", "display_data", "execute_result", "error"):
                    outputs.append(nbformat.v4.output_from_msg(message))

            reply = self.client.execute_interactive(
                cell.source, stop_on_error=False, output_hook=keep, timeout=120
            )
            cell.execution_count = reply["content"]["execution_count"]

    @property
    def sheet(self):
        return "".join(output.get("text", "") for output in self["check"].outputs)

    def save(self, name=None):
        path = self.room.inbox / (name or f"{self.student}.ipynb")
        path.parent.mkdir(exist_ok=True)
        nbformat.write(self.notebook, path)
        return path

    def hand_in(self):
        """What `grade` says."""
        return self.room.run("grade", "quiz", self.save())
