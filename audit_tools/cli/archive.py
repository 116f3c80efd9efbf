"""`audit-tools archive`"""

from audit_tools.cli import Options
from audit_tools.cli.editing import existing_document, run_plan
from audit_tools.cli.terminal import Progress
from audit_tools.edit.move import plan_move
from audit_tools.edit.plan import Plan
from audit_tools.errors import Refusal
from audit_tools.repo.files import folder_of, join, name_of
from audit_tools.resolve.project import Project


def run(options: Options) -> int:
    def make_plan(project: Project, progress: Progress) -> Plan:
        path = existing_document(project, options.document)
        if project.is_archived(path):
            raise Refusal(f"{path} is already archived")
        return plan_move(
            project, path, join(folder_of(path), f"{project.config.archive_folders[0]}/{name_of(path)}"), progress
        )

    return run_plan(options, make_plan)
