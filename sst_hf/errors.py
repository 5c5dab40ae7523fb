"""The errors that users are meant to read. Anything else that escapes is a bug."""

from collections.abc import Mapping, Sequence
from importlib.util import find_spec

from sst_hf.wording import Message

_EXTRA_MODULES = {
    "report": ("matplotlib",),
    "app": ("gradio",),
    "train": ("torch", "transformers", "accelerate", "datasets", "evaluate"),
}


class SSTError(Exception):
    """A fault that the user can mend. The message, a text or a `Message`, says how."""

    def say(self, language: str) -> str:
        """The message for the app, in "ja" or "en". A plain text has only its English form."""
        message = self.args[0] if self.args else ""
        return message.say(language) if isinstance(message, Message) else str(self)


class InputError(SSTError):
    """A file, an answer or an option cannot be used."""


class AmbiguousInputError(InputError):
    """A file can be read in several ways. Setting `option`, usually to one of `choices`, settles it.

    `samples` holds a few of the file's own cells for each choice that has any.
    """

    def __init__(
        self,
        message: str | Message,
        option: str = "",
        choices: Sequence[str] = (),
        samples: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        super().__init__(message)
        self.option = option
        self.choices = tuple(choices)
        self.samples = dict(samples or {})


class OutputError(SSTError):
    """A result cannot be written."""


class ModelError(SSTError):
    """A model cannot be found, read or fitted."""


class NetworkError(SSTError):
    """A download or an upload failed."""


def require_extra(extra: str) -> None:
    """Stop with the install command unless the packages of `extra` are present."""
    if missing := [module for module in _EXTRA_MODULES[extra] if find_spec(module) is None]:
        raise SSTError(f'This needs {", ".join(missing)}. In the sst-hf folder, run: pip install ".[{extra}]"')
