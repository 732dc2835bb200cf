# How each locale of the manifest differs. Every key may be left out: see docs/languages.md.

zh:
  system_tags: [cmn, yue]
  spaces: false
  stops: "。，：.,:"
  numbers:
    # 105 is 一百零五, and 115 is 一百一十五.
    gap: [num_0]
    before_inner_teen: [num_1]

en:
  lowers_controls: true
