repos:
  - repo: local
    hooks:
      - id: audit
        name: nox -s audit
        entry: python3 noxw.py -s audit -- --staged
        language: system
        pass_filenames: false
        always_run: true
      - id: lint
        name: nox -s lint
        entry: python3 noxw.py -s lint
        language: system
        pass_filenames: false
        types: [python]
