import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from support import ROOT


def plain(distribution):
    return re.match(r"[\w.-]+", distribution)[0].lower().replace("_", "-")


def imported(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_everything_that_the_product_imports_is_a_declared_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [
        e
        for name, extra in project["optional-dependencies"].items()
        if name != "dev"
        for e in extra
    ]
    declared = set(map(plain, project["dependencies"] + extras))
    providers = packages_distributions()
    own = {"econgrader", "econgrader_solutions", *sys.stdlib_module_names}
    undeclared = {
        module: path.name
        for folder in ("grader", "solutions", "templates")
        for path in (ROOT / folder).rglob("*.py")
        for module in set(imported(path)) - own
        if declared.isdisjoint(map(plain, providers.get(module, [module])))
    }
    assert undeclared == {}
