"""A video file: its cameras' tracks are redacted, and all else is dropped unless it is asked for."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any
from zlib import crc32

import av
from av.container import InputContainer
from av.stream import Disposition, Stream

from kl_anon_core.errors import KlAnonError
from kl_anon_core.frames import Frame, FrameId
from kl_anon_core.media.cuts import Cut, Cuts
from kl_anon_core.media.recording import Account, Action, Container, Plan, Reason, Redact, Treatment, WithheldError
from kl_anon_core.media.thinning import Thinner
from kl_anon_core.media.videos.cutting import VideoCuts, find_cuts
from kl_anon_core.media.videos.formats import choose_format
from kl_anon_core.media.videos.pixels import VideoPicture, stored_planes
from kl_anon_core.media.videos.reading import (
    MAX_VIDEO_PIXELS,
    DecodedFrame,
    clock,
    decode,
    is_cover,
    is_indexed,
    open_video,
    video_streams,
)
from kl_anon_core.media.videos.tracks import VideoTrack, find_tracks
from kl_anon_core.media.videos.writing import LOCATION_TAGS, OutputFormat, VideoWriter, check_written
from kl_anon_core.settings import Settings
from kl_anon_core.settings.section import for_camera

_DROPPED = "its stream is dropped"
_OUT_OF_ORDER = "its timestamp is missing or out of order"
_LOST_SIDE_DATA = {"DOVI_METADATA": "Dolby Vision metadata", "SPHERICAL": "the 360° tag", "STEREO3D": "the stereo tag"}
_FINGERPRINT_STEP = 8  # pixels; damage comes in blocks of at least this size


class Video(Container):
    """Each camera's track is a stream: the main one has the file's name, and the others are like `ride.mp4/track2`."""

    def __init__(self, path: Path, settings: Settings) -> None:
        self.path = path
        self._settings = settings
        self._fingerprints: defaultdict[int, array[int]] = defaultdict(lambda: array("I"))
        self._found = find_tracks(path)
        if not self._found:
            with open_video(path) as container:
                if not video_streams(container):
                    raise KlAnonError(f"{path} has no video track in a codec that can be decoded")
            raise KlAnonError(
                f"no frame of {path} can be decoded: it is damaged, encrypted or above {MAX_VIDEO_PIXELS:,} pixels"
            )
        cameras = [track for track in self._found if not track.is_preview]
        self._cuts = find_cuts(path, [one.index for one in cameras], settings) if settings.has_cuts else VideoCuts()
        # The tag tells where the recording began.
        self._keeps_location = settings.keep_location and not self._cuts.head_ns
        self._withdrawn: list[Cut] = []
        self._takedown = VideoCuts()  # apart from the other cuts, as it moves neither the clock nor the thinning
        self._take(cameras)

    def withdraw(self, spans: Iterable[tuple[int, int]]) -> None:
        self._withdrawn += [Cut(*span, Reason.WITHDRAWN) for span in spans]
        self._takedown = VideoCuts(Cuts(self._withdrawn))

    def keep_only(self, names: Sequence[str]) -> None:
        """Drops the tracks that an earlier run did not anonymise, so that the file is written again as it was then."""
        self._take([track for track in self._found if track.name in names])

    def name_tracks(self, names: Sequence[str]) -> None:
        """For an output, whose tracks keep their order but may differ from the input's in length and number."""
        if len(names) != len(self._found):
            raise KlAnonError(f"{self.path} does not have the tracks that were written")
        self._take([replace(track, name=name) for track, name in zip(self._found, names, strict=True)])

    def _frames(self, account: Account, stream: str | None, start_ns: int | None) -> Iterator[Frame]:
        tracks = [track for track in self.tracks if stream in (None, track.name)]
        if not tracks:
            return
        with open_video(self.path) as container:
            if is_sought := bool(start_ns and len(tracks) == 1 and self.is_indexed):
                video: Any = container.streams[tracks[0].index]
                container.seek(int((start_ns or 0) / clock(video)[0] / 10**9), stream=video)
            yield from (frame for frame, _, _ in self._read(container, tracks, account, is_sought=is_sought))

    def rewrite(self, folder: Path, redact: Redact) -> Account:
        target, account = folder / self.path.name, Account()
        if self._format is None:
            raise KlAnonError(f"{self.path} can only be exported as stills; use --stills")
        if target.exists():
            raise KlAnonError(f"{target} exists already")
        try:
            self._write(target, self._format, redact, account)
            check_written(target, *(account.tallies[track.name].written for track in self.tracks))
        except BaseException as error:
            target.unlink(missing_ok=True)
            if isinstance(error, av.FFmpegError):
                raise KlAnonError(f"cannot write {target}: {error.strerror}") from error
            raise
        return account

    def _take(self, tracks: list[VideoTrack]) -> None:
        if not tracks:
            raise KlAnonError(f"{self.path} does not have the track that was anonymised")
        self.tracks = tracks
        with open_video(self.path) as container:
            settings = self._settings
            self._format = None if settings.stills else choose_format(self.path, container, tracks, settings)
            self.is_indexed = is_indexed(container)  # so that `frames` can seek
            self.plan = self._plan(container)

    def _write(self, target: Path, format: OutputFormat, redact: Redact, account: Account) -> None:
        settings = self._settings.model_copy(update={"keep_location": self._keeps_location})
        head_ns = self._cuts.head_ns
        with open_video(self.path) as container, VideoWriter(target, container, format, settings, head_ns) as writer:
            pass_on = partial(self._pass_on, writer, account)
            for frame, picture, decoded in self._read(container, self.tracks, account, pass_on):
                try:
                    redacted = redact(frame)
                except WithheldError as error:
                    account.tallies[frame.id.stream].left_out[str(error)] += 1
                    continue
                if redacted.picture is not picture:
                    raise TypeError("redact must return the frame's own picture")
                writer.write(decoded.stream, picture.frame, decoded.pts)
            if not any(track.written for track in writer.tracks.values()):
                reasons = {reason for track in self.tracks for reason in account.tallies[track.name].left_out}
                raise KlAnonError(f"no frame of {self.path} can be written: {', '.join(sorted(reasons))}")
            writer.finish()
        for track in self.tracks:
            name, done = track.name, writer.tracks[track.index]
            account.tallies[name].written = done.written
            if done.retimed:
                account.notes.append(
                    f"{name}: time stands still or runs back at {done.retimed} frames, which are moved"
                )
            if done.resized:
                account.notes.append(f"{name}: {done.resized} frames of another size are scaled to that of the first")

    def _read(
        self,
        container: InputContainer,
        wanted: list[VideoTrack],
        account: Account,
        other_packet: Callable[[av.Packet], None] | None = None,
        is_sought: bool = False,
    ) -> Iterator[tuple[Frame, VideoPicture, DecodedFrame]]:
        """Each frame that is kept."""
        tracks = {track.index: track for track in wanted}
        thinners = {index: Thinner(self._settings.fps) for index in tracks}
        time_bases = {stream.index: clock(stream)[0] for stream in video_streams(container)}
        names, counts = {index: track.name for index, track in tracks.items()}, Counter[int]()
        for decoded in decode(container, names, account, other_packet, self._cuts.skips):
            track, stamp_ns = tracks[decoded.stream], round(decoded.pts * time_bases[decoded.stream] * 10**9)
            is_as_before = is_sought or self._is_as_before(decoded, counts[track.index])
            counts[track.index] += 1
            left_out = account.tallies[track.name].left_out
            if cut := self._cuts.cuts.reason(stamp_ns):
                left_out[cut] += 1
            elif not thinners[track.index].keeps(stamp_ns):
                left_out[Reason.THINNED] += 1
            elif cut := self._takedown.cuts.reason(stamp_ns):
                left_out[cut] += 1
            elif decoded.frame.is_corrupt or not is_as_before:
                left_out[Reason.UNDECODABLE] += 1
            else:
                turn, mirrored = track.info.orientation
                turn = (turn + for_camera(self._settings.rotate, track.name, 0)) % 360
                picture = VideoPicture(decoded.frame, turn, mirrored)
                yield Frame(FrameId(track.name, decoded.number, stamp_ns), picture), picture, decoded
        for name in (track.name for track in wanted):
            if lost := account.tallies[name].left_out.get(Reason.UNDECODABLE):
                account.notes.append(f"{name}: {lost} frames are left out, as they are damaged or precede any keyframe")

    def _is_as_before(self, decoded: DecodedFrame, position: int) -> bool:
        """Where data is damaged, a decoder shows whatever its buffers held, which the detector may not have seen."""
        frame, fingerprints = decoded.frame, self._fingerprints[decoded.stream]
        samples = (plane.samples[::_FINGERPRINT_STEP, ::_FINGERPRINT_STEP] for plane in stored_planes(frame)[:1])
        # With threads, a decoder does not flag the same damage every time.
        fingerprint = crc32(b"".join(part.tobytes() for part in samples), frame.is_corrupt)
        if position == len(fingerprints):
            fingerprints.append(fingerprint)
        return fingerprints[position] == fingerprint

    def _pass_on(self, writer: VideoWriter, account: Account, packet: av.Packet) -> None:
        assert packet.stream is not None
        tally = account.tallies[self._name_of(packet.stream)]
        tally.read += 1
        if not self._is_copied(packet.stream):
            tally.left_out[_DROPPED] += 1
        elif cut := self._cuts.of_sound(packet) or self._takedown.of_sound(packet):
            tally.left_out[cut] += 1
        elif writer.copy_sound(packet):
            tally.written += 1
        else:
            tally.left_out[_OUT_OF_ORDER] += 1

    def _name_of(self, stream: Stream) -> str:
        return f"{self.path.name} (stream {stream.index})"

    def _is_copied(self, stream: Stream) -> bool:
        return stream.type == "audio" and self._settings.keep_audio and not self._settings.stills

    def _plan(self, container: InputContainer) -> Plan:
        treatments = [self._track_treatment(track, container.streams[track.index]) for track in self.tracks]
        others = [stream for stream in container.streams if all(stream.index != track.index for track in self.tracks)]
        treatments += map(self._other_treatment, others)
        identifiers = [f"audio: {self._name_of(stream)}" for stream in others if self._is_copied(stream)]
        if any(key.lower() in LOCATION_TAGS for key in container.metadata):
            name = f"{self.path.name} (GPS tag)"
            if self._keeps_location and not self._settings.stills:
                treatments.append(Treatment(name, "metadata", Action.COPY))
                identifiers.append(f"location: {name}")
            else:
                note = "the start is cut" if self._cuts.head_ns else "--keep-location keeps it"
                treatments.append(Treatment(name, "metadata", Action.DROP, note=note))
        return Plan(tuple(treatments), tuple(identifiers))

    def _track_treatment(self, track: VideoTrack, stream: Stream) -> Treatment:
        info, format = track.info, self._format
        kind = f"{info.codec} video, {info.width}x{info.height} {info.pixel_format}"
        kind += " interlaced" if info.field_order else ""
        if format is None and not self._settings.stills:
            advice = "leave out --keep-audio, or use --stills" if self._settings.keep_audio else "use --stills"
            return Treatment(track.name, kind, Action.REFUSE, track.count, f"it cannot be encoded again; {advice}")
        lost = [what for key, what in _LOST_SIDE_DATA.items() if key in info.side_data]
        if stream.disposition & Disposition.multilayer:
            lost.insert(0, "the second view")
        if format and track in format.unflagged:
            lost.append("the interlacing tag")
        changes = [f"written without {', '.join(lost)}"] if lost else []
        if format:
            config = next(config for own, config in format.tracks if own is track)
            if (config.codec, config.pixel_format) != (info.codec, info.pixel_format):
                changes.append(f"written as {config.codec} {config.pixel_format}")
            if format.is_substitute:
                changes.append("written in a Matroska container, under the same name")
        return Treatment(track.name, kind, Action.REDACT, track.count, "; ".join(changes))

    def _other_treatment(self, stream: Stream) -> Treatment:
        name, count = self._name_of(stream), stream.frames or None
        kind = f"{stream.codec_context.name} {stream.type}" if stream.codec_context else stream.type
        if self._is_copied(stream):
            return Treatment(name, kind, Action.COPY, count)
        is_decodable = any(track.index == stream.index for track in self._found)
        notes = {"audio": "--keep-audio keeps it", "video": "a preview" if is_decodable else "no frame can be decoded"}
        note = "cover art or thumbnails" if is_cover(stream) else notes.get(stream.type, "may hold faces or positions")
        return Treatment(name, kind, Action.DROP, count, note)
