"""That a machine can work from what `prepare` packs is shown by all tests here that use `carried`."""

import shutil

GROUNDING_DINO_ALONE = "--profile", "paper", "--auditor-model", ""


def test_it_packs_the_models_of_these_settings_and_no_others(kl_anon, tmp_path, capsys):
    assert kl_anon("prepare", *GROUNDING_DINO_ALONE, "-o", "deep/down") == 0
    assert "IDEA-Research/grounding-dino-base" in capsys.readouterr().out
    [model] = tmp_path.glob("deep/down/*/*/*")
    assert model.name == "models--IDEA-Research--grounding-dino-base"
    assert (model / "refs/main").is_file() and (model / "snapshots/miniature/model.safetensors").is_file()
    assert [path.name for path in (tmp_path / "deep").iterdir()] == ["down"]


def test_the_copy_has_no_links_for_a_memory_stick_to_lose(carried):
    assert not any(path.is_symlink() for path in carried.rglob("*"))


def test_it_says_which_models_are_the_users_own(kl_anon, carried, tmp_path, capsys):
    [folder] = carried.rglob("miniature")
    assert kl_anon("prepare", *GROUNDING_DINO_ALONE, "--grounding-model", folder, "-o", "models") == 0
    assert "carry too" in capsys.readouterr().out and not any((tmp_path / "models").iterdir())


def test_a_folder_in_use_is_refused(kl_anon, tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert [kl_anon("prepare", "-o", out) for out in (".", "notes.txt")] == [1, 1]
    assert capsys.readouterr().err.count("is not an empty folder") == 2
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_failure_leaves_no_half_copy(kl_anon, tmp_path, capsys, monkeypatch):
    assert kl_anon("prepare", "--context-model", "./missing", "-o", "models") == 1
    assert "cannot load the model ./missing" in capsys.readouterr().err

    def full(source, target):
        target.mkdir()
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(shutil, "copytree", full)
    assert kl_anon("prepare", *GROUNDING_DINO_ALONE, "-o", "models") == 1
    assert "No space left" in capsys.readouterr().err and not any(tmp_path.iterdir())
