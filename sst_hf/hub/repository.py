"""A Hub repository as the target of one commit, with the token from `huggingface_hub`'s usual login."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from huggingface_hub import CommitOperation, CommitOperationAdd, CommitOperationDelete, HfApi, get_token

from sst_hf.errors import InputError, ModelError, NetworkError
from sst_hf.hub.uploads import CARD, Upload
from sst_hf.models import manifest
from sst_hf.models.hub_errors import LOG_IN, explaining_hub_failure
from sst_hf.models.locate import is_hub_id, listed_files

_FILES_OF_A_NEW_REPOSITORY = {".gitattributes", ".gitignore", "LICENSE", CARD}


@dataclass(frozen=True)
class Repository:
    name: str
    public: bool | None = None  # None: private if the upload asks for it, and otherwise as the Hub has it

    def __post_init__(self) -> None:
        if not is_hub_id(self.name):
            raise InputError("Name the Hub repository as USER/NAME, in letters, digits, '-', '_' and '.'.")

    def is_private_for(self, private_because: str) -> bool:
        """Whether it must be private, given the upload's reason to be, which may be empty."""
        return bool(private_because) if self.public is None else not self.public

    def prepare(self, repo_type: str, marker: str, private_because: str) -> tuple[set[str], bool]:
        """Create it if need be, and refuse now what `push` would. Returns its files, and whether it is private."""
        api, must_be_private = HfApi(), self.is_private_for(private_because)
        with explaining_hub_failure(f"Cannot write to {self.name}."):
            if get_token() is None:
                raise NetworkError(f"Publishing needs a Hub token that may write. {LOG_IN}")
            sdk = "gradio" if repo_type == "space" else None
            api.create_repo(
                self.name, repo_type=repo_type, private=must_be_private or None, space_sdk=sdk, exist_ok=True
            )
            api.auth_check(self.name, repo_type=repo_type, write=True)  # `exist_ok` passes a read-only token too
            info = api.repo_info(self.name, repo_type=repo_type)
        if must_be_private and not info.private:
            reason = f" {private_because}. To publish it all the same, add --public." if self.public is None else ""
            raise InputError(f"{self.name} is public, so nothing was sent. Make it private or choose another.{reason}")
        present = {file.rfilename for file in getattr(info, "siblings", None) or ()}
        if marker not in present and present - _FILES_OF_A_NEW_REPOSITORY:
            raise InputError(
                f"{self.name} holds something else, so nothing was sent. Choose a new or empty repository."
            )
        return present, bool(info.private)

    def _earlier_model(self) -> set[str]:
        """Left in place, an earlier transformer would still load, under the new model's card."""
        with TemporaryDirectory() as scratch, suppress(ModelError):
            HfApi().hf_hub_download(self.name, manifest.FILE_NAME, local_dir=scratch)
            return set(listed_files(Path(scratch)))
        return set()

    def push(self, upload: Upload) -> str:
        """Send the upload as one commit, and return a line that says where it is and who can see it."""
        api, repo_type = HfApi(), upload.repo_type
        present, is_private = self.prepare(repo_type, upload.marker, upload.private_because)
        with explaining_hub_failure(f"The upload to {self.name} did not finish. Your files are as they were."):
            outdated = set(filter(upload.supersedes, present))
            if repo_type == "model" and manifest.FILE_NAME in present:
                outdated |= self._earlier_model() & present
            operations: list[CommitOperation] = [
                *(CommitOperationDelete(name) for name in sorted(outdated - upload.files.keys())),
                *(CommitOperationAdd(name, content) for name, content in upload.files.items()),
            ]
            commit = api.create_commit(self.name, operations, commit_message=upload.summary, repo_type=repo_type)
        if self.public and is_private:
            with explaining_hub_failure(f"The files are in {self.name}, but it is still private."):
                api.update_repo_settings(self.name, repo_type=repo_type, private=False)
            is_private = False
        return f"Published {commit.repo_url} ({'private' if is_private else 'public'}), revision {commit.oid}."


def publish(upload: Upload, repository: Repository, dry_run: Path | None = None) -> str:
    """Push, or with `dry_run` write the same files there without asking the Hub anything. Returns what to tell."""
    if dry_run is None:
        return repository.push(upload)
    upload.write(dry_run)
    visibility = "private" if repository.is_private_for(upload.private_because) else "public"
    return (
        f"Wrote the {len(upload.files)} files to {dry_run}, and sent nothing. "
        f"If {repository.name} is new, it would be {visibility}."
    )
