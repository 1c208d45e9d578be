"""JSON Schemas of the files that people write, for their editors."""

import json

from pydantic.json_schema import GenerateJsonSchema

from econgrader.authoring.schema import Model
from econgrader.course.sets import ProblemSet
from econgrader.course.settings import Settings
from econgrader.exercises.format import ExerciseFile

MODELS: dict[str, type[Model]] = {"exercise": ExerciseFile, "set": ProblemSet, "course": Settings}


class _WithoutDefaults(GenerateJsonSchema):
    """Some defaults, such as an endless range, have no form in JSON."""

    def default_schema(self, schema):  # type: ignore[no-untyped-def]
        return self.generate_inner(schema["schema"])


def json_schema(kind: str) -> str:
    schema = MODELS[kind].model_json_schema(schema_generator=_WithoutDefaults)
    return json.dumps({"$schema": GenerateJsonSchema.schema_dialect} | schema, indent=1)
