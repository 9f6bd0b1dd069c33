"""Measure how many labelled heads and plates each profile hides."""

import argparse
import json
import logging
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kl_anon_core.cli.flags import add_settings, settings_from
from kl_anon_core.cli.labelled import add_sets, sets_from
from kl_anon_core.cli.terminal import printable, table
from kl_anon_core.errors import KlAnonError
from kl_anon_core.settings import Settings
from kl_anon_core.settings.loading import PROFILES
from kl_anon_core.training.label_classes import KINDS
from kl_anon_core.version import __version__

if TYPE_CHECKING:
    from kl_anon_core.training.label_files import LabelledSet

RESULTS = "eval.json"
SCHEMA_VERSION = 1
log = logging.getLogger(__name__)
Figures = dict[str, Any]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s SETS... [--profiles PROFILE...] [-o DIR] [options]"
    add = parser.add_argument
    add_sets(parser, "+")
    add("--profiles", nargs="+", choices=PROFILES, help="the profiles to compare (default: the one that run would use)")
    add(
        "-o",
        "--out",
        type=Path,
        metavar="DIR",
        help=f"a new folder for {RESULTS} and picture sheets of the misses, which show unhidden people and plates",
    )
    add("--json", action="store_true", help="print JSON in place of tables")
    add_settings(parser)


def main(arguments: argparse.Namespace) -> int:
    profiles = dict.fromkeys(arguments.profiles or [settings_from(arguments).profile])
    # The audit changes no mask, so its model is not needed.
    candidates = [settings_from(arguments, profile=profile, auditor_model=None) for profile in profiles]
    sets, out = _read(arguments), arguments.out
    if out:
        _claim(out, sets)
    results: dict[str, Figures] = {settings.profile: _measure(sets, settings, out) for settings in candidates}
    classes = {str(one.folder): one.classes for one in sets}
    record = {"schema_version": SCHEMA_VERSION, "kl_anon_version": __version__, "classes": classes, "profiles": results}
    if out:
        (out / RESULTS).write_text(json.dumps(record, indent=1))
    print(json.dumps(record, indent=1) if arguments.json else "\n\n".join(_tables(results, sets)))
    if out:
        log.info("Results: %s", out / RESULTS)
    if any(result.get("sheets") for result in results.values()):
        log.warning("The picture sheets in %s show unhidden people and plates: keep them as private as the input.", out)
    if failed := [profile for profile, result in results.items() if "error" in result]:
        raise KlAnonError(f"not measured: {', '.join(failed)} ({results[failed[0]]['error']})")
    return 0


def _read(arguments: argparse.Namespace) -> list["LabelledSet"]:
    from kl_anon_core.training.evaluation import MIN_HEIGHT, group_of

    sets = sets_from(arguments)
    if not any(group_of(box) for one in sets for boxes in one.images.values() for box in boxes):
        raise KlAnonError("the labels hold no head of {head} px or plate of {plate} px to score".format(**MIN_HEIGHT))
    return sets


def _claim(out: Path, sets: list["LabelledSet"]) -> None:
    if any(out.resolve().is_relative_to(one.folder.resolve()) for one in sets):
        raise KlAnonError(f"the output {out} would be inside a set; name a folder outside it")
    try:
        out.mkdir(0o700, parents=True, exist_ok=True)
        if any(not path.name.startswith(".") for path in out.iterdir()):
            raise KlAnonError(f"the output folder {out} is not empty; name a new or empty one")
    except OSError as error:
        raise KlAnonError(f"cannot write to the output folder {out}: {error.strerror}") from error


def _measure(sets: list["LabelledSet"], settings: Settings, out: Path | None) -> Figures:
    from kl_anon_core.pipeline import Pipeline
    from kl_anon_core.training.evaluation import evaluate, summarise
    from kl_anon_core.training.miss_sheet import write_sheets

    if "sequence" not in settings.model_fields_set:  # each image stands alone, unless the user says otherwise
        settings = settings.model_copy(update={"sequence": "no"})
    try:
        pipeline = Pipeline(settings)
        judged = evaluate(sets, pipeline, progress=True)
    except KlAnonError as error:
        return {"error": str(error)}
    sheets = write_sheets(judged, settings.redaction, out / f"misses_{settings.profile}") if out else []
    return summarise(judged) | {
        "sheets": [sheet.name for sheet in sheets],
        "models": [*map(asdict, pipeline.models)],
        "settings": settings.model_dump(mode="json"),
    }


def _tables(results: dict[str, Figures], sets: list["LabelledSet"]) -> list[str]:
    measured = {profile: result for profile, result in results.items() if "error" not in result}
    columns = "HEADS HIDDEN", "PLATES HIDDEN", "CLEAN FRAMES", "MASKED AREA"
    rows = [(profile, *_cells(result)) for profile, result in measured.items()]
    failed = [(profile, f"not measured: {result['error']}") for profile, result in results.items() if "error" in result]
    kinds = {
        kind: sorted({name for one in sets for name in one.classes if one.classes[name] == kind}) for kind in KINDS
    }
    taken = "; ".join(f"{kind}: {', '.join(names)}" for kind, names in kinds.items() if names)
    parts = [printable(f"Classes taken as {taken}"), table([("PROFILE", *columns), *rows, *failed])]
    if first := next(iter(measured.values()), None):
        bands = [
            (f"{group} {band}", *(_share(result[group]["by_height"][band]) for result in measured.values()))
            for group in ("heads", "plates")
            for band in first[group]["by_height"]
        ]
        parts.append(table([("HEIGHT (px)", *map(str.upper, measured)), *bands]))
        if len(sets) > 1:
            by_set = [
                (name, profile, *_cells(result["sets"][name]))
                for name in first["sets"]
                for profile, result in measured.items()
            ]
            parts.append(table([("SET", "PROFILE", *columns), *by_set]))
    return [*parts, "In square brackets: the exact 95% interval, for independent objects."]


def _cells(figures: Figures) -> list[str]:
    return [*(_share(figures[name]) for name in ("heads", "plates", "clean_frames")), f"{figures['masked_area']:.2%}"]


def _share(share: Figures) -> str:
    from kl_anon_core.report.bounds import interval

    if not share["of"]:
        return "-"
    low, high = interval(share["count"], share["of"])
    return f"{share['count'] / share['of']:.1%} ({share['count']}/{share['of']}) [{100 * low:.1f}-{high:.1%}]"
