"""Settings for deciding what to hide, and how."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from kl_anon_core.settings.section import PerCamera, Section, Share

Region = tuple[Share, Share, Share, Share]


def _split_regions(given: Any) -> Any:
    return [region.split(",") for region in given.split("+")] if isinstance(given, str) else given


def _has_area(region: Region) -> Region:
    left, top, right, bottom = region
    if left >= right or top >= bottom:
        raise ValueError("a region is LEFT,TOP,RIGHT,BOTTOM, with left before right and top before bottom")
    return region


Regions = Annotated[tuple[Annotated[Region, AfterValidator(_has_area)], ...], BeforeValidator(_split_regions)]
# Settings files and ledgers of release 0.1 name the cascade, whose place the finder has taken.
DetectorName = Annotated[
    Literal["finder", "grounding_dino"], BeforeValidator(lambda name: "finder" if name == "cascade" else name)
]


class RuleSettings(Section):
    """Detection and masking"""

    profile: Literal["auto", "fast", "grounded", "paper"] = "auto"
    """A set of defaults for the other settings. auto is grounded with a CUDA GPU and that extra, and fast otherwise."""
    detectors: Annotated[tuple[DetectorName, ...], Field(min_length=1)] = ("finder",)
    """The detectors whose finds are united."""
    rules: Literal["safe", "paper"] = "safe"
    """The form of containment, persistence and audit."""
    part_finder: str | None = None
    """A folder written by kl-anon train, in place of the finder in the package."""
    head_threshold: Share = 0.17
    """The finder's score from which a small head is masked. A large one needs up to 0.55."""
    plate_threshold: Share = 0.25
    """The finder's score from which a small plate on a vehicle is masked. A large one needs up to 0.55."""
    second_look: bool = True
    """Have the finder look again, at enlarged crops, at what it is unsure of."""
    confident_plate: Share = 0.35
    """The score above which a plate needs no vehicle round it."""
    vehicle_margin: Share = 0.1
    """How far a vehicle's box grows on each side for containment, as a share of its size."""
    plate_padding: tuple[Share, Share] = (0.15, 0.2)
    """How far a plate's mask reaches past each side of its box, as shares of its width and height."""
    head_padding: Share = 0.2
    """How far a head's mask reaches past each side of its box, as a share of its size."""
    always_mask: PerCamera[Regions] = {}  # noqa: RUF012
    """CAMERA=LEFT,TOP,RIGHT,BOTTOM in shares of the upright frame: hide this in every frame. Join regions with +."""
    keep_overlay: bool = False
    """Leave readable a line of text that the camera burns in, such as a dashcam's coordinates, time and plate."""
    sequence: Literal["auto", "yes", "no"] = "auto"
    """Whether neighbouring frames show one scene, so that masks carry over. auto decides from the pixels."""
    key_interval: Annotated[float, Field(ge=0, le=1)] = 0.33
    """The most seconds between the frames that slow detectors look at. The finder looks at every frame."""
    max_gap: Annotated[float, Field(ge=0, le=30)] = 1.5
    """Seconds without a sighting across which an object stays masked."""
    look_ahead: Annotated[float, Field(ge=0, le=30)] = 2.0
    """Seconds that a frame waits for later sightings. With 0, masks only carry forwards."""
    redaction: Literal["smooth", "gaussian", "pixelate", "solid"] = "smooth"
    """How a mask is drawn. smooth looks like a heavy blur but keeps only the mean colour of what it hides."""
    mask_shape: Literal["fitted", "rectangle"] = "fitted"
    """fitted rounds a head's mask, and tilts masks with the camera."""
    hide: tuple[Literal["person", "vehicle"], ...] = ()
    """Hide these whole, as well as heads and plates."""
    recheck: bool = True
    """Have the audit search the redacted output for plates and heads, up to three times a second for each camera."""
    review_risk: Share = 0.5
    """The risk from which the safe audit flags a finding."""
