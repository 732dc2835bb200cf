# Every number of the game. `echo-cavern --rules FILE` lays a file of the same shape over this one.

# New runs start under `version`, which the rest of this file describes. A run keeps its version.
# The older versions are at the end, under `earlier`.
version: 3

player:
  max_hp: 20
  attack: 2
  kills_per_level: 4
  dagger: 1
  blade: 2
  armor: 1
  parry_percent: 20     # of a blow's damage, rounded to nearest
  potion_hp: 7
  charm_hp: 7
  vigor_hp: 6
  legacy_weapon: 1
  danger_percent: 25

# Lifetime gold that earns each legacy.
legacies: { potion: 90, vigor: 150, charm: 220, echo: 300, weapon: 450 }

# Gold brought back from one run that counts as a bag, and as a fortune.
haul: { good: 50, rich: 200 }

# In steps.
hearing: { monsters: 6, threats: 2, loot: 3, stairs_near: 5 }

# In milliseconds.
timing:
  echo_delays: [250, 500, 800, 1100]
  echo_gains: [0.9, 0.7, 0.5, 0.35]
  material: 120
  sides: 350
  pulse_cooldown: 1200
  pace: 1200
  window: 1200
  quick_window: 700
  behind_bonus: 600
  gentle_pause: [900, 1100]
  pause: [700, 3700]
  feint_gap: [800, 1500]
  second_blow: 700
  tap_grace: 300        # a tap this soon after a swing or a blow is only the second half of a double
  flee_guard: 400
  wait_sound: 400
  battle_prompt: 8000
  battle_earcon: 15000
  drill_prompt: 6000
  drill_repeat: 15000
  confusion_silence: 40000
  confusion_step: 15000
  descend: 5000
  settle_dead: 800

battle:
  enrage_percent: 50    # of its health, at which a boss is enraged
  enrage_attack: 1      # what that adds to its attack
  circle_every: 2       # a circler moves on its first turn, and then once in this many
  latest_blows: 10      # about three fights; advice on parrying goes by these

monsters:
  bat:      { hp: 4,  attack: 0, gold: 3,  body: small }
  rat:      { hp: 6,  attack: 1, gold: 5,  body: small }
  shroom:   { hp: 8,  attack: 2, gold: 8,  body: small }
  crab:     { hp: 20, attack: 3, gold: 50, body: heavy, circles: true, boss: true }
  circler:  { hp: 10, attack: 2, gold: 10, body: bug, circles: true }
  spider:   { hp: 12, attack: 3, gold: 12, body: bug }
  python:   { hp: 26, attack: 4, gold: 80, body: heavy, boss: true }
  guard:    { hp: 16, attack: 4, gold: 15, body: heavy, circles: true }
  king:     { hp: 36, attack: 5, gold: 0,  body: heavy, boss: true }
  # The Deep. A monster goes through its blows in order, so its rhythm can be learned.
  hound:    { hp: 10, attack: 3, gold: 10, body: small, hunts: true, blows: [plain, double] }
  viper:    { hp: 9,  attack: 4, gold: 12, body: small, hunts: true, blows: [quick] }
  dozer:    { hp: 22, attack: 5, gold: 20, body: heavy, sleeps: true, blows: [plain, plain, charge] }
  mantis:   { hp: 12, attack: 4, gold: 12, body: bug, blows: [feint, plain, feint] }
  twinfang: { hp: 14, attack: 3, gold: 14, body: bug, blows: [double] }
  ram:      { hp: 16, attack: 5, gold: 15, body: heavy, blows: [charge, plain] }
  angler:   { hp: 14, attack: 4, gold: 14, body: small, blows: [snare, plain, quick] }
  stalker:  { hp: 9,  attack: 3, gold: 14, body: small, hunts: true, stalks: true, blows: [plain, quick] }

# A floor is `size` cells a side. Its path is a shortest walk from the start to the stairs.
generation:
  attempts: 64              # at a floor that meets all of this, before a fixed layout stands in
  rooms_by_size: { 7: 4, 8: 5, 9: 5, 10: 6, 11: 7, 12: 7, 13: 8, 14: 9, 15: 9 }
  min_rooms: 3              # when not all of those fit
  tries_per_room: 10
  room_side: [2, 3]
  across_first_percent: 50  # of corridors, which run east or west before they bend
  size_per_door: 4          # a floor has `size` divided by this many doors, rounded down
  size_per_pool: 4          # and cells of water
  min_path_percent: 100     # of `size`, which the cells of the path must exceed
  safe_steps: 3             # no monster starts nearer the player
  on_path_percent: 50       # of the monsters stand on the path, or more on a long one,
  path_spacing: 10          # so that they are about this many cells apart at most
  max_empty_steps: 12       # the longest stretch of the path with no monster

# On a gentle floor health never drops below 1, and it refills on leaving.
floors:
  - { size: 7,  gold: 5,  monsters: [bat, bat], gentle: true }
  - { size: 7,  gold: 5,  monsters: [rat, rat, rat], item: potion, gentle: true }
  - { size: 9,  gold: 5,  monsters: [shroom, shroom, shroom, crab], item: dagger }
  - { size: 9,  gold: 10, monsters: [circler, circler, spider, spider], item: armor }
  - { size: 11, gold: 10, monsters: [spider, spider, spider, circler, circler], item: potion }
  - { size: 11, gold: 10, monsters: [spider, spider, circler, circler, python], item: blade }
  - { size: 11, gold: 15, monsters: [guard, guard, guard, king] }

deep:
  max_relics: 8
  max_covenants: 2
  wake_range: 2          # steps within which a pulse or a bump wakes a sleeper
  asleep_percent: 35     # of monsters that neither hunt nor guard stairs
  ambush_percent: 200
  max_ward: 8
  max_edge: 6
  wounded_percent: 50    # of full health, at which the condition `wounded` holds
  nearby_range: 5        # steps within which a flood or a hoard lands
  hoard_piles: 3
  daily_tier: 3
  mark_damage: 1         # added to each swing at a marked monster

  # A floor has its `monsters`, and `draw` more from its `pool`. No cell is more than `span` steps
  # from the stairs, and `hidden` lies behind its hollow wall.
  floors:
    - { size: 7, gold: 10, might_percent: 60,  draw: 3, pool: [rat, shroom, hound, mantis], span: 14, pits: 1, hidden: [relic] }
    - { size: 8, gold: 10, might_percent: 65,  draw: 3, pool: [shroom, circler, hound, mantis, twinfang], monsters: [stalker], span: 14, pits: 1, hidden: [gold: 20, potion] }
    - { size: 8, gold: 10, might_percent: 70,  draw: 3, pool: [circler, hound, mantis, ram, dozer], monsters: [crab], keeper_hp: 32, item: dagger, span: 14, pits: 2, hidden: [gold: 40] }
    - { size: 8, gold: 15, might_percent: 95,  draw: 3, pool: [spider, viper, twinfang, ram, angler, dozer], monsters: [stalker], item: armor, span: 14, pits: 2, hidden: [gold: 25, relic] }
    - { size: 9, gold: 15, might_percent: 115, draw: 4, pool: [spider, circler, hound, viper, mantis, angler, dozer], monsters: [stalker], item: potion, span: 14, pits: 2, hidden: [gold: 60] }
    - { size: 9, gold: 15, might_percent: 130, draw: 3, pool: [guard, viper, twinfang, ram, angler], monsters: [stalker, python], keeper_hp: 55, item: blade, span: 14, pits: 2, hidden: [gold: 30, relic] }
    - { size: 9, gold: 20, might_percent: 150, draw: 3, pool: [guard, hound, mantis, twinfang, dozer], monsters: [stalker, king], keeper_hp: 160, span: 14, pits: 2, hidden: [gold: 30, potion] }

  secrets:
    pulse_range: 5       # steps within which a pulse finds a hollow wall or a stalker
    stalk_range: 4       # and within which a stalker begins to follow
    pit_percent: 20      # of full health, which a fall costs. It never takes the last point.
    pounce_percent: 200  # of its blow, which a stalker lands if no pulse has found it

  # Each pulse adds `strain`, and each step takes 1 off. Past what the roof `bears`, rocks fall.
  roof: { strain: 2, bears: 8, rocks_percent: 12 }

  sounding:
    strikes: 3           # at a weak side, for each turn spent on sounding the foe
    weak_percent: 200    # of a swing's damage, at the weak side
    shell_percent: 25    # of any other damage, to a shelled keeper
    seek_ms: 1500        # added to the pause of a foe that has vanished

  # A phase begins when its keeper is down to `from_percent` of its health. A keeper with phases
  # sleeps, and if it is ambushed, each phase sets off the rules of an ambush again.
  keepers:
    crab:
      - { from_percent: 100, stance: circling, attack: 2, blows: [plain, double] }
      - { from_percent: 60,  stance: shelled,  attack: 3, blows: [feint, plain] }
    python:
      - { from_percent: 100, stance: grappling, attack: 4, blows: [quick, snare, plain] }
      - { from_percent: 55,  stance: hiding,    attack: 4, blows: [plain, snare] }
    king:
      - { from_percent: 100, stance: grappling, attack: 7, blows: [charge, feint, double] }
      - { from_percent: 67,  stance: hiding,    attack: 7, blows: [plain, quick] }
      - { from_percent: 34,  stance: shelled,   attack: 8, blows: [snare, double, charge, feint] }

  # A rest room lies below each floor in `rests`, and heals `rest_percent` of full health.
  # `keeper_percent` scales the attack of a keeper's phases, on top of `attack_percent`.
  tiers:
    - { hp_percent: 180, attack_percent: 160, keeper_percent: 97,  extra: 0, rests: [2, 4, 6], rest_percent: 50 }
    - { hp_percent: 190, attack_percent: 165, keeper_percent: 100, extra: 0, rests: [2, 4, 6], rest_percent: 40 }
    - { hp_percent: 190, attack_percent: 170, keeper_percent: 110, extra: 1, rests: [2, 4, 6], rest_percent: 40 }
    - { hp_percent: 195, attack_percent: 170, keeper_percent: 115, extra: 1, rests: [2, 4, 6], rest_percent: 40 }
    - { hp_percent: 200, attack_percent: 175, keeper_percent: 120, extra: 1, rests: [2, 4, 6], rest_percent: 35 }
    - { hp_percent: 205, attack_percent: 175, keeper_percent: 125, extra: 1, rests: [2, 4, 6], rest_percent: 35 }
    - { hp_percent: 210, attack_percent: 180, keeper_percent: 122, extra: 1, rests: [2, 4, 6], rest_percent: 35 }
    - { hp_percent: 220, attack_percent: 180, keeper_percent: 137, extra: 2, rests: [2, 4, 6], rest_percent: 35 }
    - { hp_percent: 230, attack_percent: 185, keeper_percent: 138, extra: 2, rests: [2, 4, 6], rest_percent: 30 }
    - { hp_percent: 245, attack_percent: 190, keeper_percent: 140, extra: 2, rests: [2, 4, 6], rest_percent: 30 }

  offers:
    weights: { common: 60, uncommon: 30, rare: 9, legendary: 1 }
    pity: 6              # relics in a row below rare, after which the next is rare
    no_repeat: 4         # relics that must be offered before one can come back
    max_legendary: 1
    lean_percent: 70     # draws that look for a partner of a held relic; the rest are pure chance
    covenant_percent: 60 # gambles that are a covenant; the rest are a wager
    wager_percent: 60
    wager_cost: 6
    vigor_hp: 4
    only_live: true      # no relic is drawn that could not fire with what is held
    decline_hp: 5        # for leaving all three
    decline_gold: 15

  # A rule fires `on` a trigger, `if` its condition holds, on `every` nth time, at most once a command.
  # Amounts can change without a retake, except `every` and `wounded_percent`, which descriptions speak.
  relics:
    tuning_fork:   { family: echo, rarity: common, rules: [{ on: pulse, do: [mark_near: 5] }] }
    shatter_note:  { family: echo, rarity: common, rules: [{ on: swing, if: marked, do: [shock: 6] }] }
    ringing_shell: { family: echo, rarity: common, rules: [{ on: mark, do: [ward: 5] }] }
    bell_clapper:  { family: echo, rarity: common, rules: [{ on: parry, do: [mark] }] }
    dowsing_rod:   { family: echo, rarity: uncommon, rules: [{ on: kill, do: [mark_near: 12] }] }
    war_drum:      { family: echo, rarity: uncommon, rules: [{ on: encounter, if: marked, do: [edge: 6] }] }
    thunder_stone: { family: echo, rarity: uncommon, rules: [{ on: encounter, if: marked, do: [stun] }] }
    healing_hum:   { family: echo, rarity: common, rules: [{ on: kill, if: marked, do: [heal: 5] }] }
    resonator:     { family: echo, rarity: rare, rules: [{ on: stun, do: [shock: 6, mark] }] }
    great_gong:    { family: echo, rarity: legendary, rules: [{ on: swing, every: 3, do: [mark, stun] }] }
    storm_bell:
      family: echo
      rarity: rare
      evolves_from: [tuning_fork, thunder_stone]
      rules: [{ on: pulse, do: [mark_near: 8] }, { on: encounter, if: marked, do: [stun, shock: 6] }]

    answer_blade:  { family: parry, rarity: common, rules: [{ on: parry, do: [riposte: 3] }] }
    iron_bracer:   { family: parry, rarity: common, rules: [{ on: parry, every: 2, do: [ward: 2] }] }
    whetstone:     { family: parry, rarity: common, rules: [{ on: riposte, do: [edge: 2] }] }
    shield_spike:  { family: parry, rarity: common, rules: [{ on: ward_hit, do: [riposte: 3] }] }
    light_boots:   { family: parry, rarity: common, rules: [{ on: dodge, do: [riposte: 5] }] }
    red_thread:    { family: parry, rarity: uncommon, rules: [{ on: kill, if: by_riposte, do: [heal: 5] }] }
    hammer_guard:  { family: parry, rarity: uncommon, rules: [{ on: parry, every: 3, do: [stun] }] }
    duelist_ring:  { family: parry, rarity: uncommon, rules: [{ on: parry, if: marked, do: [riposte: 4] }] }
    mirror_shield: { family: parry, rarity: rare, rules: [{ on: parry, if: warded, do: [riposte: 5] }] }
    last_word:     { family: parry, rarity: legendary, rules: [{ on: hurt, if: wounded, do: [riposte: 6, ward: 1] }] }
    blade_dance:
      family: parry
      rarity: rare
      evolves_from: [answer_blade, whetstone]
      rules: [{ on: parry, do: [riposte: 5, edge: 3] }]

    felt_soles:    { family: silence, rarity: common, rules: [{ on: quiet_step, every: 2, do: [lull: 3] }] }
    night_knife:   { family: silence, rarity: common, rules: [{ on: ambush, do: [edge: 6] }] }
    held_breath:   { family: silence, rarity: common, rules: [{ on: quiet_step, every: 3, do: [edge: 2, ward: 1] }] }
    lullaby:       { family: silence, rarity: common, rules: [{ on: kill, do: [lull: 12] }] }
    moss_cloak:    { family: silence, rarity: common, rules: [{ on: ambush, do: [ward: 7] }] }
    sandbag:       { family: silence, rarity: uncommon, rules: [{ on: ambush, do: [stun] }] }
    still_water:   { family: silence, rarity: uncommon, rules: [{ on: lull, do: [heal: 1] }, { on: lull, every: 2, do: [vigor: 1] }] }
    dream_thief:   { family: silence, rarity: uncommon, rules: [{ on: kill, if: ambushed, do: [vigor: 1, heal: 3, gold: 5] }] }
    shadow_step:   { family: silence, rarity: rare, rules: [{ on: stun, do: [edge: 5, ward: 2] }] }
    black_veil:    { family: silence, rarity: legendary, rules: [{ on: pulse, do: [muffle, lull: 3] }] }
    deep_night:
      family: silence
      rarity: rare
      evolves_from: [felt_soles, night_knife]
      rules: [{ on: quiet_step, do: [lull: 4] }, { on: ambush, do: [edge: 6, stun] }]

    sand_glass:    { family: echo, rarity: uncommon, rules: [{ on: work, do: [vigor: 2, mark_near: 12] }] }
    plumb_line:    { family: parry, rarity: common, rules: [{ on: kill, every: 2, do: [steady: 1, ward: 4] }] }
  covenants:
    few_echoes: { terms: { damage_percent: 200, pulses: 10 } }
    glass:      { terms: { perfect_parry: true, max_hp_percent: 50 } }
    no_retreat: { terms: { max_hp_percent: 150, no_flight: true, must_clear: true } }
    thirst:     { terms: { no_potions: true }, rules: [{ on: kill, do: [heal: 3] }] }
    hunted:     { terms: { all_hunt: true }, rules: [{ on: encounter, do: [ward: 3] }] }
    poverty:    { terms: { damage_percent: 130, no_gold: true } }
    haste:      { terms: { damage_percent: 130, window_percent: 50 } }
    bare_hands: { terms: { no_gear: true }, rules: [{ on: parry, do: [riposte: 5] }] }

    toil:       { terms: { max_hp_percent: 85 }, rules: [{ on: work, do: [vigor: 2, heal: 6] }] }
  # An event is announced `warning` steps ahead and lasts `steps`. Meeting its `goal` ends it early
  # with the goal's effects; otherwise `fail` happens. An event never takes the last point of health.
  # It follows the player down the stairs, and does `arrive` to the floor below.
  schedule: { gap: [12, 20], warning: 3, follows_down: true }
  events:
    cave_in: { steps: 3, start: [collapse: 3], arrive: [collapse: 3] }
    flood:   { steps: 12, start: [flood: 8], arrive: [flood: 8], rules: [{ on: wade, do: [noise] }] }
    wind:    { steps: 12, rules: [{ on: pulse, do: [mark_near: 8, wake: 8] }] }
    bounty:  { steps: 12, needs_monsters: true, goal: { on: kill, do: [gold: 30, heal: 6] } }
    greed:   { steps: 12, start: [scatter: 25], arrive: [scatter: 25], rules: [{ on: hoard, do: [bleed: 2] }] }
    debt:    { steps: 14, needs_monsters: true, start: [heal: 6], goal: { on: kill, do: [] }, fail: [bleed: 9] }
    trade:   { steps: 8, goal: { on: back_step, do: [bleed: 5, relic] } }
    hunt:    { steps: 10, needs_monsters: true, terms: { all_hunt: true }, rules: [{ on: kill, do: [gold: 15] }] }
    slumber: { steps: 12, needs_monsters: true, start: [lull: 99], arrive: [lull: 99], rules: [{ on: pulse, do: [wake: 99] }] }
    spring:  { steps: 10, rules: [{ on: quiet_step, every: 2, do: [heal: 1] }] }

    still_air: { steps: 20, needs_chamber: true, goal: { on: work, do: [gold: 30, steady: 1, ink: 1] } }
  # Lifetime gold opens these in order. Everything else is there from the first run.
  unlocks:
    - { gold: 700,  opens: { relic: war_drum } }
    - { gold: 1050, opens: { covenant: glass } }
    - { gold: 1400, opens: { relic: hammer_guard } }
    - { gold: 1800, opens: { event: greed } }
    - { gold: 2200, opens: { relic: still_water } }
    - { gold: 2650, opens: { covenant: hunted } }
    - { gold: 3100, opens: { relic: light_boots } }
    - { gold: 3600, opens: { event: debt } }
    - { gold: 4100, opens: { relic: dowsing_rod } }
    - { gold: 4650, opens: { covenant: haste } }
    - { gold: 5200, opens: { relic: lullaby } }
    - { gold: 5800, opens: { event: trade } }
    - { gold: 6400, opens: { covenant: bare_hands } }
    - { gold: 7050, opens: { relic: great_gong } }
    - { gold: 7700, opens: { covenant: no_retreat } }
    - { gold: 8400, opens: { relic: last_word } }
    - { gold: 9200, opens: { relic: black_veil } }

  # Up to this many finished runs, one that opens nothing else opens the next of those.
  gift_runs: 12

  # Ways to start, each opened by a number of finished runs. Its `terms` hold for the whole run.
  kits:
    - { kit: ringer,  runs: 2, relics: [tuning_fork, ringing_shell], terms: { max_hp_percent: 60 } }
    - { kit: fencer,  runs: 5, relics: [blade_dance], terms: { damage_percent: 65 } }
    - { kit: prowler, runs: 8, relics: [felt_soles], terms: { pulses: 6 } }

  # Never offered or scheduled, such as `[relic: sandbag, event: flood]`.
  withheld: []

# The six works. docs/valley.md has their formulas.
works:
  # Each arrives after so many finished runs of the Deep.
  arrivals:
    - { work: conduits, runs: 1 }
    - { work: sigils,   runs: 2 }
    - { work: gates,    runs: 4 }
    - { work: contour,  runs: 6 }
    - { work: loom,     runs: 8 }
    - { work: workshop, runs: 10 }
  # What is drawn only in a run that has that work, and only while a work is still to come.
  brings:
    conduits: [relic: sand_glass, covenant: toil]
    sigils: [relic: plumb_line]
    contour: [event: still_air]
  # How often a work must have been finished by hand to bring each aid.
  aids: { hint: 2, kept: 3, auto: 6 }
  auto_percent: 85         # of the best, which the automatic solution earns
  well_percent: 60         # of the best, from which a work sets off the trigger `work`
  chamber_range: 4         # steps within which a chamber is heard
  most_stability: 4
  steadying: 0.5           # a point of stability adds this to the divisor of debt, howls and turbulence
  conduits:
    floors: [1, 4]
    stones: [4, 5]         # with one conduit more than there are stones
    gap: [1, 2]            # between two stones that stand side by side
    boosts: [100, 100, 150, 200]   # in percent; each stone draws one
    keep: 0.8              # of the sound, for each unit of a conduit's length
    length_bonus: 10       # for each conduit of a loop
    sharpness: 9           # weighs a loop's distance from a gain of 1
    howl: 4                # weighs the excess
    least_best: 30         # a chamber that allows less is drawn again
    altar_price: 45        # the sand that lights an altar a second time
  gates:
    stairs: [2, 3]         # of a run have gates
    drift: 12              # degrees a turn, give or take the gust
    gust: 4
    centres: [70, 190]     # degrees ahead of the wind at the start
    window: [10, 14]
    prizes: [18, 24, 30]   # one to each gate
    bonus: 1.5
    sigma: 12
    debt: 0.24             # the k of the debt, of which each whole point wakes a hunter
    debt_cost: 6           # what a point of it takes off the score
    wait_cost: 2           # what a turn takes off the pay
    # What lies below each. The amounts are for a pay of 100.
    floors:
      quiet:   { heal: 24, sleeps: true }
      rich:    { gold: 80, vigor: 8 }
      guarded: { ward: 14, relic: true, hp_percent: 115 }
  contour:
    ink: 3                 # strokes on each floor
    fade: 0.9              # of a thin wall's whistle, for each step from the brush
    least_best: 20         # a floor whose draught cannot grow by this many percent has no thin walls
  sigils:
    floors: [2, 7]
    pillars: [3, 4]
    steps: [9, 12]
    per_loop: 12
    per_pillar: 6
    large_bays: 3          # a loop around this many bays is large, and gives a stability for each pillar
    burst: 5               # damage and ward, for each small loop that shares an edge
    burst_steps: 30        # after which a burst has faded
    cave_steps: 24         # the longest loop that counts when it is walked in the cave itself
  loom:
    # From so many finished runs on.
    sizes: [{ runs: 0, size: 3, pieces: 3 }, { runs: 12, size: 4, pieces: 3 }, { runs: 16, size: 5, pieces: 4 }]
    inlets: [4, 6, 9]      # strengths; each of the two inlets draws one
    capacity: 12           # the most that leaves one cell
    shuttle: 9             # and the most that one shuttle takes
    nozzle: 1.5
    resistance: 0.12       # of the wind, lost in each cell after a nozzle
    calm: 0.2              # of the mismatch, left in a diffuser's cell and those beside it
    alpha: 1.3
    turbulence: 0.15       # weighs the mismatch
    threads: 2
  workshop:
    per_drop: { threads: 8, sand: 20, sigils: 15 }
    most_stock: 12         # drops
    capacity: [2, 6]
    delay: [0, 2]          # runs
    loss: [0, 1]           # drops
    rooms: [0, 0, 2, 5, 10]  # drops that a station takes; each draws one for each run
    per_arrival: 10        # the score of a drop
    patience: 0.7          # of that, left for each run of delay
    debt: 2                # drops, after a burst
    stations:
      ink:   { takes: [threads, sand], price: 4 }
      key:   { takes: [threads, sigils], price: 4 }
      draw:  { takes: [sand], price: 5 }
      relic: { takes: [sand, sigils], price: 8 }
# Each older version gives the values in which it differs from the one after it. Those of a released
# version never change.
earlier:
  2:
    works: { arrivals: [] }
  1:
    deep:
      max_relics: 6
      max_ward: 6
      mark_damage: 0
      floors:
        - { size: 7,  gold: 10, might_percent: 70,  draw: 3, pool: [rat, shroom, hound, mantis] }
        - { size: 9,  gold: 10, might_percent: 75,  draw: 4, pool: [shroom, circler, hound, mantis, twinfang], item: potion }
        - { size: 9,  gold: 10, might_percent: 80,  draw: 3, pool: [circler, hound, mantis, ram, dozer], monsters: [crab], item: dagger }
        - { size: 9,  gold: 15, might_percent: 95,  draw: 4, pool: [spider, viper, twinfang, ram, angler, dozer], item: armor }
        - { size: 11, gold: 15, might_percent: 115, draw: 5, pool: [spider, circler, hound, viper, mantis, angler, dozer], item: potion }
        - { size: 11, gold: 15, might_percent: 130, draw: 4, pool: [guard, viper, twinfang, ram, angler], monsters: [python], item: blade }
        - { size: 11, gold: 20, might_percent: 150, draw: 4, pool: [guard, hound, mantis, twinfang, dozer], monsters: [king] }
      roof: { strain: 0 }
      sounding: { strikes: 0 }
      keepers: { crab: [], python: [], king: [] }
      tiers:
        - { hp_percent: 180, attack_percent: 175, extra: 0, rests: [2, 4, 6], rest_percent: 40 }
        - { hp_percent: 195, attack_percent: 180, extra: 0, rests: [2, 4, 6], rest_percent: 35 }
        - { hp_percent: 195, attack_percent: 185, extra: 1, rests: [2, 4, 6], rest_percent: 35 }
        - { hp_percent: 200, attack_percent: 190, extra: 1, rests: [2, 4, 6], rest_percent: 35 }
        - { hp_percent: 210, attack_percent: 195, extra: 1, rests: [2, 4, 6], rest_percent: 35 }
        - { hp_percent: 210, attack_percent: 195, extra: 1, rests: [3, 6], rest_percent: 45 }
        - { hp_percent: 220, attack_percent: 200, extra: 1, rests: [3, 6], rest_percent: 40 }
        - { hp_percent: 220, attack_percent: 200, extra: 2, rests: [3, 6], rest_percent: 40 }
        - { hp_percent: 225, attack_percent: 205, extra: 2, rests: [3, 6], rest_percent: 35 }
        - { hp_percent: 235, attack_percent: 210, extra: 2, rests: [3, 6], rest_percent: 30 }
      offers: { only_live: false, decline_hp: 0, decline_gold: 0 }
      relics:
        shield_spike: { rules: [{ on: ward_hit, do: [riposte: 4] }] }
        whetstone: { rules: [{ on: riposte, do: [edge: 3] }] }
        mirror_shield: { rules: [{ on: parry, if: warded, do: [riposte: 6] }] }
        night_knife: { rules: [{ on: ambush, do: [edge: 4] }] }
        moss_cloak: { rules: [{ on: ambush, do: [ward: 3] }] }
        still_water: { rules: [{ on: lull, do: [heal: 1] }] }
        dream_thief: { rules: [{ on: kill, if: ambushed, do: [heal: 3, gold: 5] }] }
      covenants:
        poverty: { terms: { damage_percent: 150 } }
        haste: { terms: { damage_percent: 150 } }
      schedule: { gap: [16, 30], follows_down: false }
      events:
        bounty: { goal: { do: [gold: 30, heal: 3] } }
      gift_runs: 0
      kits: []
