"""The manual agrees with the product."""

import json
import os
import re
import runpy
import sys
from pathlib import Path

from conftest import PROJECT

from audit_tools.config import model
from audit_tools.config.load import SCHEMA_PATH, load_table

PAGES = {path.name: path.read_text("utf-8") for path in (PROJECT / "docs").glob("*.md")}


def test_its_commands_print_what_it_shows(repo):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    ran = repo.write(PAGES).run("verify", status=0, env={"PATH": path}).stdout
    assert int(re.search(r"(\d+) passed", ran)[1]) >= 6


def test_its_configuration_samples_load():
    samples = [sample for page in PAGES.values() for sample in re.findall(r"```toml\n(.*?)```", page, re.DOTALL)]
    assert len(samples) > 5
    for sample in samples:
        assert model.Config.from_table(load_table("conf/audit.toml", sample.encode())) != model.Config()


def test_every_key_is_in_the_schema_the_model_and_the_manual():
    def keys(schema):
        if isinstance(schema, dict):
            yield from schema.get("properties", ())
            for value in schema.values():
                yield from keys(value)

    in_model = {field for value in vars(model).values() for field in getattr(value, "_fields", ())}
    assert set(keys(json.loads(SCHEMA_PATH.read_text()))) == in_model
    assert in_model <= set(re.findall(r"\w+", PAGES["configuration.md"]))


def test_the_rule_pages_are_current():
    pages = runpy.run_path(str(PROJECT / "conf/rule_pages.py"))["pages"]()
    assert {path: path.read_text("utf-8") for path in (PROJECT / "docs/rules").rglob("*.md")} == pages
