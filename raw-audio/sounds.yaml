schema: 1
banks:
  voice: { lufs: -18, true_peak: -1.5, sample_rate: 24000, codec: vorbis }
  sfx:   { lufs: -18, true_peak: -1.5, sample_rate: 48000, codec: pcm }
  music: { lufs: -30, true_peak: -1.5, sample_rate: 48000, codec: vorbis }

# _l and _r sound in one ear, _c is ahead, and _b is behind and muffled.
sfx:

  # Sonar
  - { id: pulse }
  - { id: echo_1 }
  - { id: echo_2 }
  - { id: echo_3 }
  - { id: echo_4 }
  - { id: mat_stone }
  - { id: mat_door }
  - { id: mat_stair }
  - { id: mat_water }
  - { id: side_wall_l, side: left }
  - { id: side_wall_r, side: right }
  - { id: side_open_l, side: left }
  - { id: side_open_r, side: right }

  # Walking
  - { id: step_own }
  - { id: step_turn }
  - { id: step_door }
  - { id: step_water }
  - { id: step_worn }
  - { id: bump }
  - { id: stairs_down }

  # Loot, and the way to the stairs
  - { id: coin }
  - { id: potion }
  - { id: gear }
  - { id: glint_l, side: left }
  - { id: glint_c }
  - { id: glint_r, side: right }
  - { id: glint_b }
  - { id: chime_l, side: left }
  - { id: chime_c }
  - { id: chime_r, side: right }
  - { id: chime_b }

  # Monsters
  - { id: mob_step_small_l, side: left }
  - { id: mob_step_small_c }
  - { id: mob_step_small_r, side: right }
  - { id: mob_step_small_b }
  - { id: mob_step_bug_l, side: left }
  - { id: mob_step_bug_c }
  - { id: mob_step_bug_r, side: right }
  - { id: mob_step_bug_b }
  - { id: mob_step_heavy_l, side: left }
  - { id: mob_step_heavy_c }
  - { id: mob_step_heavy_r, side: right }
  - { id: mob_step_heavy_b }
  - { id: growl_small }
  - { id: growl_bug }
  - { id: growl_heavy }
  - { id: tel_small }
  - { id: tel_bug }
  - { id: tel_heavy }
  - { id: tel_boss }

  # Battle
  - { id: turn_tick }
  - { id: turn_wait }
  - { id: atk_swing }
  - { id: atk_hit }
  - { id: parry }
  - { id: hurt }
  - { id: enemy_die }
  - { id: levelup }
  - { id: drink }
  - { id: revive }
  - { id: flee }
  - { id: heartbeat }
  - { id: death }
  - { id: victory }

  # Receipts and states
  - { id: ok }
  - { id: invalid }
  - { id: busy }
  - { id: reward }
  - { id: unlock }
  - { id: danger }
  - { id: state_menu }
  - { id: state_explore }
  - { id: state_battle }
  - { id: state_settle }

  # Setting up
  - { id: metronome }
  - { id: headphone_l, side: left }
  - { id: headphone_r, side: right }

  # The Deep: monsters and their blows
  - { id: mob_step_hunter_l, side: left }
  - { id: mob_step_hunter_c }
  - { id: mob_step_hunter_r, side: right }
  - { id: mob_step_hunter_b }
  - { id: snore_l, side: left }
  - { id: snore_c }
  - { id: snore_r, side: right }
  - { id: snore_b }
  - { id: cry_hound }
  - { id: cry_dozer }
  - { id: cry_mantis }
  - { id: cry_twinfang }
  - { id: cry_ram }
  - { id: cry_angler }
  - { id: cry_viper }
  - { id: tel_feint }
  - { id: tel_double }
  - { id: tel_charge }
  - { id: tel_quick }
  - { id: tel_snare }
  - { id: dodge }
  - { id: wake }
  - { id: ambush }
  - { id: pulse_dry }

  # The Deep: what relics do
  - { id: mark }
  - { id: riposte }
  - { id: stun }
  - { id: ward }
  - { id: edge }
  - { id: heal }
  - { id: lull }
  - { id: shock }

  # The Deep: the stairs' offers
  - { id: offer_l, side: left }
  - { id: offer_c }
  - { id: offer_r, side: right }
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

  # The Deep: echo relics; the last is evolved
  - { id: relic_tuning_fork }
  - { id: relic_shatter_note }
  - { id: relic_ringing_shell }
  - { id: relic_war_drum }
  - { id: relic_bell_clapper }
  - { id: relic_dowsing_rod }
  - { id: relic_thunder_stone }
  - { id: relic_healing_hum }
  - { id: relic_resonator }
  - { id: relic_great_gong }
  - { id: relic_storm_bell }

  # The Deep: parry relics; the last is evolved
  - { id: relic_answer_blade }
  - { id: relic_iron_bracer }
  - { id: relic_whetstone }
  - { id: relic_red_thread }
  - { id: relic_shield_spike }
  - { id: relic_light_boots }
  - { id: relic_hammer_guard }
  - { id: relic_duelist_ring }
  - { id: relic_mirror_shield }
  - { id: relic_last_word }
  - { id: relic_blade_dance }

  # The Deep: silence relics; the last is evolved
  - { id: relic_felt_soles }
  - { id: relic_night_knife }
  - { id: relic_held_breath }
  - { id: relic_lullaby }
  - { id: relic_moss_cloak }
  - { id: relic_sandbag }
  - { id: relic_still_water }
  - { id: relic_dream_thief }
  - { id: relic_shadow_step }
  - { id: relic_black_veil }
  - { id: relic_deep_night }

  # The Deep: covenants
  - { id: covenant_few_echoes }
  - { id: covenant_glass }
  - { id: covenant_no_retreat }
  - { id: covenant_thirst }
  - { id: covenant_hunted }
  - { id: covenant_poverty }
  - { id: covenant_haste }
  - { id: covenant_bare_hands }

music:
  - { id: menu, loop: true }
  - { id: explore, loop: true }
  - { id: battle, loop: true }
  - { id: boss, loop: true }
  - { id: amb_cave, loop: true }
