import base64
from io import BytesIO

import nbformat
import numpy as np
from nbclient import NotebookClient
from PIL import Image

from kl_anon_core import demo
from tests.core.test_real_models import detail
from tests.product.manual import ROOT

NOTEBOOK = ROOT / "examples/stages.ipynb"
# What the notebook's text says of its stages.
CLAIMS = """
assert stray.boxes[0].tolist() in rejected.boxes.tolist()
assert not contained[1].detections.accepted(Label.PLATE).any()
assert tracked[1].detections.accepted(Label.PLATE).sum() >= 2
assert "visible_head" in [flag.reason for flag in verdict.flags]
assert set(prompted.head_prompts) > set(grounded.head_prompts) and "grounding_dino" in prompted.detectors
"""


def test_the_notebook_is_saved_without_outputs():
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in nbformat.read(NOTEBOOK, 4).cells)


def test_the_notebook_runs_and_shows_each_stage(user_shell, tmp_path):
    notebook = nbformat.read(NOTEBOOK, 4)
    notebook.cells.append(nbformat.v4.new_code_cell(CLAIMS))
    NotebookClient(notebook, startup_timeout=300).execute(cwd=tmp_path, env=user_shell)

    shown = [output.data for cell in notebook.cells for output in cell.get("outputs", ()) if "data" in output]
    pictures = [Image.open(BytesIO(base64.b64decode(data["image/png"]))) for data in shown]
    for number, picture in enumerate(pictures):
        picture.save(tmp_path / f"{number}.png")  # to be looked at
    assert [picture.size for picture in pictures] == [demo.SIZE] * 7
    raw = demo.sample_frames(2)[1]
    for picture in pictures[-2:]:
        for left, top, right, bottom in demo.sample_parts(1):
            part = np.s_[top:bottom, left:right]
            assert detail(np.array(picture)[part]) < 0.2 * detail(raw[part])
