"""The target Google Cloud Storage: one JSON object a decision."""

from functools import cached_property
from typing import Any

from debatespec.publish import google_cloud
from debatespec.publish.record import Change, Record
from debatespec.spec.project.settings import GcsTarget


class Gcs:
    def __init__(self, target: GcsTarget) -> None:
        self._project = target.project
        self._bucket_name, _, folder = target.bucket.removeprefix("gs://").partition("/")
        # A folder in the bucket's address takes the place of the default prefix.
        prefix = "" if folder and "prefix" not in target.model_fields_set else target.prefix
        self._prefix = "".join(f"{part}/" for part in f"{folder}/{prefix}".split("/") if part)

    @property
    def place(self) -> str:
        return f"gs://{self._bucket_name}/{self._prefix}"

    def has(self, name: str) -> bool:
        with google_cloud.plain_errors():
            return self._stored(name) is not None

    def publish(self, record: Record) -> Change:
        with google_cloud.plain_errors():
            stored, data = self._stored(record.id), record.as_json().encode("utf-8")
            if stored == data:
                return "unchanged"
            self._blob(record.id).upload_from_string(data, content_type="application/json", **_limits())
            return "added" if stored is None else "replaced"

    def _stored(self, name: str) -> bytes | None:
        from google.api_core.exceptions import NotFound

        try:
            return bytes(self._blob(name).download_as_bytes(**_limits()))
        except NotFound:
            return None

    def _blob(self, name: str) -> Any:
        return self._bucket.blob(f"{self._prefix}{name}.json")

    @cached_property
    def _bucket(self) -> Any:
        from google.cloud.storage import Client

        credentials = google_cloud.credentials(google_cloud.STORAGE_EMULATOR)
        return Client(project=self._project, credentials=credentials).bucket(self._bucket_name)


def _limits() -> dict[str, Any]:
    from google.cloud.storage.retry import DEFAULT_RETRY

    retry = DEFAULT_RETRY.with_timeout(google_cloud.RETRY_SECONDS)
    return {"timeout": google_cloud.REQUEST_SECONDS, "retry": retry}
