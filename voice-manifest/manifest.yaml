schema: 1
locales: [zh, en]
genders: [female, male]
packs:
  core: { min_lines: 127, max_lines: 130 }
