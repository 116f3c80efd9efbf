"""`audit-tools renumber`"""

from audit_tools.cli import Options
from audit_tools.cli.editing import existing_document, run_plan
from audit_tools.edit.renumber import plan_renumber


def run(options: Options) -> int:
    return run_plan(
        options,
        lambda project, progress: plan_renumber(project, existing_document(project, options.document), progress),
    )
