import struct
from io import BytesIO

import cv2
import numpy as np
import pillow_heif
import pytest
import tifffile
from PIL import Image, ImageCms, ImageOps, JpegImagePlugin, PngImagePlugin
from PIL.ExifTags import GPS, IFD, Base

from kl_anon_core.media.image_files import decode_image, image_format
from kl_anon_core.media.orientation import upright, upright_rgb
from kl_anon_core.media.recording import WithheldError
from tests.media.scenes import (
    FORMATS,
    HEIGHT,
    NO_MASKS,
    PRIVATE_TEXT,
    WIDTH,
    image_bytes,
    leaks,
    needs_shared,
    outside,
    redact_image,
    scene,
    shows_secret,
    write_video,
)

NAMES = {"JPEG": "jpeg", "PNG": "png", "HEIF": "heic", "WEBP": "webp", "TIFF": "tiff", "AVIF": "avif"}
NAMES |= {"BMP": "bmp", "GIF": "gif", "PPM": "pnm"}
WITH_EXIF = ["JPEG", "PNG", "HEIF", "WEBP", "TIFF", "AVIF"]


def opened(data):
    return Image.open(BytesIO(data))


def shown(data):
    return np.asarray(ImageOps.exif_transpose(opened(data)).convert("RGB")).astype(int)


def with_segment(jpeg, marker, payload):
    return jpeg[:2] + bytes((0xFF, marker)) + (len(payload) + 2).to_bytes(2) + payload + jpeg[2:]


def private_exif():
    exif = Image.Exif()
    exif.update({Base.Make: "Acme", Base.Artist: PRIVATE_TEXT})
    exif[IFD.Exif] = {Base.DateTimeOriginal: "2026:01:02 03:04:05", Base.MakerNote: PRIVATE_TEXT.encode()}
    exif[IFD.GPSInfo] = {GPS.GPSLatitudeRef: "N", GPS.GPSLatitude: (22.0, 19.0, 1.0)}
    return exif.tobytes()


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
@pytest.mark.parametrize("mirrored", [False, True])
def test_upright_is_a_writable_view_of_the_clockwise_turn(turn, mirrored):
    stored = scene()
    image = Image.fromarray(stored)
    expected = np.asarray((ImageOps.mirror(image) if mirrored else image).rotate(-turn, expand=True))
    assert np.array_equal(upright(stored, turn, mirrored), expected)
    assert np.array_equal(upright_rgb(stored, turn, mirrored), expected)
    upright(stored, turn, mirrored)[...] = 0
    assert not stored.any()


@pytest.mark.parametrize("style", ["smooth", "solid"])
@pytest.mark.parametrize("format", NAMES)
def test_each_format_is_redacted_and_stays_itself(format, style):
    data = image_bytes(format)
    written = redact_image(data, style=style)
    assert image_format(data) == image_format(written) == NAMES[format]
    assert leaks(data) and not leaks(written)
    assert np.abs(outside(shown(written) - shown(data), 16)).mean() < 1.5


@pytest.mark.parametrize(
    "data", [b"", b"BMW owners' list, 2026", b"P1 is a car park", b"\0\0\0\x18ftypisom" + bytes(20)]
)
def test_other_data_is_no_image(data):
    assert image_format(data) is None
    with pytest.raises(WithheldError):
        decode_image(data)


@pytest.mark.parametrize(
    ("format", "mode", "options"),
    [
        *(("PNG", mode, {}) for mode in ("1", "L", "LA", "P", "RGB", "RGBA", "I;16")),
        *(("TIFF", mode, {}) for mode in ("L", "P", "RGBA", "CMYK", "I;16", "I;16B", "I", "F")),
        *(("BMP", mode, {}) for mode in ("1", "L", "P", "RGB")),
        *(("PPM", mode, {}) for mode in ("1", "L", "RGB")),
        ("PNG", "P", {"transparency": 3}),
        ("TIFF", "RGB", {"compression": "tiff_lzw"}),
        ("TIFF", "RGB", {"compression": "jpeg"}),
        ("WEBP", "RGBA", {"lossless": True, "exact": True}),
        ("GIF", "P", {}),
    ],
)
def test_lossless_formats_keep_every_sample_outside_the_masks(format, mode, options):
    image = Image.fromarray(scene())
    if mode.startswith("I"):
        samples = (scene()[..., 0].astype(int) * 251).astype({"I": "i4", "I;16": "<u2", "I;16B": ">u2"}[mode])
        image = Image.frombytes(mode, image.size, samples.tobytes())
    image = image if image.mode == mode else image.convert(mode)
    if mode.endswith("A"):
        image.putalpha(Image.fromarray(np.where(scene()[..., 1] < 90, 0, scene()[..., 1])))
    data = image_bytes(format, image, **options)
    written = redact_image(data)
    before, after = opened(data), opened(written)
    assert after.mode == before.mode and after.getpalette() == before.getpalette()
    assert after.info.get("transparency") == before.info.get("transparency")
    assert np.array_equal(outside(np.asarray(after)), outside(np.asarray(before)))
    assert shows_secret(decode_image(data).rgb()) and not shows_secret(decode_image(written).rgb())
    if mode.endswith("A"):
        assert not shows_secret(np.asarray(after.getchannel("A").convert("RGB")))


@pytest.mark.parametrize("suffix", [".png", ".tiff", ".ppm"])
def test_sixteen_bit_colour_keeps_its_low_bits(suffix):
    deep = scene().astype(np.uint16) * 256 + np.random.default_rng(0).integers(0, 256, (HEIGHT, WIDTH, 3), np.uint16)
    data = cv2.imencode(suffix, deep[..., ::-1])[1].tobytes()
    assert np.abs(decode_image(data).rgb().astype(int) - scene()).mean() < 2
    after = cv2.imdecode(np.frombuffer(redact_image(data), np.uint8), cv2.IMREAD_UNCHANGED)[..., ::-1]
    assert np.array_equal(outside(after), outside(deep))
    assert not shows_secret((after >> 8).astype(np.uint8))


def test_twelve_bit_pgm_is_bright_enough_to_detect_in_and_is_not_rescaled():
    samples = (scene()[..., 0].astype(int) * 16).astype(">u2")
    data = f"P5\n# {PRIVATE_TEXT}\n{WIDTH} {HEIGHT}\n4095\n".encode() + samples.tobytes()
    assert decode_image(data).rgb().max() == 255
    head, raster = redact_image(data).split(b"4095\n", 1)
    assert head == f"P5\n{WIDTH} {HEIGHT}\n".encode()
    assert np.array_equal(outside(np.frombuffer(raster, ">u2").reshape(HEIGHT, WIDTH)), outside(samples))


def test_ten_bit_hlg_heic_keeps_its_depth_and_colour_tags():
    buffer = BytesIO()
    tags = {"color_primaries": 9, "transfer_characteristics": 18, "matrix_coefficients": 9, "full_range_flag": 1}
    pillow_heif.encode("RGB;16", (WIDTH, HEIGHT), (scene().astype("<u2") * 257).tobytes(), buffer, **tags)
    written = redact_image(buffer.getvalue())
    info = pillow_heif.open_heif(written).info
    assert info["bit_depth"] == 10 and tags.items() <= info["nclx_profile"].items()
    assert np.abs(outside(shown(written) - shown(buffer.getvalue()), 16)).mean() < 1.5


def test_tiled_heic_is_read_whole_and_loses_its_thumbnail():
    image = Image.fromarray(np.tile(scene(), (2, 2, 1)))
    data = image_bytes("HEIF", image, tile_size=128, thumbnails=[WIDTH])
    assert pillow_heif.open_heif(data).info["thumbnails"]
    assert decode_image(data).size == image.size
    written = pillow_heif.open_heif(redact_image(data))
    assert not written.info["thumbnails"] and written.info["tiling"]["tile_width"] == 128


@pytest.mark.parametrize("mode", ["RGB", "L", "CMYK"])
@pytest.mark.parametrize(
    "options", [{"subsampling": 0}, {"subsampling": 1}, {"subsampling": 2}, {"progressive": True}, {"quality": 30}]
)
def test_jpeg_keeps_its_tables_and_nearly_every_block_outside_the_masks(mode, options):
    data = image_bytes("JPEG", Image.fromarray(scene()[:-3, :-5]).convert(mode), **options)
    written = redact_image(data)
    before, after = opened(data), opened(written)
    assert (after.mode, after.quantization) == (before.mode, before.quantization)
    assert JpegImagePlugin.get_sampling(after) == JpegImagePlugin.get_sampling(before)
    assert after.info.get("progressive") == before.info.get("progressive")
    changes = np.abs(outside(shown(written) - shown(data), 18))
    assert changes.mean() < 0.5 if mode == "CMYK" else (changes > 0).mean() < 0.03
    assert not leaks(written)


@pytest.mark.parametrize("sampling", [cv2.IMWRITE_JPEG_SAMPLING_FACTOR_411, cv2.IMWRITE_JPEG_SAMPLING_FACTOR_440, None])
def test_jpeg_of_rare_sampling_or_in_rgb_keeps_its_colours(sampling):
    if sampling:
        data = cv2.imencode(".jpg", scene(), [cv2.IMWRITE_JPEG_SAMPLING_FACTOR, sampling])[1].tobytes()
    else:
        data = image_bytes("JPEG", keep_rgb=True)
    written = redact_image(data)
    assert np.abs(outside(shown(written) - shown(data), 18)).mean() < 1.5
    assert not leaks(written)


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_jpeg_without_masks_is_not_encoded_again(options):
    data = image_bytes("JPEG", **options)
    assert redact_image(data, NO_MASKS) == data
    assert redact_image(data + bytes(100), NO_MASKS) == data


def test_webcam_jpeg_without_huffman_tables_or_end_marker_is_read():
    data = image_bytes("JPEG")
    bare = data[: data.index(b"\xff\xc4")] + data[data.index(b"\xff\xda") : -2]
    assert np.array_equal(decode_image(bare).rgb(), decode_image(data).rgb())
    assert not leaks(redact_image(bare))


@pytest.mark.parametrize("masked", [False, True])
@pytest.mark.parametrize("carrier", ["exif", "jfxx", "jfif", "photoshop", "xmp", "comment", "gain map", "motion photo"])
def test_no_picture_rides_along_in_a_jpeg(carrier, masked, tmp_path):
    secret = image_bytes("JPEG")
    main = secret if masked else image_bytes("JPEG", Image.new("RGB", (WIDTH, HEIGHT), "teal"))
    thumbnail_directory = struct.pack("<H" + "HHII" * 2 + "I", 2, 0x201, 4, 1, 44, 0x202, 4, 1, len(secret), 0)
    segments = {
        "exif": (0xE1, b"Exif\0\0II*\0" + struct.pack("<IHI", 8, 0, 14) + thumbnail_directory + secret),
        "jfxx": (0xE0, b"JFXX\0\x10" + secret),
        "jfif": (0xE0, b"JFIF\0\1\1\0\0\1\0\1\x20\x20" + secret),
        "photoshop": (0xED, b"Photoshop 3.0\0" + secret),
        "xmp": (0xE1, b"http://ns.adobe.com/xap/1.0/\0" + PRIVATE_TEXT.encode()),
        "comment": (0xFE, PRIVATE_TEXT.encode()),
    }
    if carrier == "gain map":
        data = image_bytes("MPO", opened(main), save_all=True, append_images=[Image.fromarray(scene())])
    elif carrier == "motion photo":
        data = main + write_video(tmp_path / "motion.mp4").read_bytes()
    else:
        data = with_segment(main, *segments[carrier])
    assert leaks(data)
    assert not leaks(redact_image(data) if masked else redact_image(data, NO_MASKS))


@pytest.mark.parametrize("format", NAMES)
def test_trailing_bytes_are_dropped(format):
    trailer = image_bytes("JPEG")
    if format in ("HEIF", "AVIF"):
        trailer = (len(trailer) + 8).to_bytes(4) + b"mpvd" + trailer
    assert not leaks(redact_image(image_bytes(format) + trailer))


@pytest.mark.parametrize("format", ["PNG", "TIFF", "WEBP", "AVIF", "HEIF", "GIF"])
def test_only_the_first_of_several_pictures_is_written(format):
    data = image_bytes(format, save_all=True, append_images=[Image.fromarray(scene()[::-1])])
    assert decode_image(data).pages == 2
    written = redact_image(data)
    assert decode_image(written).pages == 1 and not leaks(written)


@pytest.mark.parametrize("format", WITH_EXIF)
def test_metadata_is_cut_down_to_the_allow_list(format):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", PRIVATE_TEXT)
    data = image_bytes(format, exif=private_exif(), icc_profile=profile, xmp=PRIVATE_TEXT.encode(), pnginfo=text)
    written = redact_image(data)
    exif = opened(written).getexif()
    assert PRIVATE_TEXT.encode() in data and not leaks(written)
    assert opened(written).info["icc_profile"] == profile
    assert not exif.get_ifd(IFD.GPSInfo)
    if format == "TIFF":  # keeps no EXIF tags at all
        return
    assert exif[Base.Make] == "Acme"
    assert exif.get_ifd(IFD.Exif) == {Base.DateTimeOriginal: "2026:01:02 03:04:05"}
    located = opened(redact_image(data, keep_location=True)).getexif()
    assert located.get_ifd(IFD.GPSInfo)[GPS.GPSLatitude] == (22, 19, 1)


def test_damaged_exif_does_not_cost_the_picture():
    data = with_segment(image_bytes("JPEG"), 0xE1, b"Exif\0\0MM\0*\xff\xff\xff\xffnonsense")
    assert not leaks(redact_image(data))


@pytest.mark.parametrize("code", range(1, 9))
@pytest.mark.parametrize("format", WITH_EXIF)
def test_orientation_agrees_with_pillow_before_and_after(format, code):
    inverse = {6: 8, 8: 6}.get(code, code)
    exif = Image.Exif()
    exif[Base.Orientation] = inverse
    stored = Image.fromarray(shown(image_bytes("PNG", exif=exif)).astype(np.uint8))
    exif[Base.Orientation] = code
    data = image_bytes(format, stored, exif=exif.tobytes(), **({} if format == "TIFF" else {"quality": 95}))
    assert np.abs(shown(data) - scene()).mean() < 3
    assert np.abs(decode_image(data).rgb() - shown(data)).mean() < 3
    assert np.array_equal(decode_image(data, 90).rgb(), np.rot90(decode_image(data).rgb(), -1))
    written = redact_image(data)
    assert np.abs(outside(shown(written) - shown(data), 16)).mean() < 2
    assert not leaks(written)


@pytest.mark.parametrize("format", ["JPEG", "PNG", "HEIF", "TIFF", "PPM"])
def test_a_turned_camera_is_masked_upright_and_written_as_it_was(format):
    data = image_bytes(format, Image.fromarray(scene()).rotate(90, expand=True))
    written = redact_image(data, turn=90)
    assert opened(written).size == (HEIGHT, WIDTH) and not leaks(written)


@pytest.mark.parametrize("format", NAMES)
@pytest.mark.parametrize("share", [0.05, 0.5, 0.9])
def test_a_cut_off_image_is_withheld(format, share):
    data = image_bytes(format)
    with pytest.raises(WithheldError):
        decode_image(data[: int(len(data) * share)])


def test_a_damaged_jpeg_is_salvaged_but_never_passed_through():
    data = image_bytes("JPEG")
    damaged = data[:-400] + data[-2:]
    assert decode_image(damaged).is_damaged
    assert not decode_image(redact_image(damaged, NO_MASKS)).is_damaged


def test_a_deep_tiff_in_separate_planes_is_withheld_as_it_would_be_scrambled():
    buffer = BytesIO()
    tifffile.imwrite(buffer, scene().astype("u2").transpose(2, 0, 1), photometric="rgb", planarconfig="separate")
    with pytest.raises(WithheldError, match="separate colour planes"):
        decode_image(buffer.getvalue())


def test_a_camera_raw_file_is_not_mistaken_for_its_preview():
    with pytest.raises(WithheldError, match="camera raw"):
        decode_image(image_bytes("TIFF", tiffinfo={Base.DNGVersion: b"\1\4\0\0"}))


@needs_shared
@pytest.mark.parametrize("file", sorted(FORMATS.glob("photo_*/*.jpg")), ids=lambda file: file.name)
def test_real_photos(file):
    data = file.read_bytes()
    expected = np.asarray(ImageOps.exif_transpose(opened(data)))
    assert cv2.absdiff(decode_image(data).rgb(), expected)[::4, ::4].mean() < 1.5
    written = redact_image(data, style="solid")
    after = np.asarray(ImageOps.exif_transpose(opened(written)))
    assert after[22:42, 26:62].mean() < 8
    assert cv2.absdiff(after[80:], expected[80:])[::4, ::4].mean() < 0.5
    assert opened(written).quantization == opened(data).quantization
    assert JpegImagePlugin.get_sampling(opened(written)) == JpegImagePlugin.get_sampling(opened(data))
    for result in (written, redact_image(data, NO_MASKS)):
        assert result.count(b"\xff\xd8\xff") == 1 and result.endswith(b"\xff\xd9")
        assert b"ftyp" not in result and b"ns.adobe.com" not in result


def float_tiff(samples, **options):
    buffer = BytesIO()
    tifffile.imwrite(buffer, samples, photometric="rgb" if samples.ndim == 3 else "minisblack", **options)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("type", "channels", "options"),
    [
        ("f4", [0, 1, 2], {}),
        ("f4", [0, 1, 2], {"compression": "zlib", "byteorder": ">"}),
        ("f4", [0, 1, 2], {"bigtiff": True, "tile": (32, 32)}),
        ("f4", [0, 1, 2, 1], {}),
        ("f8", [0, 1, 2], {}),
        ("f8", 1, {}),
    ],
)
def test_a_floating_point_tiff_keeps_every_sample_outside_the_masks(type, channels, options):
    samples = (scene()[..., channels] / 255).astype(type)
    data = float_tiff(samples, description=PRIVATE_TEXT, **options)
    assert np.abs(decode_image(data).rgb()[..., 1].astype(int) - scene()[..., 1]).mean() < 2
    written = redact_image(data)
    after = tifffile.imread(BytesIO(written))
    assert after.dtype == type and np.array_equal(outside(after), outside(samples))
    assert not leaks(written)


def test_a_floating_point_tiff_that_cannot_be_read_is_named_as_one():
    with pytest.raises(WithheldError, match="floating-point TIFF image with 3 channels of 16 bits"):
        decode_image(float_tiff(scene().astype("f2")))
