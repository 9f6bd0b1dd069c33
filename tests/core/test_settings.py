import re
from pathlib import Path

import pytest

from docs import settings_table
from kl_anon_core import KlAnonError, Settings, load_settings

CLEAN = """profile: fast
sequence: "no"
fps: 2.5
keep_audio: true
drop_topics: ["/gps/*"]
rotate: {"/rear": 180}
always_mask: {"*": [[0, 0.9, 1, 1]]}
"""


@pytest.fixture
def load(tmp_path):
    def from_text(text, **values):
        (tmp_path / "settings.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_settings(tmp_path / "settings.yaml", device="cpu", **values)

    return from_text


def test_the_documented_table_is_current():
    assert settings_table.PAGE.read_text() == settings_table.current_page(), "run: make settings-table"
    assert all(f"| `{name}` |" in settings_table.PAGE.read_text() for name in Settings.model_fields)


def test_the_documented_file_loads(load):
    settings = load(re.search(r"```yaml\n(.*?)```", settings_table.PAGE.read_text(), re.DOTALL)[1])
    assert settings.always_mask["/front/image"] == ((0, 0.7, 0.2, 1),) and len(settings.always_mask["*"]) == 2


def test_values_override_the_file_which_overrides_the_profile(load):
    settings = load("profile: paper\nredaction: solid\nfps: 5\nauditor_model:\n", fps=2)
    assert (settings.rules, settings.redaction, settings.fps, settings.auditor_model) == ("paper", "solid", 2, None)


@pytest.mark.parametrize(("has_cuda", "chosen"), [(False, ("fast", "cpu", 1)), (True, ("grounded", "cuda", 2))])
def test_auto_goes_by_the_gpu(monkeypatch, has_cuda, chosen):
    monkeypatch.setattr("kl_anon_core.settings.loading.has_cuda", lambda: has_cuda)
    for settings in load_settings(), Settings():
        assert (settings.profile, settings.device, len(settings.detectors)) == chosen
    assert load_settings(device="cpu").profile == "fast"


def test_settings_made_directly_have_their_profile_and_survive_a_dump(load):
    assert Settings(profile="paper", device="cpu") == load_settings(profile="paper", device="cpu")
    assert Settings(profile="paper", device="cpu").detectors == ("grounding_dino",)
    assert Settings(**load(CLEAN).model_dump(mode="json")) == Settings(**load(CLEAN).model_dump()) == load(CLEAN)
    assert load_settings(part_finder=Path("mine")).part_finder == "mine"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"no"', "no"),
        ('"no"', "False"),
        ("fast", "Fast  # for the bike"),
        ("2.5", "25e-1"),
        ("2.5", "'2.5'"),
        ("keep_audio: true", "keep-audio: yes"),
        ("keep_audio", "Keep Audio"),
        ('["/gps/*"]', "/gps/*"),
        ('["/gps/*"]', "\n- /gps/*"),
        ('{"/rear": 180}', "/rear=180"),
        ('{"/rear": 180}', "[/rear=180]"),
        ("[[0, 0.9, 1, 1]]", "[0, 0.9, 1, 1]"),
        ("[[0, 0.9, 1, 1]]", "['0, 0.9, 1, 1']"),
        ('{"*": [[0, 0.9, 1, 1]]}', "[[0, 0.9, 1, 1]]"),
        ('{"*": [[0, 0.9, 1, 1]]}', "[0, .9, 1, 1]"),
        ('{"*": [[0, 0.9, 1, 1]]}', "0,0.9,1,1"),
        ("profile", "---\ndepth_topics:\nprofile"),
        ("profile", "\ufeffprofile"),
        ("\n", "\r\n"),
    ],
)
def test_a_file_as_people_write_it_gives_the_same(load, old, new):
    assert load(CLEAN.replace(old, new)) == load(CLEAN)


def test_utf_16_an_empty_file_and_names_that_look_like_numbers(load):
    assert load(CLEAN.encode("utf-16")) == load(CLEAN)
    assert load("# nothing yet\n") == load_settings(device="cpu")
    assert load("rotate: {010: 90, off: 180}").rotate == {"010": 90, "off": 180}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("fps: 2\nfps: 5", "line 2 gives fps a second time"),
        ("max_gap: 2\nmax-gap: 1", "max_gap twice"),
        ("rotate:\n  a: 90\n  a: 180", "line 3 gives a"),
        ("rotate: [a=90, a=180]", "each camera once"),
        ("rotate:\n  *: 90", "put * in quotes"),
        ("rotate: {a: }", "CAMERA=VALUE"),
        ("rotate: {a: [90]}", "CAMERA=VALUE"),
        ("fps: 2,5", "valid number"),
        ("fps: true", "valid number"),
        ("fps:\u00a02\nstills: yes", "no-break spaces"),
        ("fps:2", "'name: value'"),
        ("- fps", "'name: value'"),
        ("fps: 2\n\tstills: yes", "line 2"),
        ("fps: 2\n---\nfps: 3", "several YAML documents"),
        ("redation: solid", "did you mean redaction?"),
        ("profile: [fast]", "setting profile"),
        ("detectors: []", "setting detectors"),
        ("fps: !!python/name:os.system", "valid number"),
        (b"# caf\xe9\nfps: 2", "UTF-8"),
        pytest.param("fps: " + "[" * 3000, "nested too deeply", id="deep"),
        pytest.param("#" * (1 << 21), "larger than 1 MiB", id="large"),
    ],
)
def test_a_doubtful_file_is_one_clear_line(load, text, message):
    with pytest.raises(KlAnonError, match=re.escape(message)) as refusal:
        load(text)
    assert "\n" not in str(refusal.value)
