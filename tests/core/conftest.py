import pandas as pd
import pytest

import sst_hf
from sst_hf.instrument import Instrument, Item
from sst_hf.training.data import TrainingData

# A made-up test: per item and score, ways to answer.
ANSWERS = {
    "犬-猫": {
        2: ["哺乳類", "哺乳類の仲間", "動物である", "肉食の動物"],
        1: ["毛がある", "しっぽがある", "かわいい", "毛がふさふさ"],
        0: ["吠える", "木に登る", "散歩に行く"],
    },
    "机-椅子": {
        2: ["家具", "家具の一種", "部屋に置く家具"],
        1: ["脚がある", "木でできている", "四本の脚", "重たい"],
        0: ["座る", "引き出しがある", "背もたれ"],
    },
}


@pytest.fixture(scope="session")
def packaged():
    return sst_hf.load()


@pytest.fixture(scope="session")
def made_up():
    instrument = Instrument("a made-up test", (Item.pair("犬", "猫"), Item.pair("机", "椅子")), (0, 1, 2), "ja")
    rows = []
    for item, by_score in ANSWERS.items():
        options = [(response, score) for score, responses in by_score.items() for response in responses]
        rows += [(f"p{person}", item, *options[person % len(options)]) for person in range(120)]
    return TrainingData(instrument, pd.DataFrame(rows, columns=["participant", "item", "response", "human_score"]))
