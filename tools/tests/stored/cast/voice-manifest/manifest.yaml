schema: 1
locales: [en, de]  # the first is the source language
text_only: [de]  # these have text, and no takes
packs:  # each has a file in lines/
  core: {}
cast:
  guard: { name: Guard }
