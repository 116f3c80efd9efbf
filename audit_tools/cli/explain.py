"""`audit-tools explain`"""

from audit_tools.cli import Options
from audit_tools.rules.registry import require_known, rules_of


def run(options: Options) -> int:
    selectors = [options.rule] if options.rule else []
    require_known(selectors)
    rules = [rule for rule in rules_of() if not selectors or rule.is_named_by(selectors)]
    if "/" in options.rule:
        print(f"{rules[0].name} ({rules[0].severity}; checks {rules[0].scope})\n\n{rules[0].manual}")
    else:
        print("\n".join(f"{rule.name:28}{rule.summary}" for rule in rules))
    return 0
