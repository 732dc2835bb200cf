schema: 1
banks:
  voice: { lufs: -18, true_peak: -1.5, sample_rate: 24000, codec: vorbis, limiter_db: 6, budget_mb: 12 }
  sfx:   { lufs: -18, true_peak: -1.5, sample_rate: 48000, codec: pcm, budget_mb: 20 }
  music: { lufs: -30, true_peak: -1.5, sample_rate: 48000, codec: vorbis, budget_mb: 8 }

# The browser's banks: small, and in packs that the page fetches in this order.
# Every cue keeps its length, by which the game times itself: so trimming stays as above, and the
# rates are whole thousands. Under quality 0, the landmarks lose the treble that places them.
profiles:
  web:
    voice: { quality: 1.75, budget_mb: 7.25 }
    sfx:   { codec: vorbis, sample_rate: 24000, quality: 6, budget_mb: 1.5 }
    music: { sample_rate: 16000, quality: 0, budget_mb: 2.15 }
    split: true
    packs:
      # What the title screen says at once, on any device, and what goes wrong.
      - name: first
        voice: [intro, sys_*, gd_tap_first, deep_title, deep_tier, fault_*, link_*, ctl_link_*,
                ctl_start, ctl_continue, ctl_restart, ctl_discard, ctl_first, ctl_menu, menu_touch,
                press_space, press_right, press_escape, pad_south, pad_right, pad_start]
        sfx: [ok, invalid, busy, state_menu]
      # The rare faults, about stored data. A whole ID wins over `fault_*`.
      - name: notices
        voice: [fault_save_restored, fault_save_lost, fault_save_newer, fault_kept_apart,
                fault_settings_reset, fault_settings_unread]
      - name: tutorial
        voice: [tut_*, gd_*, ctl_pulse, ctl_again, ctl_forward, ctl_turn, ctl_gold, ctl_lost,
                ctl_where, ctl_parry, ctl_late, ctl_swing, ctl_attack,
                press_up, press_down, press_left, press_h, pad_*]
        sfx: [pulse, echo_*, mat_*, side_*, step_*, bump, coin, glint_*, reward, state_*,
              mob_step_small_*, growl_small, tel_small, turn_*, atk_*, parry, hurt, enemy_die,
              foe_*, call_bat, call_rat]
      - { name: core }
      - { name: ambience, music: [amb_cave, menu] }
      - { name: controls }
      - { name: guide }
      - { name: cave, music: [explore, battle, landmark_*, amb_warren] }
      - { name: settings }
      - { name: main }    # The other effects.
      - { name: deep, sfx: [event_*, cry_*, pit_*, hollow_*, stalker_*] }
      - { name: relics, voice: [relic_*, about_*, covenant_*], sfx: [relic_*, covenant_*] }
      - { name: valley, sfx: [chamber, work_*, stone_*, sigil_*, gate_*, ink_*, loom_*, pipe_*] }
      - { name: lower, music: [explore_lower, amb_shore, boss, amb_webs, amb_crystal] }
      - { name: deepest, music: [explore_deepest, amb_mire, amb_throne, king] }

# _l and _r sound in one ear, _c is ahead, and _b is behind and muffled.
# trim_db is the mix: see docs/sound.md. The game adds the gains for distance as it plays.
# A new effect also needs a tone, under `facts` below, and a caption in voice-manifest/text.yaml.
sfx:

  # Sonar
  - { id: pulse }
  - { id: echo_1, trim_db: 2 }
  - { id: echo_2, trim_db: 2 }
  - { id: echo_3, trim_db: 2 }
  - { id: echo_4, trim_db: 4 }
  - { id: mat_stone, trim_db: -1 }
  - { id: mat_door, trim_db: -1 }
  - { id: mat_stair, trim_db: -1 }
  - { id: mat_water, trim_db: -1 }
  - { id: mat_pit, trim_db: -1 }
  - { id: side_wall_l, side: left, trim_db: -5 }
  - { id: side_wall_r, side: right, trim_db: -5 }
  - { id: side_open_l, side: left, trim_db: -3 }
  - { id: side_open_r, side: right, trim_db: -3 }

  # Walking
  - { id: step_own, trim_db: -3 }
  - { id: step_turn, trim_db: -5 }
  - { id: step_door, trim_db: -2 }
  - { id: step_water, trim_db: -2 }
  - { id: step_worn, trim_db: -5 }
  - { id: bump, trim_db: -1 }
  - { id: stairs_down }

  # Loot, and the way to the stairs
  - { id: coin, trim_db: -2 }
  - { id: potion }
  - { id: gear }
  - { id: glint_l, side: left, trim_db: -3 }
  - { id: glint_c, side: front, trim_db: -3 }
  - { id: glint_r, side: right, trim_db: -3 }
  - { id: glint_b, side: behind, trim_db: -3 }
  - { id: chime_l, side: left, trim_db: -4 }
  - { id: chime_c, side: front, trim_db: -4 }
  - { id: chime_r, side: right, trim_db: -4 }
  - { id: chime_b, side: behind, trim_db: -4 }

  # Monsters
  - { id: mob_step_small_l, side: left, trim_db: 1 }
  - { id: mob_step_small_c, side: front, trim_db: 1 }
  - { id: mob_step_small_r, side: right, trim_db: 1 }
  - { id: mob_step_small_b, side: behind, trim_db: 1 }
  - { id: mob_step_bug_l, side: left, trim_db: 1 }
  - { id: mob_step_bug_c, side: front, trim_db: 1 }
  - { id: mob_step_bug_r, side: right, trim_db: 1 }
  - { id: mob_step_bug_b, side: behind, trim_db: 1 }
  - { id: mob_step_heavy_l, side: left, trim_db: 1 }
  - { id: mob_step_heavy_c, side: front, trim_db: 1 }
  - { id: mob_step_heavy_r, side: right, trim_db: 1 }
  - { id: mob_step_heavy_b, side: behind, trim_db: 1 }
  - { id: growl_small, trim_db: -3 }
  - { id: growl_bug, trim_db: -3 }
  - { id: growl_heavy, trim_db: -3 }
  - { id: tel_small, trim_db: 2 }
  - { id: tel_bug, trim_db: 2 }
  - { id: tel_heavy, trim_db: 2 }
  - { id: tel_boss, trim_db: 2 }

  # Battle
  - { id: turn_tick }
  - { id: turn_wait, trim_db: -11 }
  - { id: atk_swing, trim_db: -2 }
  - { id: atk_hit, trim_db: 1 }
  - { id: parry, trim_db: 1 }
  - { id: hurt, trim_db: 1 }
  - { id: enemy_die }
  - { id: levelup }
  - { id: drink }
  - { id: revive }
  - { id: flee }
  - { id: heartbeat, trim_db: -6 }
  - { id: death, trim_db: 1 }
  - { id: victory, trim_db: 1 }

  # Receipts and states
  - { id: ok, trim_db: -5 }
  - { id: invalid, trim_db: -3 }
  - { id: busy, trim_db: -5 }
  - { id: reward }
  - { id: unlock }
  - { id: danger }
  - { id: state_menu, trim_db: -3 }
  - { id: state_explore, trim_db: -3 }
  - { id: state_battle }
  - { id: state_settle, trim_db: -3 }

  # Setting up
  - { id: metronome, trim_db: -2 }
  - { id: headphone_l, side: left, trim_db: -2 }
  - { id: headphone_r, side: right, trim_db: -2 }

  # The Deep: monsters and their blows
  - { id: mob_step_hunter_l, side: left, trim_db: 1 }
  - { id: mob_step_hunter_c, side: front, trim_db: 1 }
  - { id: mob_step_hunter_r, side: right, trim_db: 1 }
  - { id: mob_step_hunter_b, side: behind, trim_db: 1 }
  - { id: snore_l, side: left }
  - { id: snore_c, side: front }
  - { id: snore_r, side: right }
  - { id: snore_b, side: behind }
  - { id: cry_hound, trim_db: -1 }
  - { id: cry_dozer, trim_db: -1 }
  - { id: cry_mantis, trim_db: -1 }
  - { id: cry_twinfang, trim_db: -1 }
  - { id: cry_ram, trim_db: -1 }
  - { id: cry_angler, trim_db: -1 }
  - { id: cry_viper, trim_db: -1 }
  - { id: cry_stalker, trim_db: -1 }
  - { id: cry_crab }
  - { id: cry_python }
  - { id: cry_king, trim_db: 1 }
  - { id: tel_feint, trim_db: 1 }
  - { id: tel_double, trim_db: 2 }
  - { id: tel_charge, trim_db: 2 }
  - { id: tel_quick, trim_db: 2 }
  - { id: tel_snare, trim_db: 1 }
  - { id: dodge }
  - { id: wake }
  - { id: ambush, trim_db: 1 }
  - { id: pulse_dry, trim_db: -4 }

  # The Deep: what relics do
  - { id: mark, trim_db: -3 }
  - { id: riposte }
  - { id: stun, trim_db: -3 }
  - { id: ward, trim_db: -3 }
  - { id: edge, trim_db: -3 }
  - { id: heal, trim_db: -3 }
  - { id: lull, trim_db: -3 }
  - { id: shock }

  # The Deep: the stairs' offers
  - { id: offer_l, side: left, trim_db: -2 }
  - { id: offer_c, side: front, trim_db: -2 }
  - { id: offer_r, side: right, trim_db: -2 }
  - { id: gamble_win }
  - { id: gamble_lose }
  - { id: evolve }
  - { id: rest }

  # The Deep: events
  - { id: event_warn }
  - { id: event_end }
  - { id: event_cave_in }
  - { id: event_flood }
  - { id: event_wind }
  - { id: event_bounty }
  - { id: event_greed }
  - { id: event_debt }
  - { id: event_trade }
  - { id: event_hunt }
  - { id: event_slumber }
  - { id: event_spring }
  - { id: event_still_air }

  # The Deep: echo relics; the last is evolved
  - { id: relic_tuning_fork, trim_db: -1 }
  - { id: relic_shatter_note, trim_db: -1 }
  - { id: relic_ringing_shell, trim_db: -1 }
  - { id: relic_war_drum, trim_db: -1 }
  - { id: relic_bell_clapper, trim_db: -1 }
  - { id: relic_dowsing_rod, trim_db: -1 }
  - { id: relic_thunder_stone, trim_db: -1 }
  - { id: relic_healing_hum, trim_db: -1 }
  - { id: relic_resonator, trim_db: -1 }
  - { id: relic_great_gong, trim_db: -1 }
  - { id: relic_storm_bell, trim_db: -1 }

  # The Deep: parry relics; the last is evolved
  - { id: relic_answer_blade, trim_db: -1 }
  - { id: relic_iron_bracer, trim_db: -1 }
  - { id: relic_whetstone, trim_db: -1 }
  - { id: relic_red_thread, trim_db: -1 }
  - { id: relic_shield_spike, trim_db: -1 }
  - { id: relic_light_boots, trim_db: -1 }
  - { id: relic_hammer_guard, trim_db: -1 }
  - { id: relic_duelist_ring, trim_db: -1 }
  - { id: relic_mirror_shield, trim_db: -1 }
  - { id: relic_last_word, trim_db: -1 }
  - { id: relic_blade_dance, trim_db: -1 }

  # The Deep: silence relics; the last is evolved
  - { id: relic_felt_soles, trim_db: -1 }
  - { id: relic_night_knife, trim_db: -1 }
  - { id: relic_held_breath, trim_db: -1 }
  - { id: relic_lullaby, trim_db: -1 }
  - { id: relic_moss_cloak, trim_db: -1 }
  - { id: relic_sandbag, trim_db: -1 }
  - { id: relic_still_water, trim_db: -1 }
  - { id: relic_dream_thief, trim_db: -1 }
  - { id: relic_shadow_step, trim_db: -1 }
  - { id: relic_black_veil, trim_db: -1 }
  - { id: relic_deep_night, trim_db: -1 }
  - { id: relic_sand_glass, trim_db: -1 }
  - { id: relic_plumb_line, trim_db: -1 }

  # The Deep: covenants
  - { id: covenant_few_echoes, trim_db: -1 }
  - { id: covenant_glass, trim_db: -1 }
  - { id: covenant_no_retreat, trim_db: -1 }
  - { id: covenant_thirst, trim_db: -1 }
  - { id: covenant_hunted, trim_db: -1 }
  - { id: covenant_poverty, trim_db: -1 }
  - { id: covenant_haste, trim_db: -1 }
  - { id: covenant_bare_hands, trim_db: -1 }
  - { id: covenant_toil, trim_db: -1 }

  # How a floor and a fight are going
  - { id: fresh_l, side: left, trim_db: -3 }
  - { id: fresh_c, side: front, trim_db: -3 }
  - { id: fresh_r, side: right, trim_db: -3 }
  - { id: fresh_b, side: behind, trim_db: -3 }
  - { id: floor_done, trim_db: -1 }
  - { id: foe_hurt, trim_db: -2 }
  - { id: foe_failing, trim_db: -2 }

  # What only a pulse finds, and what it costs
  - { id: pit_l, side: left }
  - { id: pit_c, side: front }
  - { id: pit_r, side: right }
  - { id: pit_b, side: behind }
  - { id: hollow_l, side: left }
  - { id: hollow_c, side: front }
  - { id: hollow_r, side: right }
  - { id: hollow_b, side: behind }
  - { id: stalker_l, side: left }
  - { id: stalker_c, side: front }
  - { id: stalker_r, side: right }
  - { id: stalker_b, side: behind }
  - { id: loose_ground }
  - { id: fall, trim_db: 1 }
  - { id: wall_break }
  - { id: hush }
  - { id: roof_creak }
  - { id: rockfall, trim_db: 1 }

  # Sounding a foe
  - { id: weak_l, side: left, trim_db: -1 }
  - { id: weak_r, side: right, trim_db: -1 }
  - { id: atk_weak, trim_db: 1 }
  - { id: atk_glance, trim_db: -1 }
  - { id: vanish }

  # Which monster it is, heard with its footstep
  - { id: call_bat, trim_db: -3 }
  - { id: call_rat, trim_db: -4.5 }
  - { id: call_shroom, trim_db: -2.75 }
  - { id: call_crab, trim_db: -3 }
  - { id: call_circler, trim_db: -4 }
  - { id: call_spider, trim_db: -3 }
  - { id: call_python, trim_db: -3.5 }
  - { id: call_guard, trim_db: -3 }
  - { id: call_king, trim_db: -3 }
  - { id: call_hound, trim_db: -3 }
  - { id: call_viper, trim_db: -2 }
  - { id: call_dozer, trim_db: -3 }
  - { id: call_mantis, trim_db: -3 }
  - { id: call_twinfang, trim_db: -3.5 }
  - { id: call_ram, trim_db: -3 }
  - { id: call_angler, trim_db: -5 }
  - { id: call_stalker, trim_db: -4.5 }

  # The works
  - { id: chamber, trim_db: -2 }
  - { id: work_open, trim_db: -3 }
  - { id: work_step, trim_db: -6 }
  - { id: work_place, trim_db: -3 }
  - { id: work_lift, trim_db: -3 }
  - { id: stone_plain }
  - { id: stone_bright }
  - { id: stone_howl, trim_db: -1 }
  - { id: sigil_pillar, trim_db: -2 }
  - { id: sigil_bay, trim_db: -7 }
  - { id: sigil_chime, trim_db: -2 }
  - { id: sigil_burst, trim_db: -1 }
  - { id: gate_hum }
  - { id: gate_open, trim_db: -1 }
  - { id: ink_whistle, trim_db: -2 }
  - { id: ink_draught }
  - { id: ink_carve, trim_db: -2 }
  - { id: ink_raise, trim_db: -2 }
  - { id: loom_wind }
  - { id: loom_flutter }
  - { id: loom_shuttle, trim_db: -2 }
  - { id: pipe_drop, trim_db: -1 }
  - { id: pipe_hiss, trim_db: -2 }

music:
  - { id: menu, loop: true, trim_db: 2 }
  - { id: explore, loop: true, trim_db: -8 }
  - { id: battle, loop: true, trim_db: -3 }
  - { id: boss, loop: true, trim_db: -3 }
  - { id: king, loop: true, trim_db: -3 }
  - { id: amb_cave, loop: true, trim_db: -8 }
  - { id: explore_lower, loop: true, trim_db: -8 }
  - { id: explore_deepest, loop: true, trim_db: -8 }

  # The ambiences of floors 2 to 7
  - { id: amb_warren, loop: true, trim_db: -8 }
  - { id: amb_shore, loop: true, trim_db: -11 }
  - { id: amb_webs, loop: true, trim_db: -11 }
  - { id: amb_crystal, loop: true, trim_db: -10 }
  - { id: amb_mire, loop: true, trim_db: -9 }
  - { id: amb_throne, loop: true, trim_db: -9 }

  # Landmarks, which are mono
  - { id: landmark_drip, loop: true, trim_db: -14 }
  - { id: landmark_stream, loop: true, trim_db: -11 }
  - { id: landmark_draught, loop: true, trim_db: -10 }

# What the game knows about each effect. A whole ID wins over a pattern.
facts:

  # One sound as heard from each of the four sides.
  family:
    values:
      glint: [glint_*]
      chime: [chime_*]
      fresh: [fresh_*]
      pit: [pit_*]
      hollow: [hollow_*]
      stalker: [stalker_*]
      snore: [snore_*]
      hunter_steps: [mob_step_hunter_*]
      small_steps: [mob_step_small_*]
      bug_steps: [mob_step_bug_*]
      heavy_steps: [mob_step_heavy_*]

  # What a sound means for the player, which picks the colour of its caption.
  tone:
    required: true
    values:
      sonar: [pulse, echo_*, mat_*, side_*, fresh_*, stone_plain, stone_bright, sigil_pillar,
              sigil_bay, gate_hum, ink_whistle, ink_draught, loom_wind, loom_flutter]
      plain: [pulse_dry, step_*, bump, turn_wait, atk_swing, flee, ok, invalid, busy, state_*,
              metronome, headphone_*, event_end, atk_glance, work_*, ink_carve, ink_raise,
              pipe_hiss]
      good: [mat_stair, stairs_down, coin, potion, gear, glint_*, chime_*, turn_tick, atk_hit,
             parry, dodge, ambush, enemy_die, levelup, drink, revive, victory, reward, unlock,
             mark, riposte, stun, ward, edge, heal, lull, shock, offer_*, gamble_win, evolve,
             rest, relic_*, floor_done, foe_*, hollow_*, wall_break, weak_*, atk_weak, chamber,
             sigil_chime, sigil_burst, gate_open, loom_shuttle, pipe_drop]
      threat: [mob_step_*, snore_*, growl_*, cry_*, call_*, tel_feint, wake, hurt, heartbeat,
               death, danger, state_battle, gamble_lose, event_*, covenant_*, mat_pit, pit_*,
               stalker_*, loose_ground, fall, hush, roof_creak, rockfall, vanish, stone_howl]
      # A blow is coming now.
      alarm: [tel_*]

  # Two of these play at once at most, and a wind-up is the last to give way.
  layer:
    values:
      foreground: [pulse, echo_*, mat_*, side_*, atk_*, parry, hurt, enemy_die, dodge, riposte, shock]
      windup: [tel_*]

  # The mixer adds the room to these, so their files have no reverb.
  rings:
    values:
      room: [step_*]
