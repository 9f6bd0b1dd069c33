"""--hide-place, --trim, --from and --to in videos and photos, and the secrecy of the zones."""

import math
from fractions import Fraction

import av
import numpy as np
import pytest
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from kl_anon_core import anonymise, cli, load_settings
from kl_anon_core.errors import KlAnonError
from kl_anon_core.media.places import Position, Zones
from kl_anon_core.media.recording import Account, Reason
from kl_anon_core.media.stills import Stills
from kl_anon_core.media.videos import reading
from kl_anon_core.media.videos.video import Video
from kl_anon_core.nodes.recording import LiveRecording
from kl_anon_core.report.verdict import verdict_of
from kl_anon_core.review.session import open_review
from kl_anon_core.settings import Settings
from kl_anon_core.settings.cuts import NO_CUTS, users_secret
from kl_anon_core.store.provenance import differences, recipe
from tests.bags import building
from tests.bags.reading import rows
from tests.bags.test_cuts import RIDE, camera, fixes
from tests.core.stand_ins import pipeline
from tests.media.places import HIDDEN, HOME, east, sentence
from tests.media.scenes import add_video, decoded, encode_frames, image_bytes, rewrite, scene, seconds, write_video
from tests.media.test_videos import laden_video


def numbered(index):
    pixels = scene(index)
    pixels[96:, 96:] = 20 + 4 * index
    return pixels


def numbers_in(path):
    return [round((frame.to_ndarray(format="rgb24")[100:, 100:].mean() - 20) / 4 + 0.25) for frame in decoded(path)]


@pytest.fixture
def new_user(monkeypatch, tmp_path):
    def become(name):
        monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / name))
        users_secret.cache_clear()

    become("first")
    yield become
    users_secret.cache_clear()


@pytest.mark.parametrize(
    ("name", "codec"),
    [("a.mp4", "libx264"), ("a.mkv", "libx265"), ("a.ts", "libx264"), ("a.avi", "mpeg4"), ("a.h264", "libx264")],
)
@pytest.mark.parametrize(
    ("settings", "kept"), [({"trim": (0.4, 0.8)}, range(10, 30)), ({"from_": 1.08, "to": 1.2}, range(27, 30))]
)
def test_a_video_keeps_the_frames_asked_for_and_plays_at_once(tmp_path, name, codec, settings, kept):
    path = write_video(tmp_path / name, codec, times=range(50), pixels=numbered)
    assert [frame.id.index for frame in Video(path, Settings(**settings)).frames(Account())] == [*kept]
    written, account = rewrite(path, tmp_path, **settings)
    assert numbers_in(written) == [*kept] and not account.notes
    assert account.tallies[name].left_out == {Reason.CUT: 50 - len(kept)}
    assert name == "a.h264" or seconds(written)[0] == seconds(path)[0]


def test_little_of_what_is_cut_is_decoded(tmp_path, monkeypatch):
    video = Video(write_video(tmp_path / "a.mp4", times=range(50), pixels=numbered), Settings(from_=1, to=1.2))
    packets, decode = [], reading.decode_packet
    monkeypatch.setattr(reading, "decode_packet", lambda *given: packets.append(given) or decode(*given))
    assert len(list(video.frames(Account()))) == 5 and len(packets) < 16


@pytest.mark.parametrize("name", ["a.mp4", "a.mkv"])
def test_sound_is_cut_too_and_the_tag_of_the_start_goes(tmp_path, name):
    path = laden_video(tmp_path / name)
    written, account = rewrite(path, tmp_path, from_=0.2, keep_audio=True, keep_location=True)
    sound = account.tallies[f"{name} (stream 0)"]
    assert sound.written and sound.left_out.keys() == {Reason.CUT}
    with av.open(str(written)) as container:
        assert "22.319" not in str(container.metadata)
        assert all(stream.start_time * stream.time_base < 0.05 for stream in container.streams)


def test_a_dashcams_sentences_cut_its_video(tmp_path):
    with av.open(str(tmp_path / "a.ts"), "w") as container:
        video, track = add_video(container), container.add_data_stream("bin_data")
        for index, metres in enumerate(RIDE):
            packet = av.Packet(sentence(metres).encode())
            packet.stream, packet.pts, packet.dts, packet.time_base = track, index, index, Fraction(1, 5)
            container.mux(packet)
        encode_frames(container, video, range(46), numbered)
    written, account = rewrite(tmp_path / "a.ts", tmp_path, **HIDDEN)
    assert numbers_in(written) == [*range(15, 36)]
    assert account.tallies["a.ts"].left_out == {Reason.HIDDEN_PLACE: 25}


def test_a_phones_tag_places_its_video(tmp_path):
    path = laden_video(tmp_path / "a.mp4")
    assert not rewrite(path, tmp_path, **HIDDEN)[1].tallies["a.mp4"].left_out
    with pytest.raises(KlAnonError, match=r"nothing is left .* hidden place"):
        Video(path, Settings(hide_place="22.319,87.31,200", place_secret="a secret"))


def test_videos_that_cannot_be_cut_are_errors(tmp_path):
    path = write_video(tmp_path / "a.ts", times=range(30))
    with pytest.raises(KlAnonError, match="holds no position"):
        Video(path, Settings(**HIDDEN))
    path.write_bytes(path.read_bytes() * 2)
    with pytest.raises(KlAnonError, match="clock runs back"):
        Video(path, Settings(to=1))


def album(folder, distances, format="JPEG"):
    """Photos that are a minute apart. One without a distance has no tags."""
    folder.mkdir()
    for index, metres in enumerate(distances):
        exif = Image.Exif()
        if metres is not None:
            south, degrees = ((int(abs(value)), abs(value) % 1 * 60, 0) for value in east(metres))
            exif[IFD.GPSInfo] = {GPS.GPSLatitudeRef: "S", GPS.GPSLatitude: south}
            exif[IFD.GPSInfo] |= {GPS.GPSLongitudeRef: "E", GPS.GPSLongitude: degrees}
            exif[IFD.Exif] = {Base.DateTimeOriginal: f"2026:01:02 03:{index:02}:00"}
        (folder / f"{index}.{format.lower()}").write_bytes(image_bytes(format, exif=exif.tobytes()))
    return folder


def kept_photos(folder, **settings):
    account = Account()
    kept = [frame.id.index for frame in Stills(folder, Settings(**settings)).frames(account)]
    return kept, account.tallies[folder.name].left_out


@pytest.mark.parametrize("format", ["JPEG", "PNG", "HEIF", "WEBP", "TIFF", "AVIF"])
def test_photos_at_home_or_without_a_position_are_left_out(tmp_path, format):
    kept, left_out = kept_photos(album(tmp_path / "ride", [0, 300, None, 99, -201], format), **HIDDEN)
    assert kept == [1, 4]
    assert left_out == {Reason.HIDDEN_PLACE: 2, "it has no position, which --hide-place needs": 1}


def test_photos_are_cut_by_the_time_they_were_taken(tmp_path):
    assert kept_photos(album(tmp_path / "ride", [0] * 5), trim="1:00,90") == ([1, 2], {Reason.CUT: 3})


@pytest.mark.parametrize(
    ("distances", "settings", "words"),
    [([None], HIDDEN, "no position"), ([None], {"to": 5}, "no EXIF time"), ([0, None], HIDDEN, "nothing is left")],
)
def test_photos_that_cannot_be_cut_are_errors(tmp_path, distances, settings, words):
    with pytest.raises(KlAnonError, match=words):
        kept_photos(album(tmp_path / "ride", distances), **settings)


@pytest.mark.parametrize("centre", [HOME, (0.0001, 179.9999), (78.2, -15.6)])
def test_a_zone_covers_its_place_from_a_centre_that_depends_on_the_secret(centre):
    def ring(metres):
        degrees, turns = math.degrees(metres / 6_371_000), np.linspace(0, math.tau, 24)
        across = degrees / math.cos(math.radians(centre[0]))
        return [Position(centre[0] + degrees * math.cos(turn), centre[1] + across * math.sin(turn)) for turn in turns]

    shifts = []
    for secret in map(str, range(50)):
        zones = Zones(Settings(hide_place=(*centre, 100), place_secret=secret))
        assert max(map(zones.clearance, ring(99.9))) < 0 < min(map(zones.clearance, ring(200.1)))
        shifts.append(zones.clearance(Position(*centre)) + 150)
    assert len(set(shifts)) == 50 and 28 < np.mean(shifts) < 38


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--hide-place", "101.7,3.1,500"], "latitude comes first"),
        (["--hide-place", "3.1,101.7"], "LAT,LON,METRES"),
        (["--hide-place", "3.1,101.7", "500,3,4,5"], "LAT,LON,METRES"),
        (["--hide-place", "nan,101.7,500"], "latitude"),
        (["--hide-place", "3.1,101.7,0.5"], "radius"),
        (["--trim", "5"], "START,END"),
        (["--trim=-5,0"], "setting trim"),
        (["--from", "soon"], "setting from:"),
        (["--from", "9", "--to", "3"], "later than from"),
    ],
)
def test_bad_values_are_refused(tmp_path, capsys, monkeypatch, flags, words):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert cli.main(["inspect", str(tmp_path), *flags]) == 1 and words in capsys.readouterr().err


def test_a_file_gives_the_same_settings_as_python(tmp_path):
    (tmp_path / "a.yaml").write_text("hide_place:\n- [3.1, 101.7, 500]\n- -4,5,60\nfrom: 1:30\ntrim: [1, 2]\n")
    expected = Settings(hide_place=[(-4, 5, 60), "3.1, 101.7, 500"], from_=90, trim="1,2")
    assert load_settings(tmp_path / "a.yaml") == expected == Settings(**expected.model_dump(mode="json"))
    assert load_settings(tmp_path / "a.yaml", from_=5).from_ == 5


def test_a_resumed_run_uses_the_same_zones_and_only_the_ledgers_know_them(tmp_path, new_user):
    (rides := tmp_path / "rides").mkdir()
    out, ride = tmp_path / "out", [camera(26), fixes(range(0, 208, 8))]
    hiding = pipeline(hide_place=[(*HOME, 100)])
    building.write_bag(rides / "a", "mcap", ride)
    building.write_bag(rides / "c", "mcap", [camera(2), fixes([900, 910])])
    anonymise(rides, out, hiding)
    secret = users_secret()
    new_user("second")
    assert users_secret() != secret
    building.write_bag(rides / "b", "mcap", ride)
    report = anonymise(rides, out, hiding)
    assert rows(out / "rides/a") == rows(out / "rides/b") and not verdict_of(out).lost_pictures
    assert report["recordings"][0]["settings"]["hide_place"] == 1
    assert report["recordings"][0]["streams"]["/camera"]["left_out"].keys() == {Reason.HIDDEN_PLACE}
    files = [file for file in out.rglob("*") if file.is_file() and file.suffix != ".sqlite"]
    assert not any(word.encode() in file.read_bytes() for file in files for word in (secret, "3.139", "101.68"))
    new_user("first")
    assert users_secret() == secret


@pytest.mark.parametrize("has_source", [True, False])
@pytest.mark.parametrize("kind", ["bag", "video"])
def test_a_review_keeps_the_cuts(tmp_path, kind, has_source):
    if kind == "bag":
        source, cuts = building.write_bag(tmp_path / "ride", "mcap", [camera(), fixes(RIDE)]), HIDDEN
    else:
        source, cuts = write_video(tmp_path / "a.mp4", times=range(30), pixels=numbered), {"trim": (0.6, 0.4)}
    written = tmp_path / "out" / source.name
    anonymise(source, written.parent, pipeline(**cuts))
    if not has_source:
        source.rename(tmp_path / "elsewhere")
    with open_review(written.parent) as session:
        assert session.picture(0, 4)
        session.drop(0, 1)
        session.apply()
    if kind == "bag":
        assert [(row.log_ns - building.START_NS) / 1e9 for row in rows(written, "/camera")] == [3, 5, 6, 7]
    else:
        assert numbers_in(written) == [15, 17, 18, 19]


def test_an_output_of_the_first_release_is_not_taken_for_a_cut_one():
    old = {"settings": {name: value for name, value in recipe(Settings())["settings"].items() if name not in NO_CUTS}}
    assert not differences(old, recipe(Settings()))
    assert differences(old, recipe(Settings(trim=(5, 5)))) and differences(old, recipe(Settings(**HIDDEN)))


def test_a_live_ride_refuses_cuts(tmp_path):
    with pytest.raises(KlAnonError, match="cannot be cut"):
        LiveRecording(tmp_path, Settings(**HIDDEN))
