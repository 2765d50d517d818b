"""`@pytest.mark.namespace`: a module's marked tests run in one child pytest, with all their fixtures, in a namespace.

Out here each has a stand-in, which reports what happened to it in there.
"""

import json
import os
import sys
import tempfile
from functools import cache
from pathlib import Path

import pytest

from tests.browser import namespace

_REPORTS = "TABLE_TWELVE_REPORTS"


def pytest_configure(config):
    config.addinivalue_line("markers", "namespace: runs in a network namespace with no way out, or is skipped")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    if namespace.inside():
        return
    marked = [item for item in items if item.get_closest_marker("namespace")]
    for item in marked:
        batch = tuple(other.nodeid for other in marked if other.path == item.path)
        items[items.index(item)] = StandIn.from_parent(item.parent, name=item.name, batch=batch)


def pytest_runtest_logreport(report):
    if _REPORTS in os.environ and namespace.inside():
        said = report.longrepr[2] if isinstance(report.longrepr, tuple) else report.longreprtext
        with open(os.environ[_REPORTS], "a", encoding="utf-8") as file:
            print(json.dumps([report.nodeid, report.when, report.outcome, said, report.capstdout]), file=file)


class StandIn(pytest.Item):
    def __init__(self, *, batch, **others):
        super().__init__(**others)
        self._batch = batch

    def runtest(self):
        if namespace.obstacle():
            pytest.skip(namespace.obstacle())
        reports, output = _run(self.config.rootpath, self._batch)
        phases = {when: rest for test, when, *rest in reports if test == self.nodeid}
        if "teardown" not in phases:
            pytest.fail(f"It did not finish in the namespace:\n{output}", pytrace=False)
        print(phases["teardown"][2], end="")
        if failures := [said for outcome, said, _ in phases.values() if outcome == "failed"]:
            pytest.fail("\n".join(failures), pytrace=False)
        if skips := [said for outcome, said, _ in phases.values() if outcome == "skipped"]:
            pytest.skip(skips[0].removeprefix("Skipped: "))

    def reportinfo(self):
        return self.path, 0, self.name


@cache
def _run(root, batch):
    with tempfile.TemporaryDirectory() as folder:
        reports = Path(folder, "reports")
        reports.touch()
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", f"--basetemp={folder}/t", *batch]
        environment[_REPORTS] = str(reports)
        done = namespace.run(command, cwd=root, env=environment, capture_output=True, text=True)
        lines = reports.read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines], done.stdout + done.stderr
