"""The app over HTTP: its API, many users at once, and what it refuses."""

import base64
import io
import json
import secrets
from concurrent.futures import ThreadPoolExecutor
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
        told, *_, study = self.event("dropped", "en", files=[[name, base64.b64encode(content).decode()]])
        return told, study

    def desk(self, study):
        desk = next(part["id"] for part in self.config["components"] if part["props"].get("elem_id") == "desk")
        message = {"action": "find", "study": study, "query": "", "item": ""}
        body = {"component_id": desk, "fn_name": "ask", "data": message, "session_hash": self.session}
        return self.http.post("gradio_api/component_server", json=body).json()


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


def test_twenty_users_at_once_get_their_own_results(address, config, model):
    users = [User(address, config) for _ in range(20)]
    uploads = [participants(2, f"user{number}x", seed=number, varied=0.5) for number in range(20)]
    questions = [(item, (GOOD, WEAK)[number % 2][number]) for number, item in enumerate(SST.by_id)]

    def work(user, answers, question):
        study = user.drop("answers.csv", answers)[1]
        return study, user.event("score", *question)[0], user.event("pack", study, "en")[0]

    with ThreadPoolExecutor(20) as pool:
        results = list(pool.map(work, users, uploads, questions))
    for number, (_, answer, parcel) in enumerate(results):
        assert answer.items() >= model.score(*questions[number]).items()
        sheet = pd.read_excel(io.BytesIO(base64.b64decode(json.loads(parcel)[1])), engine="calamine")
        columns = ["participant", "response", "score", "confidence"]
        assert sheet[columns].to_numpy().tolist() == model.score(uploads[number])[columns].to_numpy().tolist()


def test_whoever_has_the_token_sees_the_studies_and_nobody_else_does(address, config, studies):
    study = User(address, config).drop("first.csv", participants(3, "own"))[1]
    colleague = User(address, config)
    assert colleague.desk(study)["progress"]["answers"] == 60
    assert colleague.drop(study, (studies / study).read_bytes())[1] == study
    assert "not a review file" in colleague.drop(study, b"only the name" * 20)[0]
    for token in ("", "0" * 48):
        stranger = User(address, config, token)
        told = [stranger.desk(study), stranger.event("pack", study, "en"), stranger.event("refresh", study, "en")]
        told.append(stranger.drop("first.csv", participants(3, "own")))
        assert all("studies are locked" in str(reply) and "own001" not in str(reply) for reply in told)
        assert stranger.event("score", "鳥-飛行機", "空を飛ぶ")[0]["score"] == 2


def test_the_server_hands_out_no_file_takes_none_and_answers_to_no_other_name(address, config, studies):
    user = User(address, config)
    study = user.drop("private.csv", participants(2, "private"))[1]
    assert user.http.get(f"gradio_api/file={studies / study}").status_code == 403
    assert user.http.post("gradio_api/upload", files={"files": ("a.csv", b"abc")}).status_code == 413
    assert user.http.get("config", headers={"Host": "elsewhere.invalid"}).status_code == 400
    assert config["analytics_enabled"] is False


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
