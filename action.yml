name: audit-tools
description: Check the links, section references, paths and claims in Markdown. Needs a checkout with fetch-depth 0.
inputs:
  since:
    description: Report only what is new since the merge base with this ref. Empty checks everything.
    default: ${{ github.event.pull_request.base.sha }}
  sarif:
    description: A file to write the findings to as SARIF, for github/codeql-action/upload-sarif.
    default: ""
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false
    - name: Install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/audit-tools"
        "$RUNNER_TEMP/audit-tools/bin/pip" install --quiet "$GITHUB_ACTION_PATH"
    - name: Check
      shell: bash
      env:
        AUDIT_TOOLS: ${{ runner.temp }}/audit-tools/bin/audit-tools
        SINCE: ${{ inputs.since }}
        SARIF: ${{ inputs.sarif }}
      run: |
        check() { "$AUDIT_TOOLS" check ${SINCE:+--since "$SINCE"} --format "$1"; }
        # Exit 1 means findings, which the last run turns into the step's result.
        check markdown >> "$GITHUB_STEP_SUMMARY" || test $? = 1
        if [ -n "$SARIF" ]; then check sarif > "$SARIF" || test $? = 1; fi
        check github
