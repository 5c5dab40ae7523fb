import pytest
import yaml

from sst_hf.errors import InputError
from sst_hf.training.transformer import recipe as recipes
from sst_hf.training.transformer.recipe import load_recipe


def test_every_packaged_recipe_loads_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert recipes.recipe_names() == ["default", "own-test", "paper", "small", "tohoku-v3"]
    assert len({repr(load_recipe(name)) for name in recipes.recipe_names()}) == 5
    assert load_recipe("paper.yaml") == load_recipe("paper")


def test_the_papers_recipe_is_the_papers_whatever_the_default_says():
    paper = load_recipe("paper")
    assert (paper.base_model, paper.mecab_dictionary) == ("cl-tohoku/bert-base-japanese", "ipadic")
    assert (paper.batch_size, paper.learning_rate, paper.weight_decay) == (32, 2e-4, 0.01)
    assert (paper.epochs, paper.patience, paper.class_weights, paper.input_format) == (10, 3, True, "paper")
    stated = yaml.safe_load((recipes.FOLDER / "paper.yaml").read_bytes())
    assert set(recipes.KEYS) - set(stated) == {"seed", "mixed_precision"}


def test_a_file_overrides_the_default_and_options_override_the_file(tmp_path):
    (path := tmp_path / "mine.yaml").write_text("learning_rate: 3e-5\nepochs: 9\nseed: 4\n", encoding="utf-8")
    recipe = load_recipe(path, epochs=2, seed=None)
    assert (recipe.learning_rate, recipe.epochs, recipe.seed) == (3e-5, 2, 4)
    assert recipe.batch_size == load_recipe().batch_size


def test_the_default_encoder_follows_the_language():
    recipe = load_recipe()
    assert "multilingual" in recipe.base_model_for("ja") == recipe.base_model_for("de") != recipe.base_model_for("en")
    assert load_recipe(base_model="mine").base_model_for("en") == "mine"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("learnig_rate: 1", "nearest is learning_rate"),
        ("epochs: 0", "epochs must be a whole number from 1"),
        ("epochs: true", "epochs must be"),
        ("learning_rate: fast", "learning_rate must be a number"),
        ("learning_rate: .nan", "learning_rate must be a number"),
        ("batch_size:", "batch_size must be"),
        ("base_model: {en: x}", "base_model must be"),
        ("- a list", "key: value"),
        ("epochs: [", "Cannot read"),
    ],
)
def test_faulty_recipes_are_refused(tmp_path, text, message):
    (path := tmp_path / "bad.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        load_recipe(path)


def test_an_unknown_name_lists_the_known_ones():
    with pytest.raises(InputError, match="default, own-test, paper"):
        load_recipe("papre")
