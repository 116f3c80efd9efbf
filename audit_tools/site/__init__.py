"""The published site. This package is also a Sphinx extension: `extensions = ["audit_tools.site"]`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.util.typing import ExtensionMetadata


def setup(app: "Sphinx") -> "ExtensionMetadata":
    from audit_tools.site.extension import connect

    return connect(app)
