"""Schemathesis hooks that get its requests past the gate, and keep the service from calling anybody.

SchemathesisTest writes the file that SPECIMENS names:
    tokens     a credential for each role
    spare      a session that may be ended
    protected  the names and ids of those credentials, which must outlive the run
    paths      real values for a path's variable, by the segment before it
    fields     real values for a body's field, by its name
    pins       the addresses of the test's own listener, by operation
"""

import json
import os
import re
import zlib
from pathlib import Path
from typing import Any

import schemathesis
from schemathesis import Case, HookContext, Response

SPECIMENS: dict[str, Any] = json.loads(Path(os.environ["SPECIMENS"]).read_text())
NOBODY = "00000000-0000-4000-8000-000000000000"


def pick(choices: list[Any], seed: object) -> Any:
    """The same for the same generated value, so that a seed repeats a run."""
    return choices[zlib.crc32(ascii(seed).encode()) % len(choices)]


def realistic(name: str, value: Any) -> Any:
    """Mostly puts something that exists in the place of a generated name, so that the request gets past its lookups."""
    if isinstance(value, dict) and name not in SPECIMENS["fields"]:
        return {key: realistic(key, member) for key, member in value.items()}
    if name in SPECIMENS["fields"]:
        return pick([value, *SPECIMENS["fields"][name] * 5], value)
    return value


def pinned(body: Any, address: str) -> dict[str, Any] | list[Any]:
    """Whatever was generated, the only address that the service can store is the listener's."""
    return {**body, "url": address} if isinstance(body, dict) else []


def credential(case: Case, operation: dict[str, Any]) -> str | None:
    roles = [role for way in operation["security"] for role in way.get("token", [])]
    if operation["operationId"] == "signOut":
        return str(SPECIMENS["spare"])
    return SPECIMENS["tokens"][pick(roles, (case.path_parameters, case.query))] if roles else None


@schemathesis.hook
def before_call(_context: HookContext, case: Case, kwargs: dict[str, Any]) -> None:
    operation = case.operation.definition.raw
    valid = case.meta is None or case.meta.generation.mode.is_positive
    for segment, name in re.findall(r"([\w-]+)/{(\w+)}", case.operation.path):
        value = case.path_parameters.get(name)
        if valid:
            value = pick([value, *SPECIMENS["paths"].get(segment, []) * 3], value)
        case.path_parameters[name] = NOBODY if value in SPECIMENS["protected"] else value
    if valid and isinstance(case.body, dict):
        case.body = realistic("", case.body)
    if operation["operationId"] in SPECIMENS["pins"]:
        case.body = pinned(case.body, SPECIMENS["pins"][operation["operationId"]])
        case.media_type = "application/json"
    if token := credential(case, operation):
        case.headers["Authorization"] = f"Bearer {token}"


@schemathesis.hook
def after_call(_context: HookContext, case: Case, response: Response) -> None:
    # A probe with another method, such as OPTIONS, never reaches the operation.
    if response.request.method != case.operation.method.upper():
        return
    with open(os.environ["ANSWERS"], "a", encoding="utf-8") as answers:
        print(case.operation.definition.raw["operationId"], response.status_code, file=answers)


@schemathesis.serializer("application/x-ndjson", "application/zip", "application/pgp-encrypted")
def as_bytes(_context: object, value: Any) -> bytes:
    return value if isinstance(value, bytes) else json.dumps(value, default=repr).encode() + b"\n"


@schemathesis.deserializer("application/x-ndjson")
def one_line(_context: object, response: Response) -> Any:
    """The contract describes a stream by one of its lines."""
    lines = response.content.splitlines()
    if not lines:
        raise NotImplementedError
    return json.loads(pick(lines, response.content))
