steps:
  - { name: trim, width: &two 2 }
  - name: >-
      long
      name
limits: { whole: 10, real: 1.50, text: "3", dotted: 1.2.3 }
strict: True
copy: *two
void: ~
