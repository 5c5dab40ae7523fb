from itertools import count

from sst_hf.benchmark import transformers as benchmark


def test_ours_and_stock_training_both_learn_and_stock_uses_its_time(data, recipe_with, monkeypatch):
    monkeypatch.setattr(benchmark, "perf_counter", count().__next__)  # each step takes one second
    recipe = recipe_with(epochs=10)
    brief, long = (benchmark.time_stock_training(data, data.answers, recipe, steps, 0.003) for steps in (2, 100))
    ours = benchmark.time_our_training(data, data.answers, recipe)
    assert (brief.name, long.name) == ("Trainer, 2 steps", "Trainer, 100 steps")
    assert brief.accuracy < 0.7 < min(long.accuracy, ours.accuracy)


def test_pipeline_and_sst_hf_are_timed_on_the_same_predictions(folder, encoder, many_answers):
    test = many_answers.head(30)
    stock, ours, quantised = benchmark.time_scoring(folder, test)
    assert stock.accuracy == ours.accuracy < 1 and quantised.accuracy > 0.7
    assert benchmark.time_paper_bert(test, str(encoder)).answers == 30
