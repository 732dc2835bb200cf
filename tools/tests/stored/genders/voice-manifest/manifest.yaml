schema: 1
locales: [en]
genders: [female]
packs:
  core: {}
