"""Made-up answers whose features are saved with a model. They show whether this installation reads text alike."""

from zlib import crc32

from sst_hf.errors import ModelError
from sst_hf.models.lexical.features import extract_prepared
from sst_hf.models.lexical.forms import form_features
from sst_hf.text.language import Language


def read_canaries(language: Language) -> int:
    """A checksum of all features of the profile's canary answers."""
    items = ["canary"] * len(language.words.canaries)
    features = extract_prepared(items, [language.prepare_marked(text) for text in language.words.canaries], language)
    found = [features.keys, (features.values * 1000).astype(int), features.word_count, *features.cues.values()]
    if language.words.shapes:
        found.append(form_features(items, features.words).keys)
    return crc32(repr([array.tolist() for array in found]).encode())


def check_canaries(language: Language, saved: int | None) -> None:
    """Refuse to go on if the canary answers no longer give the `saved` checksum."""
    if read_canaries(language) != saved:
        raise ModelError(
            "This installation reads text differently from the one that trained the model, so its scores would be "
            "wrong. Install the versions under `libraries` in the model's sst_hf.json, or train the model again."
        )
