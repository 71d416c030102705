"""Google's services on loopback: the GCS emulator, and a SYNTHETIC BigQuery that knows two statements."""

import json
import re
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import quote, urlsplit

import httpx
import pytest

from tests.support.standin import StandIn

SELECT = re.compile(r"SELECT `digest` FROM `([^`]+)` WHERE `id` = @id")
MERGE = re.compile(
    r"MERGE `([^`]+)` AS stored USING \(SELECT @id AS `id`\) AS published ON stored.`id` = published.`id` "
    r"WHEN MATCHED THEN UPDATE SET (.+) WHEN NOT MATCHED THEN INSERT \((.+)\) VALUES \((.+)\)"
)


class Storage:
    def __init__(self, url):
        self.url = url

    def make_bucket(self, name):
        httpx.post(f"{self.url}/storage/v1/b", json={"name": name}).raise_for_status()

    def objects(self, bucket):
        listed = httpx.get(f"{self.url}/storage/v1/b/{bucket}/o").json().get("items", [])
        address = f"{self.url}/download/storage/v1/b/{bucket}/o"
        return {
            each["name"]: httpx.get(f"{address}/{quote(each['name'], safe='')}?alt=media").json()
            for each in listed
        }


class FakeBigQuery(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), BigQueryHandler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.resources = {}  # datasets and tables, by path
        self.rows = []
        self.statements = []
        self.authorizations = set()
        self.refuses = False

    def answer(self, method, path, body):
        if self.refuses:
            return 403, "Access Denied"
        if method == "GET":
            return (200, self.resources[path]) if path in self.resources else (404, "Not found")
        if path.endswith("/queries"):
            return self.query(body)
        if "tableReference" in body and path.removesuffix("/tables") not in self.resources:
            return 404, "Not found: Dataset"
        name = (
            body["tableReference"]["tableId"] if "schema" in body else body["datasetReference"]["datasetId"]
        )
        return 200, self.resources.setdefault(f"{path}/{name}", body)

    def query(self, body):
        self.statements.append(body["query"])
        select, merge = SELECT.fullmatch(body["query"]), MERGE.fullmatch(body["query"])
        if not (select or merge) or body["useLegacySql"]:
            return 400, "The fake does not know this statement"
        table = self.resources["projects/{}/datasets/{}/tables/{}".format(*(select or merge)[1].split("."))]
        columns = {field["name"]: (field["type"], field["mode"]) for field in table["schema"]["fields"]}
        values = {}
        for parameter in body["queryParameters"]:
            kind, value = parameter["parameterType"], parameter["parameterValue"]
            is_array = kind["type"] == "ARRAY"
            given = (kind["arrayType"]["type"], "REPEATED") if is_array else (kind["type"], "NULLABLE")
            if columns[parameter["name"]] != given:
                return 400, f"Wrong type for {parameter['name']}"
            values[parameter["name"]] = (
                [each["value"] for each in value["arrayValues"]] if is_array else value["value"]
            )
        matched = [row for row in self.rows if row["id"] == values["id"]]
        if select:
            return 200, {
                "jobComplete": True,
                "schema": {"fields": [{"name": "digest", "type": "STRING"}]},
                "rows": [{"f": [{"v": row["digest"]}]} for row in matched],
                "totalRows": str(len(matched)),
            }
        for row in matched:
            row |= {column: values[name] for column, name in re.findall(r"`(\w+)` = @(\w+)", merge[2])}
        if not matched:
            pairs = zip(re.findall(r"\w+", merge[3]), re.findall(r"\w+", merge[4]), strict=True)
            self.rows.append({column: values[name] for column, name in pairs})
        return 200, {"jobComplete": True, "numDmlAffectedRows": str(len(matched) or 1)}


class BigQueryHandler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self.server.authorizations.add(self.headers.get("authorization"))
        body = json.loads(self.rfile.read(int(self.headers.get("content-length", 0))) or "{}")
        path = urlsplit(self.path).path.removeprefix("/bigquery/v2/")
        status, reply = self.server.answer(self.command, path, body)
        data = json.dumps(reply if status == 200 else {"error": {"code": status, "message": reply}}).encode()
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_POST = do_GET


@pytest.fixture
def storage():
    pytest.importorskip("google.cloud.storage", reason="needs the google extra")
    emulator = pytest.importorskip("gcp_storage_emulator.server", reason="needs the dev extra")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with emulator.create_server("127.0.0.1", port, in_memory=True):
        yield Storage(f"http://127.0.0.1:{port}")


@pytest.fixture
def bigquery():
    pytest.importorskip("google.cloud.bigquery", reason="needs the google extra")
    with FakeBigQuery() as fake:
        threading.Thread(target=fake.serve_forever, args=(0.05,), daemon=True).start()
        yield fake
        fake.shutdown()


@pytest.fixture
def models():
    with StandIn() as server:
        yield server


@pytest.fixture
def cloud(storage, bigquery, models):
    """The environment that points every client at loopback."""
    return models.env() | {"STORAGE_EMULATOR_HOST": storage.url, "BIGQUERY_EMULATOR_HOST": bigquery.url}
