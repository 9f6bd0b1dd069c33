"""The prompt as tokens, and which tokens stand for which class. Label strings are never parsed."""

from dataclasses import dataclass
from typing import Any

from kl_anon_core.detections import Label
from kl_anon_core.errors import KlAnonError
from kl_anon_core.settings.models import ModelSettings

LABELS = (Label.VEHICLE, Label.PLATE, Label.HEAD)  # the columns of the network's scores


@dataclass(frozen=True)
class Prompt:
    """One entry for each token of "[CLS] vehicle . car . license plate . [SEP]"."""

    ids: list[int]
    phrases: list[int]  # a token attends only to its own phrase, full stop included
    positions: list[int]  # counted from the start of the phrase
    labels: list[Label | None]


def make_prompt(settings: ModelSettings, tokenizer: Any, max_tokens: int) -> Prompt:
    terms = (settings.vehicle_prompts, settings.plate_prompts, settings.head_prompts)
    phrases = [(label, _tokens(term, tokenizer)) for label, group in zip(LABELS, terms, strict=True) for term in group]
    if all(label == Label.VEHICLE for label, _ in phrases):
        raise KlAnonError("plate_prompts and head_prompts are both empty, so Grounding DINO would hide nothing")
    vehicle_terms = [tokens for label, tokens in phrases if label == Label.VEHICLE]
    full_stop = tokenizer.convert_tokens_to_ids(".")

    rows: list[tuple[int, int, int, Label | None]] = [(tokenizer.cls_token_id, -1, 0, None)]
    for phrase, (label, tokens) in enumerate(phrases):
        # "motorcycle" in "motorcycle license plate" answers to the whole motorcycle, so it does not count there.
        qualifier = max((len(term) for term in vehicle_terms if tokens[:-1][: len(term)] == term), default=0)
        mute = 0 if label == Label.VEHICLE else qualifier
        rows += [(token, phrase, at, label if at >= mute else None) for at, token in enumerate(tokens)]
        rows.append((full_stop, phrase, len(tokens), None))
    rows.append((tokenizer.sep_token_id, -2, 0, None))

    if len(rows) > max_tokens:
        raise KlAnonError(
            f"the prompts come to {len(rows)} tokens and Grounding DINO reads {max_tokens}; use fewer or shorter terms"
        )
    return Prompt(*map(list, zip(*rows, strict=True)))


def _tokens(term: str, tokenizer: Any) -> list[int]:
    words = term.lower().strip().rstrip(".?")
    if "." in words or "?" in words:
        raise KlAnonError(f"the prompt {term!r} holds a full stop or a question mark; give each term on its own")
    tokens = tokenizer.encode(words, add_special_tokens=False, verbose=False)
    if not tokens or tokenizer.unk_token_id in tokens:
        raise KlAnonError(f"Grounding DINO cannot read the prompt {term!r}; use English words")
    return tokens
