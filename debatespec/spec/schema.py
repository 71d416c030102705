"""The spec's JSON Schema, made from the same types that load a spec."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, NoDefault, models_json_schema
from pydantic_core import core_schema

from debatespec.spec.model import Declared, ExportKeys
from debatespec.spec.parsing.values import Schema


class _AsWritten(GenerateJsonSchema):
    def model_schema(self, schema: core_schema.ModelSchema) -> Schema:
        full = super().model_schema(schema)
        if not (short_form := getattr(schema["cls"], "short_form", None)):
            return full
        return {"description": full.pop("description"), "anyOf": [full["properties"][short_form], full]}

    def get_default_value(self, schema: core_schema.WithDefaultSchema) -> Any:
        return schema.get("default") or NoDefault

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema() -> Schema:
    _, schema = models_json_schema(
        [(Declared, "validation"), (ExportKeys, "validation")], schema_generator=_AsWritten
    )
    definitions = schema["$defs"]
    spec = definitions.pop("Declared")
    export = {"$ref": "#/$defs/ExportKeys"}
    spec["properties"]["exports"]["anyOf"] = [{"type": "array", "items": export}, export]
    spec["anyOf"] = [{"required": spec.pop("required")}, {"required": ["record"]}]
    return {"$schema": _AsWritten.schema_dialect, **spec, "title": "debatespec spec", "$defs": definitions}
