"""Files that are copied or expanded to another place, where their links and paths may mean something else."""

from audit_tools.support.patterns import pattern

_TEMPLATE = pattern(
    r"(?i)(?:[/._-]|\A)template\.\w+\Z|\.(?:src|in|te?mpl|tpl)\.\w+\Z|(?:/|\A)_?templates/(?!readme)[^/]+\Z"
)


def is_template(path: str) -> bool:
    return bool(_TEMPLATE.search(path))
