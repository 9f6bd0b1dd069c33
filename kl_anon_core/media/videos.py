"""A video file: its main track is redacted, and all else is dropped unless it is asked for."""

from array import array
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from zlib import crc32

import av
from av.container import InputContainer
from av.stream import Disposition, Stream

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId
from kl_anon_core.media.recording import Account, Action, Container, Plan, Redact, Treatment, WithheldError
from kl_anon_core.media.thinning import THINNED, Thinner
from kl_anon_core.media.video_encoders import Encoding, encodings
from kl_anon_core.media.video_pixels import VideoPicture, stored_planes
from kl_anon_core.media.video_reading import (
    MAX_VIDEO_PIXELS,
    UNDECODABLE,
    Look,
    declared_frames,
    decode,
    is_cover,
    main_stream,
    open_video,
    timed,
)
from kl_anon_core.media.video_writing import LOCATION_TAGS, VideoWriter, check_written
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import for_camera

_DROPPED = "its stream is dropped"
_OUT_OF_ORDER = "its timestamp is missing or out of order"
_LOST_SIDE_DATA = {"DOVI_METADATA": "Dolby Vision metadata", "SPHERICAL": "the 360° tag", "STEREO3D": "the stereo tag"}
_FINGERPRINT_STEP = 8  # pixels; damage comes in blocks of at least this size


class Video(Container):
    """The main track is the stream that has the file's name."""

    def __init__(self, path: Path, settings: Settings) -> None:
        self.path = path
        self._settings = settings
        self._fingerprints = array("I")
        with open_video(path) as container:
            stream = main_stream(container)
            if stream is None:
                raise KlAnonError(f"{path} has no video track in a codec that can be decoded")
            self._index = stream.index
            count = declared_frames(stream)
            first = next(decode(container, stream, path.name, Account()), None)
            if first is None:
                raise KlAnonError(
                    f"no frame of {path} can be decoded: it is damaged, encrypted or above {MAX_VIDEO_PIXELS:,} pixels"
                )
            self._look = Look.of(stream, first)
            self._encoding = None if settings.stills else self._choose_encoding(stream)
            self.plan = self._plan(container, count)

    def frames(self, account: Account) -> Iterator[Frame]:
        with open_video(self.path) as container:
            for frame, _, _ in self._read(container, account):
                yield frame

    def rewrite(self, folder: Path, redact: Redact) -> Account:
        target, account = folder / self.path.name, Account()
        if self._encoding is None:
            raise KlAnonError(f"{self.path} can only be exported as stills; use --stills")
        if target.exists():
            raise KlAnonError(f"{target} exists already")
        try:
            self._write(target, self._encoding, redact, account)
            check_written(target, account.tallies[self.path.name].written)
        except BaseException as error:
            target.unlink(missing_ok=True)
            if isinstance(error, av.FFmpegError):
                raise KlAnonError(f"cannot write {target}: {error.strerror}") from error
            raise
        return account

    def _write(self, target: Path, encoding: Encoding, redact: Redact, account: Account) -> None:
        name, tally = self.path.name, account.tallies[self.path.name]
        with (
            open_video(self.path) as container,
            VideoWriter(target, self.path, self._stream(container), self._look, encoding, self._settings) as writer,
        ):
            for frame, picture, pts in self._read(container, account, partial(self._pass_on, writer, account)):
                try:
                    redacted = redact(frame)
                except WithheldError as error:
                    tally.left_out[str(error)] += 1
                    continue
                if redacted.picture is not picture:
                    raise TypeError("redact must return the frame's own picture")
                writer.write(picture.frame, pts)
            if not writer.written:
                raise KlAnonError(f"no frame of {self.path} can be written: {', '.join(tally.left_out)}")
            writer.finish()
        tally.written = writer.written
        if writer.retimed:
            account.notes.append(f"{name}: time stands still or runs back at {writer.retimed} frames, which are moved")
        if writer.resized:
            account.notes.append(f"{name}: {writer.resized} frames of another size are scaled to that of the first")

    def _stream(self, container: InputContainer) -> av.VideoStream:
        return next(stream for stream in container.streams.video if stream.index == self._index)

    def _read(
        self, container: InputContainer, account: Account, other_packet: Callable[[av.Packet], None] | None = None
    ) -> Iterator[tuple[Frame, VideoPicture, int]]:
        """Each frame that is kept, with its timestamp in the stream's own unit."""
        name, stream, thinner = self.path.name, self._stream(container), Thinner(self._settings.fps)
        tally, time_base = account.tallies[name], stream.time_base or 1 / self._look.rate
        turn, mirrored = self._look.orientation
        turn = (turn + for_camera(self._settings.rotate, name, 0)) % 360
        frames = decode(container, stream, name, account, other_packet)
        for index, (decoded, pts) in enumerate(timed(frames, stream, self._look.period(time_base))):
            stamp_ns = round(pts * time_base * 10**9)
            is_as_before = self._is_as_before(index, decoded)
            if not thinner.keeps(stamp_ns):
                tally.left_out[THINNED] += 1
            elif decoded.is_corrupt or not is_as_before:
                tally.left_out[UNDECODABLE] += 1
            else:
                picture = VideoPicture(decoded, turn, mirrored)
                yield Frame(FrameId(name, index, stamp_ns), picture), picture, pts
        if lost := tally.left_out.get(UNDECODABLE):
            account.notes.append(f"{name}: {lost} frames are left out, as they are damaged or precede any keyframe")

    def _is_as_before(self, index: int, frame: av.VideoFrame) -> bool:
        """Where data is damaged, a decoder shows whatever its buffers held, which the detector may not have seen."""
        samples = (plane.samples[::_FINGERPRINT_STEP, ::_FINGERPRINT_STEP] for plane in stored_planes(frame)[:1])
        # With threads, a decoder does not flag the same damage every time.
        fingerprint = crc32(b"".join(part.tobytes() for part in samples), frame.is_corrupt)
        if index == len(self._fingerprints):
            self._fingerprints.append(fingerprint)
        return self._fingerprints[index] == fingerprint

    def _pass_on(self, writer: VideoWriter, account: Account, packet: av.Packet) -> None:
        tally = account.tallies[self._name_of(packet.stream)]
        tally.read += 1
        if not self._is_copied(packet.stream):
            tally.left_out[_DROPPED] += 1
        elif writer.copy_sound(packet):
            tally.written += 1
        else:
            tally.left_out[_OUT_OF_ORDER] += 1

    def _choose_encoding(self, stream: av.VideoStream) -> Encoding | None:
        """Tried now, so that nobody waits for detection only to learn that nothing can be written."""
        for encoding in encodings(self._look, self._settings):
            try:
                with VideoWriter(None, self.path, stream, self._look, encoding, self._settings):
                    return encoding
            except (av.FFmpegError, ValueError, OverflowError):
                continue
        return None

    def _name_of(self, stream: Stream) -> str:
        return f"{self.path.name} (stream {stream.index})"

    def _is_copied(self, stream: Stream) -> bool:
        return stream.type == "audio" and self._settings.keep_audio and not self._settings.stills

    def _plan(self, container: InputContainer, count: int | None) -> Plan:
        others = [stream for stream in container.streams if stream.index != self._index]
        treatments = [self._main_treatment(self._stream(container), count), *map(self._other_treatment, others)]
        identifiers = [f"audio: {self._name_of(stream)}" for stream in others if self._is_copied(stream)]
        if any(key.lower() in LOCATION_TAGS for key in container.metadata):
            name = f"{self.path.name} (GPS tag)"
            if self._settings.keep_location and not self._settings.stills:
                treatments.append(Treatment(name, "metadata", Action.COPY))
                identifiers.append(f"location: {name}")
            else:
                treatments.append(Treatment(name, "metadata", Action.DROP, note="--keep-location keeps it"))
        return Plan(tuple(treatments), tuple(identifiers))

    def _main_treatment(self, stream: av.VideoStream, count: int | None) -> Treatment:
        look, encoding = self._look, self._encoding
        kind = f"{look.codec} video, {look.width}x{look.height} {look.pixel_format}"
        if encoding is None and not self._settings.stills:
            advice = "leave out --keep-audio, or use --stills" if self._settings.keep_audio else "use --stills"
            return Treatment(self.path.name, kind, Action.REFUSE, count, f"it cannot be encoded again; {advice}")
        lost = [what for key, what in _LOST_SIDE_DATA.items() if key in look.side_data]
        if stream.disposition & Disposition.multilayer:
            lost.insert(0, "the second view")
        if look.is_interlaced:
            lost.append("the interlacing tag")
        changes = [f"written without {', '.join(lost)}"] if lost else []
        if encoding and (encoding.codec, encoding.pixel_format) != (look.codec, look.pixel_format):
            changes.append(f"written as {encoding.codec} {encoding.pixel_format}")
        return Treatment(self.path.name, kind, Action.REDACT, count, "; ".join(changes))

    def _other_treatment(self, stream: Stream) -> Treatment:
        name, count = self._name_of(stream), stream.frames or None
        kind = f"{stream.codec_context.name} {stream.type}" if stream.codec_context else stream.type
        if self._is_copied(stream):
            return Treatment(name, kind, Action.COPY, count)
        notes = {"audio": "--keep-audio keeps it", "video": "only the main video track is redacted"}
        note = "cover art or thumbnails" if is_cover(stream) else notes.get(stream.type, "may hold faces or positions")
        return Treatment(name, kind, Action.DROP, count, note)
