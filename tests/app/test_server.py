"""The app over HTTP: its API, many users at once, and what it refuses."""

import base64
import io
import json
import re
import secrets
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import pandas as pd
import pytest
from gradio_client import Client
from gradio_client.exceptions import AppError

from sst_hf.app import build_app, launch
from sst_hf.app.transfer import plain_name
from sst_hf.errors import InputError, SSTError
from sst_hf.instrument import SST
from sst_hf.studies.outcome import outcome
from sst_hf.studies.study import Study
from tests.app.driving import serving
from tests.app.made_up import GOOD, WEAK, participants


@pytest.fixture(scope="module")
def studies(tmp_path_factory):
    return tmp_path_factory.mktemp("studies")


@pytest.fixture(scope="module")
def address(model, studies):
    with serving(model, studies=studies) as address:
        yield address


@pytest.fixture(scope="module")
def config(address):
    return httpx.get(httpx.URL(address).join("config")).json()


class User:
    """Sends what the page sends, without the cost of a browser."""

    def __init__(self, address, config, token=None):
        address = httpx.URL(address)
        headers = {"X-SST-Token": address.params.get("token", "") if token is None else token}
        # Without `verify`, there are no certificates to load.
        self.http = httpx.Client(base_url=address.copy_with(query=None), headers=headers, timeout=120, verify=False)
        self.config, self.session = config, secrets.token_hex(8)

    def event(self, name, *data, **event_data):
        found = next(event for event in self.config["dependencies"] if event["api_name"] == name)
        data = [*data, *[""] * (len(found["inputs"]) - len(data))]
        body = {"data": data, "fn_index": found["id"], "event_data": event_data, "session_hash": self.session}
        self.http.post("gradio_api/queue/join", json=body).raise_for_status()
        with self.http.stream("GET", "gradio_api/queue/data", params={"session_hash": self.session}) as stream:
            messages = (json.loads(line[5:]) for line in stream.iter_lines() if line.startswith("data:"))
            output = next(message for message in messages if message["msg"] == "process_completed")["output"]
        return output.get("data") or output["error"]

    def drop(self, name, content):
        """What the page is told, and the study that opens."""
        content = content if isinstance(content, bytes) else content.to_csv(index=False).encode()
        told, _, study, *_ = self.event("dropped", "en", files=[[name, base64.b64encode(content).decode()]])
        return told, study

    def submit(self, **fields):
        """Answer the form about the dropped files."""
        told, _, study, *_ = self.event("answered", None, "en", fields=list(fields.items()))
        return told, study

    def start(self, name, content):
        """The new study's review file."""
        told, study = self.drop(name, content)
        return self.submit(do="start")[1] if 'id="plan"' in told else study

    def desk(self, study, action="find"):
        return self.http.post("desk", json={"action": action, "study": study}).json()


def test_the_score_endpoint(address, model):
    client = Client(address, verbose=False, analytics_enabled=False)
    assert list(client.view_api(return_format="dict")["named_endpoints"]) == ["/score"]
    result = client.predict(item="飛行機と鳥", response="空を飛ぶ", api_name="/score")
    assert result.items() >= model.score("鳥-飛行機", "空を飛ぶ").items()
    with pytest.raises(AppError, match="nearest is 鳥-飛行機"):
        client.predict("鳥-飛行船", "飛ぶ", api_name="/score")
    with pytest.raises(AppError, match="Give one answer"):
        client.predict("鳥-飛行機", ["飛ぶ", "羽"], api_name="/score")
    client.close()


def test_eight_users_at_once_get_their_own_results(address, config, model):
    users = [User(address, config) for _ in range(8)]
    uploads = [participants(2, f"user{number}x", seed=number, varied=0.5) for number in range(8)]
    questions = [(item, (GOOD, WEAK)[number % 2][number]) for number, item in enumerate(SST.by_id)]

    def work(user, answers, question):
        study = user.start("answers.csv", answers)
        return study, user.event("score", *question)[0], user.event("pack", study, "en")[0]

    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(work, users, uploads, questions))
    for number, (_, answer, parcel) in enumerate(results):
        assert answer.items() >= model.score(*questions[number]).items()
        sheet = pd.read_excel(io.BytesIO(base64.b64decode(json.loads(parcel)[1])), engine="calamine")
        columns = ["participant", "response", "score", "confidence"]
        assert sheet[columns].to_numpy().tolist() == model.score(uploads[number])[columns].to_numpy().tolist()


def test_whoever_has_the_token_sees_the_studies_and_nobody_else_does(address, config, studies):
    study = User(address, config).start("first.csv", participants(3, "own"))
    colleague = User(address, config)
    assert colleague.desk(study)["progress"]["answers"] == 60
    assert colleague.drop(study, (studies / study).read_bytes())[1] == study
    assert "not a review file" in colleague.drop(study, b"only the name" * 20)[0]
    for token in ("", "0" * 48):
        stranger = User(address, config, token)
        told = [stranger.desk(study), stranger.event("pack", study, "en"), stranger.event("refresh", study, "", "en")]
        told += [stranger.desk(study, action) for action in ("open", "deal", "save", "undo", "agreement")]
        told.append(stranger.event("submitted", "en", fields=[["study", study]]))
        told.append(stranger.drop("first.csv", participants(3, "own")))
        assert all("studies are locked" in str(reply) and "own001" not in str(reply) for reply in told)
        assert stranger.event("score", "鳥-飛行機", "空を飛ぶ")[0]["score"] == 2


def test_a_study_of_the_first_release_is_listed_and_takes_new_people(model, tmp_path):
    old = tmp_path / "backup"
    with closing(sqlite3.connect(old)) as database:
        database.executescript((Path(__file__).parents[1] / "data/review-format-1/study.sql").read_text("utf-8"))
    shutil.copy(old, tmp_path / "old.sqlite")
    (tmp_path / ".browsers" / "someone").mkdir(parents=True)
    with serving(model, studies=tmp_path) as address:
        user = User(address, httpx.get(httpx.URL(address).join("config")).json())
        assert "They stay as they are unless you rescore" in str(user.event("refresh", "", "", "en"))
        before = outcome(Study(tmp_path / "old.sqlite")).answers
        seen = re.search(r'name="seen" value="(\w+)"', user.drop("more.csv", participants(2, "new"))[0])[1]
        assert "has changed" in user.submit(do="add", study="old.sqlite", seen="another plan")[0]
        assert "Earlier answers keep their scores" in user.submit(do="add", study="old.sqlite", seen=seen)[0]
        assert "That is a copy of" in user.drop("backup.sqlite", old.read_bytes())[0]
    after = outcome(Study(tmp_path / "old.sqlite")).answers
    assert after["model_score"].tolist()[:-40] == before["model_score"].tolist()
    assert [path.name for path in tmp_path.glob("*.sqlite")] == ["old.sqlite"]
    assert not (tmp_path / ".browsers").exists()


def test_the_server_hands_out_no_file_takes_none_and_answers_to_no_other_name(address, config, studies):
    user = User(address, config)
    study = user.start("private.csv", participants(2, "private"))
    assert user.http.get(f"gradio_api/file={studies / study}").status_code == 403
    assert user.http.post("gradio_api/upload", files={"files": ("a.csv", b"abc")}).status_code == 413
    assert user.http.get("config", headers={"Host": "elsewhere.invalid"}).status_code == 400
    assert config["analytics_enabled"] is False


@pytest.mark.parametrize(("files", "told"), [([], "1～10,000 個"), ([["a.csv", "%"]], "受け取れませんでした")])
def test_a_refused_upload_is_explained_in_the_pages_language(address, config, files, told):
    assert told in User(address, config).event("dropped", "ja", files=files)[0]


def test_a_busy_port_and_a_wider_audience_are_refused(address, model, tmp_path):
    app = build_app(model, studies=tmp_path)
    with pytest.raises(InputError, match="public"):
        launch(app, host="127.0.0.2", block=False)
    with pytest.raises(SSTError, match="Cannot listen"):
        launch(app, port=httpx.URL(address).port, block=False)


def test_the_public_app_has_limits_and_no_files(model):
    with serving(model, public=True) as address:
        user = User(address, httpx.get(f"{address}config").json())
        assert not {"dropped", "pack", "refresh"} & {event["api_name"] for event in user.config["dependencies"]}
        assert user.event("score", "鳥-飛行機", "空を飛ぶ")[0]["nearest_criterion"] == ""
        assert "The limit is 300" in user.event("score", "鳥-飛行機", "あ" * 301)
        assert user.http.post("gradio_api/queue/join", content=b" " * 1_100_000).status_code == 413
        assert user.http.post("gradio_api/run/score", json={"data": ["鳥-飛行機", "飛ぶ"]}).status_code == 404


@pytest.mark.parametrize("name", ["../../x.csv", "C:\\x.csv", "..", "", "NUL.csv", "あ" * 300 + ".csv", "a\0.csv"])
def test_an_uploads_name_leads_nowhere(name, tmp_path):
    (tmp_path / plain_name(name)).write_bytes(b"")
    assert [Path(plain_name(name))] == [path.relative_to(tmp_path) for path in tmp_path.iterdir()]
