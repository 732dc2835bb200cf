schema: 1
locales: [en]              # the first is the source language
genders: [female, male]    # every line is recorded once for each
packs:                     # each has a file in lines/
  core: {}
