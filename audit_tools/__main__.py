from audit_tools.cli import run

run()
