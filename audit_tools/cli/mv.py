"""`audit-tools mv`"""

import os

from audit_tools.cli import Options
from audit_tools.cli.editing import run_plan
from audit_tools.cli.places import existing, locate
from audit_tools.cli.terminal import Progress
from audit_tools.edit.move import plan_move
from audit_tools.edit.plan import Plan
from audit_tools.repo.files import join, name_of
from audit_tools.resolve.project import Project


def run(options: Options) -> int:
    def make_plan(project: Project, progress: Progress) -> Plan:
        old, new = existing(project.repository, options.old), locate(project.repository.root, options.new)
        is_into_folder = os.path.isdir(options.new) or (options.new.endswith("/") and not os.path.isdir(options.old))
        return plan_move(project, old, join(new, name_of(old)) if is_into_folder else new, progress)

    return run_plan(options, make_plan)
