site_name: Handbook
theme:
  name: material
  font: false
  features: [content.code.copy]
  palette:
    - { scheme: default, toggle: { icon: material/brightness-7, name: Switch to dark } }
    - { scheme: slate, toggle: { icon: material/brightness-4, name: Switch to light } }
markdown_extensions: [attr_list, pymdownx.highlight, pymdownx.superfences]
extra_javascript: [https://joblens.example/embed.js]
