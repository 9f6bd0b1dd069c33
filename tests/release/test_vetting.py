import base64
import gzip
import io
import json
import pickle

import numpy as np
import pytest

from kl_anon_core.release import vetting
from kl_anon_core.release.vetting import Doubt, doubt_about
from tests.bags.building import compress
from tests.core.stand_ins import scene
from tests.release.trees import POINTS, RAW, SIDE_FILES, zipped

PCD = b"# .PCD v0.7\nVERSION 0.7\nFIELDS x y z %b\nSIZE 4 4 4 4\nDATA binary\n"
PLY = b"ply\nformat binary_little_endian 1.0\nelement vertex 500\nproperty float x\nproperty %b\nend_header\n"
TRACKING = b"%d 0 Van 0 0 -1.793451 296.744956 161.752147 455.226042 292.372804 2.000000 1.823255 4.433886 -4.5%d2284\n"


def npy(array):
    np.save(file := io.BytesIO(), array)
    return file.getvalue()


SAFE = SIDE_FILES | {
    "empty.txt": b"",
    "yolo.txt": b"0 0.481719 0.634028 0.690625 0.713278\n0 0.481819 0.634128 0.690625 0.713278\n",
    "tracking.txt": b"".join(TRACKING % (at, at) for at in range(9)),
    "times.txt": b"2011-09-26 13:02:25.964389445\n2011-09-26 13:02:26.067437824\n",
    "ost.yaml": b"camera_matrix:\n  data: [520.90862, 0.0, 325.14144, 0.0, 521.00732, 249.70176]\n",
    "ego_pose.json": json.dumps([{"rotation": [0.5721, -0.0017], "translation": [410.778, 1179.467, 0]}]).encode(),
    "coco.json": json.dumps({"counts": "0O1N2M3" * 500}).encode(),
    "hashes.txt": (b"ab12" * 16 + b"\n") * 40,
    "README.md": "Données\nA long ride, late in 2.5 hours.".encode("latin-1"),
    "windows.txt": "Licence".encode("utf-16"),
    "sweep.pcd.bin": POINTS,
    "radar.pcd": PCD % b"rcs" + POINTS,
    "scan.ply": PLY % b"float intensity" + POINTS,
    "000000.label": np.array([40, 252 + (7 << 16)] * 50, "<u4").tobytes(),
    "a_lidarseg.bin": bytes(range(32)) * 9,
    "points.npy": npy(np.ones((900, 4), np.float32)),
}
IN_DOUBT = {
    Doubt.RAW: {"thumb.thm": RAW, "photo.dat": RAW, "shot.cr3": b"\0" * 64},
    Doubt.HIDDEN: {".env": b"TOKEN=1", ".git/config": b"[core]"},
    Doubt.PICTURE: {
        "appended.txt": b"calibration\n" * 999 + RAW,
        "wrapped.xml": base64.encodebytes(RAW),
        "bitmap.json": base64.b64encode(compress(scene(), "bmp")),
        "pixels.json": base64.b64encode(scene().tobytes()),
        "hex.txt": RAW.hex().encode(),
        "wide.json": base64.b64encode(RAW).decode().encode("utf-16"),
        "drawing.svg": b"<svg/>",
        "photo.bin": RAW + b"\0" * (-len(RAW) % 4),
        "coloured.pcd": PCD % b"rgb" + POINTS,
        "coloured.ply": PLY % b"uchar red" + POINTS,
        "preview.pcd": PCD % b"intensity" + POINTS + RAW,
    },
    Doubt.POSITIONS: {
        "ride.gpx": b"<gpx/>",
        "oxts/data/0.txt": b"49.01 8.43",
        "log.txt": b"$GPRMC,123519,A,0308.340,N,10141.211,E",
        "track.csv": b"time,Latitude,Longitude\n1,3.139,101.686\n",
        "bare.csv": b"".join(b"%d.25,3.13%d003,101.686855,45.5\n" % (at, at) for at in range(9)),
        "notes.txt": b"start at 3.139003, 101.686855",
        "dash.srt": b"1\n00:00:00,000 --> 00:00:01,000\nN3.13900 E101.68685 45km/h\n",
        "meta.json": b" " * 99_999 + b'{"longitude": 101.686855}',
    },
    Doubt.PRIVATE: {
        "voc.xml": b"<path>/home/ada/rides/a.jpg</path>",
        "list.txt": b"/mnt/fleet/raw/a.jpg",
        "old/report.html": b"<html>",
    },
    Doubt.UNKNOWN: {
        "backup.zip": zipped(compress(scene(), "bmp")),
        "labels.json.gz": gzip.compress(b"{}"),
        "infos.pkl": pickle.dumps(scene()),
        "frame.npy": npy(scene()),
        "flat.npy": npy(scene().reshape(-1, 3)),
        "frame.bin": scene().tobytes(),
        "floats.bin": (scene() / 255).astype("<f4").tobytes(),
    },
}
CASES = {name: (data, None) for name, data in SAFE.items()}
CASES |= {name: (data, doubt) for doubt, files in IN_DOUBT.items() for name, data in files.items()}


def vet(folder, name, data):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(data)
    return doubt_about(folder / name, f"data/{name}", [b"/mnt/fleet/raw"])


@pytest.mark.parametrize("name", CASES)
def test_a_side_file_is_judged_by_what_it_holds(tmp_path, name):
    data, doubt = CASES[name]
    assert vet(tmp_path, name, data) is doubt


def test_a_picture_is_found_across_two_chunks(tmp_path):
    assert vet(tmp_path, "a.txt", b" " * (vetting._CHUNK - 3) + b"iVBORw0KGgo") is Doubt.PICTURE
