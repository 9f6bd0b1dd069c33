"""A mixed tree, from the run to a takedown."""

import os
import struct
from pathlib import Path

import av
from PIL import Image
from PIL.ExifTags import GPS, IFD

from kl_anon_core.detections import Label
from kl_anon_core.review.session import open_review
from kl_anon_core.store.layout import ledgers_in
from kl_anon_core.store.ledger import read_facts
from tests.bags import building as b
from tests.bags.reading import payloads
from tests.bags.test_cuts import FIX, RIDE, at, fixes
from tests.core.stand_ins import COLOURS, HEAD, OVERLOOKED, SIZE, pictures_in, scene, shows
from tests.media.places import HOME, east, sentence
from tests.media.scenes import add_video, encode_frames
from tests.release.trees import CAR, DOUBTFUL, SIDE_FILES, files_of, is_whole, write_files

HOUSE, COMPLAINANT = (255, 128, 0), (128, 0, 255)  # the colours of what was seen at home, and in one photo
SECRET = "no one may know the shift"
RELEASE = "release", "out", "-o", "pub"


def view(metres, **more):
    return scene(**{"marks": [(HOUSE, (250, 10, 310, 50))] * (metres < 100)} | more)


def write_photo(path, metres, **more):
    exif, (south, eastward) = Image.Exif(), east(metres)
    exif.get_ifd(IFD.GPSInfo).update({GPS.GPSLatitudeRef: "S", GPS.GPSLatitude: (-south, 0, 0)})
    exif.get_ifd(IFD.GPSInfo).update({GPS.GPSLongitudeRef: "E", GPS.GPSLongitude: (eastward, 0, 0)})
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(view(metres, **more)).save(path, quality=95, exif=exif)


def write_rides(root):
    write_photo(root / "photos/home.jpg", 0)
    write_photo(root / "photos/missed.jpg", 400, head=OVERLOOKED, plate=None, marks=[CAR])
    write_photo(root / "photos/complaint.jpg", 500, seed=5, marks=[(COMPLAINANT, (10, 100, 50, 200))])
    pictures = at(b.ros_channel("/front", b.COMPRESSED, [b.jpeg_fields(view(metres)) for metres in RIDE]))
    b.write_bag(root / "ride", "mcap", [pictures, fixes(RIDE)])
    with av.open(root / "dash.mp4", "w") as video:
        video.metadata["location"] = "{:+.5f}{:+.5f}/".format(*east(5000))
        encode_frames(video, add_video(video, size=SIZE), range(5), scene)
    planted = {
        "ride/receiver.log": sentence(0).encode(),
        "notes.txt": "Started at {}, {}".format(*HOME).encode(),
        "splits/train.txt": os.fsencode(root.absolute() / "photos/home.jpg"),
    }
    write_files(root, SIDE_FILES | DOUBTFUL | planted)


def test_nothing_planted_reaches_the_release(kl_anon, tmp_path):
    write_rides(Path("data"))
    run = "run", "data", "-o", "out", "--review-risk", "0", "--place-secret", SECRET
    assert kl_anon(*run, "--hide-place=101.7,-3.1,100").is_refusal("latitude comes first") and not Path("out").exists()
    assert kl_anon(*run, "--hide-place={},{},100".format(*HOME)).status == 0
    assert kl_anon(*RELEASE).is_refusal("not complete")

    with open_review(Path("out"), reviewer="Ada Byron") as session:
        camera = [stream for _, stream in session.cameras].index("data/photos")
        session.draw(camera, 1, HEAD)
        for event in session.cameras[camera][0].overview.events:
            session.approve(camera, event.id)
        session.apply()
        session.sampler.start(0.05, seed=1)
        while place := session.sampler.next_place():
            session.sampler.answer(place, False, "Ada Byron")
    assert kl_anon(*RELEASE).status == 0
    assert any(shows(picture, COMPLAINANT) for picture in pictures_in(Path("pub")))
    assert "sample of 12 pictures" in (statement := Path("pub/STATEMENT.md").read_text()) and "**22.1%**" in statement

    assert kl_anon("withdraw", "out", "data/photos/complaint.jpg").status == 0
    assert kl_anon("withdraw", "out", "data/ride", "--from", "1", "--to", "2").status == 0
    assert kl_anon(*RELEASE).status == 0 and is_whole(Path("pub"))

    recordings = {"dash.mp4", "ride/ride.mcap", "ride/metadata.yaml", "photos/missed.jpg"}
    assert files_of(Path("pub/data")).keys() == recordings | SIDE_FILES.keys()
    pictures = pictures_in(Path("pub"))
    hidden = COLOURS[Label.HEAD], COLOURS[Label.PLATE], OVERLOOKED, HOUSE, COMPLAINANT
    assert len(pictures) >= 5 and not any(shows(picture, *hidden) for picture in pictures)
    longitudes = [b.deserialise(FIX, one).longitude for one in payloads(Path("pub/data/ride"), "/fix")]
    assert longitudes == [east(metres)[1] for metres in (300, 500, 400, 300)]
    assert read_facts(ledgers_in(Path("out"))[0], "settings")["settings"]["place_secret"] == SECRET
    private = [str(tmp_path), SECRET, "Ada Byron", "complaint", "3.139", "101.68", "review_required", "sqlite"]
    needles = [*(text.encode() for text in private), struct.pack("<d", HOME[1])]
    assert not [(name, one) for name, data in files_of(Path("pub")).items() for one in needles if one in data]
    assert not Image.open("pub/data/photos/missed.jpg").getexif().get_ifd(IFD.GPSInfo)
