version: 1.10
steps:
  - { name: trim, width: 2, mode: SAFE }
  - name: 12
