schema: 1
locales: [zh, en]
genders: [female, male]
packs:
  core: { min_lines: 127, max_lines: 130 }
  controls: {}
  settings: {}
  guide: {}
  deep: {}
  valley: {}

# Help is several lines in a row, and has to stay short whichever are chosen.
chains:
  - name: help
    locale: zh
    max_chars: 20
    parts: [[st_floor_*], [st_hp_*], [st_face_*], [nav_forward, nav_left, nav_right, nav_back, lp_stairs]]
  - name: help_in_battle
    locale: zh
    max_chars: 20
    parts: [[st_hp_*], [foe_*], [lp_foe_*], [nav_left, nav_right, nav_back, gd_attack, lp_parry]]

# A player who mishears one of these walks the wrong way.
key_words:
  zh: [左, 右, 东, 南, 西, 北]
  en: [left, right, east, south, west, north]
