"""Configuration as typed values with their defaults. schema.json documents each key."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

_EMPTY: Mapping[str, Any] = MappingProxyType({})


class Lifecycle(NamedTuple):
    include: Sequence[str] | None = None  # None: the default, which may match nothing
    exclude: Sequence[str] = ()
    date_key: str = "last_updated"
    role_key: str = "audit_role"
    state_key: str = "plan_state"
    retained_key: str = "retained"
    roles: Sequence[str] = ("root", "index", "theme", "sub_audit", "plan", "reference", "snapshot", "historical_design")
    states: Mapping[str, Sequence[str]] = MappingProxyType(
        {"plan": ("open", "landing", "closed"), "historical_design": ("superseded_for_active_execution_work",)}
    )
    open_states: Sequence[str] = ("open", "landing")
    closed_states: Sequence[str] = ("closed",)
    max_age_days: Mapping[str, int] = MappingProxyType({"snapshot": 45})
    status_roles: Sequence[str] = ("root", "theme", "sub_audit")
    index_roles: Sequence[str] = ("index",)

    def states_of(self, role: str) -> Sequence[str]:
        return self.states.get(role, self.states.get("*", ()))


class Sections(NamedTuple):
    nicknames: Mapping[str, str] = _EMPTY


class Source(NamedTuple):
    url: str
    commit: str
    paths: Sequence[str] = ()

    def address(self, path: str) -> str:
        return f"{self.url.rstrip('/').removesuffix('.git')}/blob/{self.commit}/{path}"


class Provenance(NamedTuple):
    strict: bool = False
    require_roles: Sequence[str] = ()
    require_paths: Sequence[str] = ()
    backing: Mapping[str, str] = _EMPTY


class Counts(NamedTuple):
    nouns: Sequence[str] = ()


class Invariant(NamedTuple):
    name: str
    holds: str
    each: str = ""


class DataFile(NamedTuple):
    path: str
    schema: str = ""
    citation_key: str = "source"
    invariants: Sequence[Invariant] = ()


class Facts(NamedTuple):
    data: Sequence[DataFile] = ()


class Output(NamedTuple):
    output: str
    template: str = ""
    data: str = ""
    command: Sequence[str] = ()
    dashboard: str = ""


class Probes(NamedTuple):
    timeout: float = 60
    tools: Mapping[str, str] = _EMPTY


class Site(NamedTuple):
    title: str = ""
    repository: str = ""


class Config(NamedTuple):
    exclude: Sequence[str] = ()
    archive_folders: Sequence[str] = ("archive",)
    generated_folders: Sequence[str] = ("generated",)
    severity: Mapping[str, str] = _EMPTY
    lifecycle: Lifecycle = Lifecycle()
    sections: Sections = Sections()
    sources: Mapping[str, Source] = _EMPTY
    provenance: Provenance = Provenance()
    counts: Counts = Counts()
    facts: Facts = Facts()
    generated: Sequence[Output] = ()
    probes: Probes = Probes()
    site: Site = Site()

    @classmethod
    def from_table(cls, table: dict[str, Any]) -> "Config":
        """Type a table that has passed the schema."""
        data_files = [
            DataFile(**entry | {"invariants": [Invariant(**rule) for rule in entry.get("invariants", ())]})
            for entry in table.get("facts", {}).get("data", ())
        ]
        nested: dict[str, Any] = {
            "lifecycle": Lifecycle(**table.get("lifecycle", {})),
            "sections": Sections(**table.get("sections", {})),
            "sources": {name: Source(**source) for name, source in table.get("sources", {}).items()},
            "provenance": Provenance(**table.get("provenance", {})),
            "counts": Counts(**table.get("counts", {})),
            "facts": Facts(data_files),
            "generated": [Output(**output) for output in table.get("generated", ())],
            "probes": Probes(**table.get("probes", {})),
            "site": Site(**table.get("site", {})),
        }
        return cls(**table | nested)
