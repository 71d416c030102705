"""The target BigQuery: one row a decision, with its embedding. Every value travels as a query parameter."""

import asyncio
import hashlib
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from debatespec.base.errors import PublishError
from debatespec.base.text import one_line
from debatespec.providers import catalog
from debatespec.providers.gateway import Gateway
from debatespec.publish import google_cloud
from debatespec.publish.record import Change, Record
from debatespec.spec.project.settings import BigQueryTarget, Settings

# A table's name cannot be a parameter, so nothing passes that could end its quotes.
_TABLE = re.compile(r"((?:[a-z0-9.-]+:)?[a-z0-9-]+)[.:](\w+)\.([\w-]+)", re.ASCII)
_COLUMNS = {
    "id": "STRING",
    "topic": "STRING",
    "status": "STRING",
    "decision": "STRING",
    "consensus": "FLOAT64",
    "decided_by": "STRING",
    "recorded_at": "TIMESTAMP",
    "dissent": "STRING",
    "missing": "STRING",
    "record": "STRING",
    "embedding": "FLOAT64",
    "embedding_model": "STRING",
    "digest": "STRING",
}
_REPEATED = ("dissent", "missing", "embedding")
_QUERY_SECONDS = 300


class BigQuery:
    def __init__(self, target: BigQueryTarget, settings: Settings) -> None:
        self._target = target
        self._settings = settings

    @property
    def place(self) -> str:
        return f"BigQuery {self._target.table}"

    def has(self, name: str) -> bool:
        with google_cloud.plain_errors():
            return bool(self._digests(name))

    def publish(self, record: Record) -> Change:
        with google_cloud.plain_errors():
            # Unless the settings name a model, one machine's default must not redo another's rows.
            named = self._target.embeddings
            digest = hashlib.sha256(f"{named and named.id}\n{record.as_json()}".encode()).hexdigest()
            stored = self._digests(record.id)
            if stored == [digest]:
                return "unchanged"
            row = _row(record) | self._embedding(record) | {"digest": digest}
            self._query(_merge(self._table), row)
            return "replaced" if stored else "added"

    def _digests(self, name: str) -> list[str]:
        found = self._query(f"SELECT `digest` FROM `{self._table}` WHERE `id` = @id", {"id": name})
        return [row["digest"] for row in found]

    @cached_property
    def _name(self) -> tuple[str, ...]:
        if not (name := _TABLE.fullmatch(self._target.table)):
            raise PublishError("This is not a table's name. Set publish.bigquery to project.dataset.table.")
        return name.groups()

    @cached_property
    def _client(self) -> Any:
        from google.cloud.bigquery import Client

        return Client(self._name[0], credentials=google_cloud.credentials(google_cloud.BIGQUERY_EMULATOR))

    @cached_property
    def _table(self) -> str:
        """Its name, once it exists. Only what is missing is created, so that fewer rights are needed."""
        from google.api_core.exceptions import NotFound
        from google.cloud import bigquery

        project, dataset_id, table_id = self._name
        dataset = bigquery.DatasetReference(project, dataset_id)
        limits = {"retry": _retry(), "timeout": google_cloud.REQUEST_SECONDS}
        try:
            self._client.get_table(dataset.table(table_id), **limits)
        except NotFound:
            try:
                self._client.get_dataset(dataset, **limits)
            except NotFound:
                self._client.create_dataset(dataset, exists_ok=True, **limits)
            schema = [
                bigquery.SchemaField(name, kind, mode="REPEATED" if name in _REPEATED else "NULLABLE")
                for name, kind in _COLUMNS.items()
            ]
            self._client.create_table(
                bigquery.Table(dataset.table(table_id), schema), exists_ok=True, **limits
            )
        return ".".join(self._name)

    def _query(self, statement: str, values: Mapping[str, Any]) -> Any:
        from google.cloud import bigquery

        parameters = [
            bigquery.ArrayQueryParameter(name, _COLUMNS[name], value)
            if name in _REPEATED
            else bigquery.ScalarQueryParameter(name, _COLUMNS[name], value)
            for name, value in values.items()
        ]
        return self._client.query_and_wait(
            statement,
            job_config=bigquery.QueryJobConfig(query_parameters=parameters),
            api_timeout=google_cloud.REQUEST_SECONDS,
            wait_timeout=_QUERY_SECONDS,
            retry=_retry(),
            job_retry=None,
        )

    def _embedding(self, record: Record) -> dict[str, Any]:
        model = self._target.embeddings or catalog.default_embeddings(self._settings)

        async def embed() -> Any:
            async with Gateway() as gateway:
                return await gateway.embed(model, [_embedded_text(record)], self._settings)

        completion = asyncio.run(embed())
        if completion.finish != "stop":
            raise PublishError(
                f"No row was written, because {model.id} gave no embedding: {completion.problem}. "
                f"{completion.advice} publish.bigquery.embeddings in the settings names the model."
            )
        return {"embedding": list(completion.vectors[0]), "embedding_model": model.id}


def _retry() -> Any:
    from google.cloud.bigquery.retry import DEFAULT_RETRY

    return DEFAULT_RETRY.with_timeout(google_cloud.RETRY_SECONDS)


def _merge(table: str) -> str:
    """One statement, so that the old row is never gone before the new one is there."""
    columns = ", ".join(f"`{name}`" for name in _COLUMNS)
    values = ", ".join(f"@{name}" for name in _COLUMNS)
    changes = ", ".join(f"`{name}` = @{name}" for name in _COLUMNS if name != "id")
    return (
        f"MERGE `{table}` AS stored USING (SELECT @id AS `id`) AS published ON stored.`id` = published.`id` "
        f"WHEN MATCHED THEN UPDATE SET {changes} "
        f"WHEN NOT MATCHED THEN INSERT ({columns}) VALUES ({values})"
    )


def _row(record: Record) -> dict[str, Any]:
    return {
        "id": record.id,
        "topic": record.topic,
        "status": record.status,
        "decision": _decision(record),
        "consensus": record.consensus,
        "decided_by": record.decided and record.decided.by,
        "recorded_at": record.recorded_at,
        "dissent": [
            one_line(f"{each.seat}, for {each.choice}: {each.argument}").rstrip(":")
            for point in record.points
            for each in point.dissent
        ],
        "missing": record.missing,
        "record": record.as_json(),
    }


def _decision(record: Record) -> str:
    if record.subject == "findings":
        return record.headline
    if len(record.points) == 1:
        return record.points[0].choice or ""
    return "; ".join(f"{point.id}: {point.choice}" for point in record.points)


def _embedded_text(record: Record) -> str:
    points = (
        f"{'' if point.question == record.topic else point.question} {point.choice}".strip()
        for point in record.points
    )
    why = record.decided.why if record.decided else ""
    return "\n".join(filter(None, [record.topic, *points, why, record.summary]))
