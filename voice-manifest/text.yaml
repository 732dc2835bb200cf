# Words that are shown and never voiced. Keep each {}: the game fills it in.
schema: 1

labels:
  - { id: name, text: { zh: 回声地窟, en: ECHO CAVERN } }
  - { id: motto, text: { zh: 戴上耳机，用耳朵去看, en: "Put on headphones, and see with your ears" } }
  - { id: no_audio, text: { zh: 没有声音设备, en: No audio device } }
  - { id: north, text: { zh: 北, en: N } }
  - { id: floor, text: { zh: "第 {} 层", en: "Floor {}" } }
  - { id: gold, text: { zh: "金币 {}", en: "Gold {}" } }
  - { id: health, text: { zh: "血量 {}", en: "Health {}" } }
  - { id: key_space, text: { zh: 空格, en: Space } }
  - { id: key_enter, text: { zh: 回车, en: Enter } }
  - { id: key_backspace, text: { zh: 退格, en: Backspace } }
  - { id: legend_walk, text: { zh: 行走, en: Walk } }
  - { id: legend_tap, text: { zh: 脉冲、战斗, en: "Pulse, fight" } }
  - { id: legend_help, text: { zh: 帮助, en: Help } }
  - { id: legend_menu, text: { zh: 菜单, en: Menu } }

  # A caption, and the side that its sound comes from
  - { id: sound_front, text: { zh: "前方：{}", en: "{} ahead" } }
  - { id: sound_left, text: { zh: "左边：{}", en: "{} left" } }
  - { id: sound_right, text: { zh: "右边：{}", en: "{} right" } }
  - { id: sound_behind, text: { zh: "身后：{}", en: "{} behind" } }

# For players who cannot hear the effects. A whole ID wins over a pattern.
require_captions: true
captions:

  # Sonar
  - { sfx: [pulse], text: { zh: 脉冲, en: Pulse } }
  - { sfx: [pulse_dry], text: { zh: 脉冲哑了, en: The pulse fails } }
  - { sfx: [echo_1], text: { zh: 回声：一步, en: "Echo: 1 step" } }
  - { sfx: [echo_2], text: { zh: 回声：两步, en: "Echo: 2 steps" } }
  - { sfx: [echo_3], text: { zh: 回声：三步, en: "Echo: 3 steps" } }
  - { sfx: [echo_4], text: { zh: 回声：四步以上, en: "Echo: 4 or more" } }
  - { sfx: [mat_stone], text: { zh: 石壁, en: Stone } }
  - { sfx: [mat_door], text: { zh: 木门, en: Door } }
  - { sfx: [mat_stair], text: { zh: 铁梯, en: Iron stairs } }
  - { sfx: [mat_water], text: { zh: 水, en: Water } }
  - { sfx: [side_wall_*], text: { zh: 墙, en: Wall } }
  - { sfx: [side_open_*], text: { zh: 通路, en: Open } }

  # Walking, and loot
  - { sfx: [step_own], text: { zh: 迈步, en: Step } }
  - { sfx: [step_turn], text: { zh: 转身, en: Turn } }
  - { sfx: [step_door], text: { zh: 过门, en: Through a door } }
  - { sfx: [step_water], text: { zh: 趟水, en: Splash } }
  - { sfx: [step_worn], text: { zh: 走过的路, en: Walked before } }
  - { sfx: [bump], text: { zh: 撞墙, en: Bump } }
  - { sfx: [stairs_down], text: { zh: 下楼, en: Going down } }
  - { sfx: [coin], text: { zh: 金币, en: Coins } }
  - { sfx: [potion], text: { zh: 药水, en: Potion } }
  - { sfx: [gear], text: { zh: 装备, en: Gear } }
  - { sfx: [glint_*], text: { zh: 宝物, en: Loot } }
  - { sfx: [chime_*], text: { zh: 楼梯, en: Stairs } }

  # Monsters
  - { sfx: [mob_step_small_*], text: { zh: 细碎脚步, en: Light steps } }
  - { sfx: [mob_step_bug_*], text: { zh: 虫足声, en: Skittering } }
  - { sfx: [mob_step_heavy_*], text: { zh: 沉重脚步, en: Heavy steps } }
  - { sfx: [mob_step_hunter_*], text: { zh: 猎手脚步, en: Hunter } }
  - { sfx: [snore_*], text: { zh: 鼾声, en: Snoring } }
  - { sfx: [growl_small], text: { zh: 吱吱声, en: Squeaking } }
  - { sfx: [growl_bug], text: { zh: 嘶嘶声, en: Hissing } }
  - { sfx: [growl_heavy], text: { zh: 低吼, en: Growling } }
  - { sfx: [cry_*], text: { zh: 怪物叫声, en: A cry } }
  - { sfx: [tel_small, tel_bug, tel_heavy, tel_boss], text: { zh: 它出手了！, en: "It strikes!" } }
  - { sfx: [tel_double], text: { zh: 连击！, en: "Double strike!" } }
  - { sfx: [tel_charge], text: { zh: 冲撞！, en: "It charges!" } }
  - { sfx: [tel_quick], text: { zh: 快击！, en: "Quick strike!" } }
  - { sfx: [tel_snare], text: { zh: 缠绕！, en: "Snare!" } }
  - { sfx: [tel_feint], text: { zh: 虚招, en: A feint } }
  - { sfx: [wake], text: { zh: 它醒了, en: It wakes } }

  # Battle
  - { sfx: [turn_tick], text: { zh: 轮到你, en: Your turn } }
  - { sfx: [turn_wait], text: { zh: 在等你, en: Waiting for you } }
  - { sfx: [atk_swing], text: { zh: 挥击, en: Swing } }
  - { sfx: [atk_hit], text: { zh: 命中, en: Hit } }
  - { sfx: [parry], text: { zh: 挡住了, en: Parried } }
  - { sfx: [dodge], text: { zh: 躲开了, en: Dodged } }
  - { sfx: [ambush], text: { zh: 偷袭, en: Ambush } }
  - { sfx: [hurt], text: { zh: 受伤, en: Hurt } }
  - { sfx: [enemy_die], text: { zh: 它倒下了, en: It falls } }
  - { sfx: [levelup], text: { zh: 变强了, en: Stronger } }
  - { sfx: [drink], text: { zh: 喝药, en: Drinking } }
  - { sfx: [revive], text: { zh: 复活, en: Revived } }
  - { sfx: [flee], text: { zh: 逃跑, en: Fleeing } }
  - { sfx: [heartbeat], text: { zh: 心跳, en: Heartbeat } }
  - { sfx: [death], text: { zh: 你倒下了, en: You fall } }
  - { sfx: [victory], text: { zh: 胜利, en: Victory } }

  # Receipts and states
  - { sfx: [ok], text: { zh: 好, en: OK } }
  - { sfx: [invalid], text: { zh: 不行, en: Not possible } }
  - { sfx: [busy], text: { zh: 稍等, en: Not yet } }
  - { sfx: [reward], text: { zh: 做对了, en: Well done } }
  - { sfx: [unlock], text: { zh: 解锁, en: Unlocked } }
  - { sfx: [danger], text: { zh: 危险, en: Danger } }
  - { sfx: [state_menu], text: { zh: 菜单, en: Menu } }
  - { sfx: [state_explore], text: { zh: 探索, en: Exploring } }
  - { sfx: [state_battle], text: { zh: 战斗, en: Battle } }
  - { sfx: [state_settle], text: { zh: 结算, en: The run is over } }
  - { sfx: [metronome], text: { zh: 节拍, en: Tick } }
  - { sfx: [headphone_*], text: { zh: 测试音, en: Test tone } }

  # The Deep
  - { sfx: [mark], text: { zh: 标记, en: Marked } }
  - { sfx: [riposte], text: { zh: 反击, en: Riposte } }
  - { sfx: [stun], text: { zh: 眩晕, en: Stunned } }
  - { sfx: [ward], text: { zh: 护盾, en: Ward } }
  - { sfx: [edge], text: { zh: 锋芒, en: Keen edge } }
  - { sfx: [heal], text: { zh: 回血, en: Healing } }
  - { sfx: [lull], text: { zh: 催眠, en: Lulled } }
  - { sfx: [shock], text: { zh: 震击, en: Shock } }
  - { sfx: [offer_*], text: { zh: 馈赠, en: Offer } }
  - { sfx: [gamble_win], text: { zh: 赌赢了, en: Gamble won } }
  - { sfx: [gamble_lose], text: { zh: 赌输了, en: Gamble lost } }
  - { sfx: [evolve], text: { zh: 进化, en: Evolved } }
  - { sfx: [rest], text: { zh: 休息, en: Resting } }
  - { sfx: [event_warn], text: { zh: 预兆, en: An omen } }
  - { sfx: [event_end], text: { zh: 平息了, en: It passes } }

  # The narrator names each of these, so one caption serves them all.
  - { sfx: [event_*], text: { zh: 地窟异动, en: The cave stirs } }
  - { sfx: [relic_*], text: { zh: 遗物, en: Relic } }
  - { sfx: [covenant_*], text: { zh: 誓约, en: Covenant } }
