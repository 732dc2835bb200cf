# Trouble with the computer
- id: fault_save_restored
  category: critical
  text:
    zh: 存档损坏，已从备份恢复。
    en: Your save was damaged, so I loaded its backup.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: fault_save_lost
  category: critical
  text:
    zh: 存档损坏，没有备份。旧文件已另存。
    en: Your save was damaged and had no backup. The old file is kept aside.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: fault_save_newer
  category: critical
  text:
    zh: 存档来自更新的版本，我不会改动它。这次不保存。
    en: Your save is from a newer version. I will leave it alone, and save nothing this time.
  direction: Calm. Nothing is lost, and the player should believe it.
  say:
    en: Your save is from a newer version. [I](/ˈI/) will leave it alone, and save nothing this time.
- id: fault_save_failed
  category: critical
  text:
    zh: 无法保存，磁盘已满或不可写。游戏可以继续。
    en: I cannot save. The disk is full or read only. You can play on.
  direction: Calm. Nothing is lost, and the player should believe it.
  say:
    en: "[I](/ˈI/) cannot save. The disk is full or read only. You can play on."
- id: fault_kept_apart
  category: critical
  text:
    zh: 发现了另一份数据，我不会动它。这次的进度另外保存。
    en: There is other saved data here, and it is left alone. This game is kept in a separate file.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: fault_second_instance
  category: critical
  text:
    zh: 游戏已在别处打开。这里不会保存。
    en: The game is already open elsewhere. This copy will not save.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: fault_settings_reset
  category: critical
  text:
    zh: 设置文件损坏，已恢复默认。
    en: Your settings were damaged, so they are back to the defaults.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: fault_settings_unread
  category: critical
  text:
    zh: 无法读取设置，这次使用默认设置。文件不会改动。
    en: Your settings cannot be read, so the defaults are used. The file is left alone.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: fault_no_audio
  category: critical
  text:
    zh: 找不到声音设备，只显示字幕。
    en: There is no sound device. Captions only.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: fault_audio_back
  category: critical
  text:
    zh: 声音恢复了。
    en: The sound is back.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: fault_pad_lost
  category: critical
  text:
    zh: 手柄断开了。
    en: The gamepad is disconnected.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: fault_storage_refused
  category: critical
  text:
    zh: 浏览器无法保存，可能是隐私模式或空间已满。游戏可以继续。
    en: The browser will not save the game. It may be in private mode, or full. You can play on.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: fault_download_failed
  category: critical
  text:
    zh: 有些声音没能下载。请检查网络，稍后会再试。
    en: Some sounds could not be downloaded. Check your connection. The game will try again.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: fault_voice_unavailable
  category: critical
  text:
    zh: 那个语音没能下载，先继续用这个。
    en: That voice could not be downloaded, so this one will carry on.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: fault_save_imported
  category: critical
  text:
    zh: 存档已经导入。
    en: Your save is loaded.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: set_paused
  category: content
  text:
    zh: 游戏已暂停。
    en: The game is paused.
  direction: Calm. Nothing is lost, and the player should believe it.

# Links to a cave
- id: link_cave
  category: content
  text:
    zh: 链接给你带来了一座洞穴。
    en: A link has brought you to a cave.
  direction: Calm and close, a guide at the player's shoulder.
- id: link_daily
  category: content
  text:
    zh: 链接给你带来了今天的每日挑战。
    en: A link has brought you today's daily run.
  direction: Calm and close, a guide at the player's shoulder.
- id: link_continue_ask
  category: hint
  text:
    zh: 上次还没走完。点一下继续，向右滑改玩链接里的这一局。
    en: Your run is waiting. Tap to go on, or swipe right to follow the link.
  direction: Calm and close, a guide at the player's shoulder.
- id: link_share
  category: content
  text:
    zh: 向上滑，获取这座洞穴的链接。
    en: Swipe up for a link to this cave.
  direction: Light. An offer, easily passed over.
- id: link_copied
  category: critical
  text:
    zh: 链接已经复制。
    en: The link is copied.
  direction: Neutral and crisp.
- id: link_shown
  category: critical
  text:
    zh: 无法复制链接，已经显示在页面上。
    en: The link could not be copied. It is shown on the page.
  direction: Neutral and crisp.
- id: link_unread
  category: critical
  text:
    zh: 链接有一部分无法识别，已经忽略。
    en: Part of the link could not be read, and is ignored.
  direction: Calm. Nothing is lost, and the player should believe it.

# Menu items
- id: set_status
  category: content
  text:
    zh: 生命和金币。
    en: Health and gold.
  direction: Neutral and crisp. Heard many times.
- id: set_speech
  category: content
  text:
    zh: 语音设置。
    en: Speech settings.
  direction: Neutral and crisp. Heard many times.
- id: set_volumes
  category: content
  text:
    zh: 音量设置。
    en: Volume settings.
  direction: Neutral and crisp. Heard many times.
- id: set_hearing
  category: content
  text:
    zh: 听力设置。
    en: Hearing settings.
  direction: Neutral and crisp. Heard many times.
- id: set_assists
  category: content
  text:
    zh: 辅助功能。
    en: Assists.
  direction: Neutral and crisp. Heard many times.
- id: set_keys
  category: content
  text:
    zh: 按键设置。
    en: Key settings.
  direction: Neutral and crisp. Heard many times.
- id: set_learn
  category: content
  text:
    zh: 认识声音。
    en: Learn the sounds.
  direction: Neutral and crisp. Heard many times.
- id: set_practice
  category: content
  text:
    zh: 练习场。
    en: Practice arena.
  direction: Neutral and crisp. Heard many times.
- id: set_practice_end
  category: content
  text:
    zh: 练习结束。
    en: Practice is over.
  direction: Neutral and crisp. Heard many times.
- id: set_skip_tutorial
  category: content
  text:
    zh: 跳过教学。
    en: Skip the tutorial.
- id: set_quit
  category: content
  text:
    zh: 保存并退出。
    en: Save and quit.
  direction: Neutral and crisp. Heard many times.
- id: set_voice
  category: content
  text:
    zh: 旁白的声音。
    en: Narrator's voice.
  direction: Neutral and crisp. Heard many times.
- id: set_language
  category: content
  text:
    zh: 语言，Language。
    en: Language.
  direction: The Mandarin line ends with the English word, so that anyone can find this item.
- id: set_rate
  category: content
  text:
    zh: 说话速度。
    en: Speech rate.
  direction: Neutral and crisp. Heard many times.
- id: set_terse
  category: content
  text:
    zh: 简短播报。
    en: Terse speech.
  direction: Neutral and crisp. Heard many times.
- id: set_reader
  category: content
  text:
    zh: 交给读屏软件朗读。
    en: Speak through my screen reader.
  direction: Neutral and crisp. Heard many times.
- id: set_volume_speech
  category: content
  text:
    zh: 语音音量。
    en: Speech volume.
  direction: Neutral and crisp. Heard many times.
- id: set_volume_effects
  category: content
  text:
    zh: 音效音量。
    en: Effects volume.
  direction: Neutral and crisp. Heard many times.
- id: set_volume_ambience
  category: content
  text:
    zh: 环境音量。
    en: Ambience volume.
  direction: Neutral and crisp. Heard many times.
- id: set_volume_music
  category: content
  text:
    zh: 音乐音量。
    en: Music volume.
  direction: Neutral and crisp. Heard many times.
- id: set_headphones
  category: content
  text:
    zh: 耳机测试。
    en: Headphone check.
  direction: Neutral and crisp. Heard many times.
- id: set_swap
  category: content
  text:
    zh: 左右声道互换。
    en: Swap left and right.
  direction: Neutral and crisp. Heard many times.
  say:
    zh: "[speed 0.9][tones]左右[/tones]声道互换。"
- id: set_mono
  category: content
  text:
    zh: 单声道模式。
    en: One ear mode.
  direction: Neutral and crisp. Heard many times.
- id: set_binaural
  category: content
  text:
    zh: 耳机环绕声。
    en: 3D headphones.
  direction: Neutral and crisp. Heard many times.
  say:
    en: Three D headphones.
- id: set_map
  category: content
  text:
    zh: 在屏幕上显示地图。
    en: Show a map on the screen.
  direction: Neutral and crisp. Heard many times.
- id: set_parry
  category: content
  text:
    zh: 格挡时间。
    en: Time to parry.
  direction: Neutral and crisp. Heard many times.
- id: set_latency
  category: content
  text:
    zh: 校准耳机延迟。
    en: Calibrate headphone delay.
  direction: Neutral and crisp. Heard many times.
- id: set_spoken_echo
  category: content
  text:
    zh: 把回声读出来。
    en: Spoken echoes.
  direction: Neutral and crisp. Heard many times.
- id: set_worn_steps
  category: content
  text:
    zh: 走过的路，脚步声不同。
    en: Different steps on walked ground.
  direction: Neutral and crisp. Heard many times.
- id: set_beacon
  category: content
  text:
    zh: 楼梯信标。
    en: Stairs beacon.
  direction: Neutral and crisp. Heard many times.
- id: set_guidance
  category: content
  text:
    zh: 自动带路。
    en: Automatic guidance.
  direction: Neutral and crisp. Heard many times.
- id: set_keys_reset
  category: content
  text:
    zh: 恢复默认按键。
    en: Restore the default keys.
  direction: Neutral and crisp. Heard many times.

# Values
- id: val_on
  category: content
  text:
    zh: 已经开启。
    en: Turned on.
  direction: Neutral. Follows the name of a setting.
- id: val_off
  category: content
  text:
    zh: 已经关闭。
    en: Turned off.
  direction: Neutral. Follows the name of a setting.
- id: val_female
  category: content
  text:
    zh: 女声。
    en: Female voice.
  direction: Neutral. Follows the name of a setting.
- id: val_male
  category: content
  text:
    zh: 男声。
    en: Male voice.
  direction: Neutral. Follows the name of a setting.
- id: val_language
  category: content
  text:
    zh: 中文普通话。
    en: English.
  direction: Each language names itself.
- id: val_rate_80
  category: content
  text:
    zh: 慢速。
    en: Slow.
  direction: Neutral. Follows the name of a setting.
- id: val_rate_100
  category: content
  text:
    zh: 正常速度。
    en: Normal speed.
  direction: Neutral. Follows the name of a setting.
- id: val_rate_125
  category: content
  text:
    zh: 稍快一点。
    en: A little faster.
  direction: Neutral. Follows the name of a setting.
- id: val_rate_150
  category: content
  text:
    zh: 一点五倍速。
    en: One and a half times.
  direction: Neutral. Follows the name of a setting.
- id: val_rate_200
  category: content
  text:
    zh: 两倍速。
    en: Double speed.
  direction: Neutral. Follows the name of a setting.
- id: val_rate_250
  category: content
  text:
    zh: 二点五倍速。
    en: Two and a half times.
  direction: Neutral. Follows the name of a setting.
  say:
    zh: "[tones]二点五[/tones]倍速。"
- id: val_parry_normal
  category: content
  text:
    zh: 标准时间。
    en: Standard.
  direction: Neutral. Follows the name of a setting.
- id: val_parry_long
  category: content
  text:
    zh: 加长一倍。
    en: Twice as long.
  direction: Neutral. Follows the name of a setting.
  say:
    zh: jia1chang2[tones]一倍。
- id: val_parry_untimed
  category: content
  text:
    zh: 不限时间。
    en: No time limit.
  direction: Neutral. Follows the name of a setting.

# Setting up
- id: setup_left
  category: content
  text:
    zh: 这是左耳。
    en: This is your left ear.
  direction: Patient and exact.
- id: setup_right
  category: content
  text:
    zh: 这是右耳。
    en: This is your right ear.
  direction: Patient and exact.
- id: setup_mono
  category: content
  text:
    zh: 低音是左边，高音是右边，闷的是身后。
    en: Low is left, high is right, and muffled is behind.
  direction: Patient and exact.
  say:
    zh: 低音是[tones]左边[/tones]，高音是[tones]右边[/tones]，men1de5是[tones]身后。
- id: setup_binaural_mono
  category: content
  text:
    zh: 单声道模式下没有环绕声。
    en: One ear mode has no 3D sound.
  direction: Patient and exact.
  say:
    en: One ear mode has no three D sound.
- id: setup_reader
  category: content
  text:
    zh: 按键盘上的 F2 键，随时可以换回我的声音。
    en: On a keyboard, F2 always brings my voice back.
  direction: Patient and exact. The key must be remembered.
  say:
    zh: 按键盘上的 F 二键，随时可以换回我的声音。
    en: On a keyboard, F two always brings my voice back.
- id: setup_voice_back
  category: content
  text:
    zh: 已换回游戏自带的语音。
    en: The game's own voice is on.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: setup_no_reader
  category: critical
  text:
    zh: 屏幕阅读器没有回应，由我继续朗读。
    en: No screen reader answers, so I will speak.
  direction: Calm. Nothing is lost, and the player should believe it.
- id: setup_one_channel
  category: critical
  text:
    zh: 这个声音设备分不出左右。单声道模式可以用音高来区分。
    en: This sound device has no left and right. One ear mode tells them apart by pitch.
  direction: Patient and exact.
- id: setup_latency
  category: content
  text:
    zh: 跟着节拍确认，一共八下。
    en: Confirm in time with the beat, eight times.
  direction: Patient and exact.
- id: setup_latency_done
  category: content
  text:
    zh: 校准好了。延迟的毫秒数是，
    en: Calibrated. The delay in milliseconds is
  direction: Patient and exact.
- id: setup_latency_failed
  category: content
  text:
    zh: 没跟上节拍，延迟没有改变。
    en: That did not match the beat. Nothing has changed.
  direction: Patient and exact.
- id: setup_press_key
  category: content
  text:
    zh: 请按下新的按键。
    en: Press the new key.
  direction: Patient and exact.
- id: setup_key_refused
  category: feedback
  text:
    zh: 这个键不能用。请用字母、数字或方向键。
    en: That key cannot be used. Try a letter, a number or an arrow.
  direction: Patient and exact.
- id: setup_key_swapped
  category: content
  text:
    zh: 这个键原来的功能，换到了旧键上。
    en: What that key did has moved to the old key.
  direction: Patient and exact.
- id: act_tap
  category: content
  text:
    zh: 回声、攻击和确认。
    en: Pulse, strike and confirm.
  direction: Patient and exact.
- id: act_hold
  category: content
  text:
    zh: 求助。
    en: Ask for help.
  direction: Patient and exact.
- id: act_up
  category: content
  text:
    zh: 向前一步。
    en: Step forward.
  direction: Patient and exact.
  say:
    zh: "[tones]向前一步。"
- id: act_down
  category: content
  text:
    zh: 向后一步。
    en: Step backward.
  direction: Patient and exact.
- id: act_left
  category: content
  text:
    zh: 向左一步。
    en: Step left.
  direction: Patient and exact.
- id: act_right
  category: content
  text:
    zh: 向右一步。
    en: Step right.
  direction: Patient and exact.
- id: act_turn_left
  category: content
  text:
    zh: 原地左转。
    en: Turn left on the spot.
  direction: Patient and exact.
- id: act_turn_right
  category: content
  text:
    zh: 原地右转。
    en: Turn right on the spot.
  direction: Patient and exact.
- id: act_repeat
  category: content
  text:
    zh: 重复上一句。
    en: Repeat the last line.
  direction: Patient and exact.
- id: act_earlier
  category: content
  text:
    zh: 听更早的一句。
    en: Hear an earlier line.
  direction: Patient and exact.
  say:
    zh: 听更早的[tones]一句。

# Exact status
- id: stat_health
  category: content
  text:
    zh: 当前生命，
    en: Your health is
  direction: Leave it open, since a number follows.
- id: stat_max
  category: content
  text:
    zh: 生命上限，
    en: out of
  direction: Leave it open, since a number follows.
- id: stat_gold
  category: content
  text:
    zh: 金币总数，
    en: Your gold is
  direction: Leave it open, since a number follows.
- id: stat_potions
  category: content
  text:
    zh: 药水数量，
    en: Potions left,
  direction: Leave it open, since a number follows.

# Spoken echoes
- id: say_steps_1
  category: hint
  text:
    zh: 就在面前，
    en: Right ahead,
  direction: Quick and flat, like an instrument.
- id: say_steps_2
  category: hint
  text:
    zh: 两步之外，
    en: Two steps ahead,
  direction: Quick and flat, like an instrument.
- id: say_steps_3
  category: hint
  text:
    zh: 三步之外，
    en: Three steps ahead,
  direction: Quick and flat, like an instrument.
- id: say_steps_4
  category: hint
  text:
    zh: 四步以上，
    en: Four or more steps ahead,
  direction: Quick and flat, like an instrument.
- id: say_stone
  category: hint
  text:
    zh: 是石墙。
    en: a stone wall.
  direction: Quick and flat, like an instrument.
- id: say_door
  category: hint
  text:
    zh: 是木门。
    en: a wooden door.
  direction: Quick and flat, like an instrument.
- id: say_water
  category: hint
  text:
    zh: 是浅水。
    en: shallow water.
  direction: Quick and flat, like an instrument.
- id: say_stairs
  category: hint
  text:
    zh: 是楼梯。
    en: the stairs.
  direction: Quick and flat, like an instrument.
- id: say_open_left
  category: hint
  text:
    zh: 左边有路。
    en: Open on the left.
  direction: Quick and flat, like an instrument.
- id: say_open_right
  category: hint
  text:
    zh: 右边有路。
    en: Open on the right.
  direction: Quick and flat, like an instrument.
- id: say_open_both
  category: hint
  text:
    zh: 两边都有路。
    en: Open on both sides.
  direction: Quick and flat, like an instrument.

# Learn the sounds. The sound follows its name
- id: learn_pulse
  category: content
  text:
    zh: 你发出的声波。
    en: Your pulse.
  direction: A label in a museum.
- id: learn_echoes
  category: content
  text:
    zh: 回声，从近到远。
    en: Echoes, from near to far.
  direction: A label in a museum.
- id: learn_stone
  category: content
  text:
    zh: 石墙的回声。
    en: The echo of stone.
  direction: A label in a museum.
- id: learn_door
  category: content
  text:
    zh: 木门的回声。
    en: The echo of a door.
  direction: A label in a museum.
- id: learn_stairs
  category: content
  text:
    zh: 楼梯的回声。
    en: The echo of stairs.
  direction: A label in a museum.
- id: learn_water
  category: content
  text:
    zh: 水的回声。
    en: The echo of water.
  direction: A label in a museum.
- id: learn_side_wall
  category: content
  text:
    zh: 旁边是墙。
    en: A wall beside you.
  direction: A label in a museum.
- id: learn_side_open
  category: content
  text:
    zh: 旁边有路。
    en: An opening beside you.
  direction: A label in a museum.
- id: learn_steps
  category: content
  text:
    zh: 你的脚步：石地、木门、水里、走过的路。
    en: Your steps on stone, through a door, in water, and on walked ground.
  direction: A label in a museum.
- id: learn_turn
  category: content
  text:
    zh: 转身。
    en: Turning around.
  direction: A label in a museum.
- id: learn_bump
  category: content
  text:
    zh: 撞到墙上。
    en: Bumping into a wall.
  direction: A label in a museum.
- id: learn_descend
  category: content
  text:
    zh: 走下楼梯。
    en: Going down the stairs.
  direction: A label in a museum.
- id: learn_loot
  category: content
  text:
    zh: 捡到金币、药水、装备。
    en: Picking up gold, a potion, and gear.
  direction: A label in a museum.
- id: learn_glint
  category: content
  text:
    zh: 宝物在左边、前面、右边、身后。
    en: Treasure to the left, ahead, right, and behind.
  direction: A label in a museum.
- id: learn_chime
  category: content
  text:
    zh: 楼梯的方向。
    en: The direction of the stairs.
  direction: A label in a museum.
- id: learn_calls
  category: content
  text:
    zh: 怪物的叫声。
    en: Monster calls.
  direction: A label in a museum.
- id: learn_call_pitch
  category: content
  text:
    zh: 每种怪物叫声不同，同一种的有高有低。
    en: Each kind has its own call, and each monster its own pitch.
  direction: A label in a museum.
- id: learn_small
  category: content
  text:
    zh: 小怪物的脚步。
    en: A small monster's steps.
  direction: A label in a museum.
- id: learn_bug
  category: content
  text:
    zh: 多脚怪物的脚步。
    en: A crawling monster's steps.
  direction: A label in a museum.
- id: learn_heavy
  category: content
  text:
    zh: 大怪物的脚步。
    en: A heavy monster's steps.
  direction: A label in a museum.
- id: learn_growl
  category: content
  text:
    zh: 怪物在等待，先别格挡。
    en: A monster waiting. Do not parry yet.
  direction: A label in a museum.
- id: learn_windup
  category: content
  text:
    zh: 怪物出手了，马上格挡。
    en: A monster's cry. Parry now.
  direction: A label in a museum.
- id: learn_turn_tick
  category: content
  text:
    zh: 轮到你，然后是等待声。
    en: Your turn, then the waiting sound.
  direction: A label in a museum.
- id: learn_swing
  category: content
  text:
    zh: 挥击，然后是命中。
    en: A swing, then a hit.
  direction: A label in a museum.
- id: learn_parry
  category: content
  text:
    zh: 格挡成功。
    en: A good parry.
  direction: A label in a museum.
- id: learn_hurt
  category: content
  text:
    zh: 你受伤了。
    en: You are hurt.
  direction: A label in a museum.
- id: learn_kill
  category: content
  text:
    zh: 怪物倒下，然后是升级。
    en: A monster falls, then you grow stronger.
  direction: A label in a museum.
- id: learn_rescue
  category: content
  text:
    zh: 喝下药水，然后是护符。
    en: Drinking a potion, then the charm.
  direction: A label in a museum.
- id: learn_flee
  category: content
  text:
    zh: 逃离战斗。
    en: Running away.
  direction: A label in a museum.
- id: learn_danger
  category: content
  text:
    zh: 危险，还有心跳。
    en: Danger, and your heartbeat.
  direction: A label in a museum.
- id: learn_ending
  category: content
  text:
    zh: 死亡，然后是胜利。
    en: Death, then victory.
  direction: A label in a museum.
- id: learn_receipts
  category: content
  text:
    zh: 可以，不行，还要等一下。
    en: Yes, no, and not yet.
  direction: A label in a museum.
- id: learn_reward
  category: content
  text:
    zh: 做对了，然后是新的遗产。
    en: Well done, then a new legacy.
  direction: A label in a museum.
- id: learn_states
  category: content
  text:
    zh: 进入菜单、探索、战斗、结算。
    en: Entering the menu, the cave, a battle, and the end of a run.
  direction: A label in a museum.
- id: learn_setup
  category: content
  text:
    zh: 设置时用的节拍和耳机测试音。
    en: The beat and the tones for setting up.
  direction: A label in a museum.

# Numbers. The game chains these
- id: num_0
  category: content
  text:
    zh: 零。
    en: Zero.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]零。"
    en: "[speed 0.9]The number is. [cut]Zero."
- id: num_1
  category: content
  text:
    zh: 一。
    en: One.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]一。"
    en: "[speed 0.9]The number is. [cut]One."
- id: num_2
  category: content
  text:
    zh: 二。
    en: Two.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]二。"
    en: "[speed 0.9]The number is. [cut]Two."
- id: num_3
  category: content
  text:
    zh: 三。
    en: Three.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]三。"
    en: "[speed 0.9]The number is. [cut]Three."
- id: num_4
  category: content
  text:
    zh: 四。
    en: Four.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]四。"
    en: "[speed 0.9]The number is. [cut]Four."
- id: num_5
  category: content
  text:
    zh: 五。
    en: Five.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]五。"
    en: "[speed 0.9]The number is. [cut]Five."
- id: num_6
  category: content
  text:
    zh: 六。
    en: Six.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]六。"
    en: "[speed 0.9]The number is. [cut]Six."
- id: num_7
  category: content
  text:
    zh: 七。
    en: Seven.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]七。"
    en: "[speed 0.9]The number is. [cut]Seven."
- id: num_8
  category: content
  text:
    zh: 八。
    en: Eight.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]八。"
    en: "[speed 0.9]The number is. [cut]Eight."
- id: num_9
  category: content
  text:
    zh: 九。
    en: Nine.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]九。"
    en: "[speed 0.9]The number is. [cut]Nine."
- id: num_10
  category: content
  text:
    zh: 十。
    en: Ten.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]十。"
    en: "[speed 0.9]The number is. [cut]Ten."
- id: num_11
  category: content
  text:
    zh: 十一。
    en: Eleven.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]十一。"
    en: "[speed 0.9]The number is. [cut]Eleven."
- id: num_12
  category: content
  text:
    zh: 十二。
    en: Twelve.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]十二。"
    en: "[speed 0.9]The number is. [cut]Twelve."
- id: num_13
  category: content
  text:
    zh: 十三。
    en: Thirteen.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]十三。"
    en: "[speed 0.9]The number is. [cut]Thirteen."
- id: num_14
  category: content
  text:
    zh: 十四。
    en: Fourteen.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]十四。"
    en: "[speed 0.9]The number is. [cut]Fourteen."
- id: num_15
  category: content
  text:
    zh: 十五。
    en: Fifteen.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]十五。"
    en: "[speed 0.9]The number is. [cut]Fifteen."
- id: num_16
  category: content
  text:
    zh: 十六。
    en: Sixteen.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]十六。"
    en: "[speed 0.9]The number is. [cut]Sixteen."
- id: num_17
  category: content
  text:
    zh: 十七。
    en: Seventeen.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]十七。"
    en: "[speed 0.9]The number is. [cut]Seventeen."
- id: num_18
  category: content
  text:
    zh: 十八。
    en: Eighteen.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]十八。"
    en: "[speed 0.9]The number is. [cut]Eighteen."
- id: num_19
  category: content
  text:
    zh: 十九。
    en: Nineteen.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]十九。"
    en: "[speed 0.9]The number is. [cut]Nineteen."
- id: num_20
  category: content
  text:
    zh: 二十。
    en: Twenty.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]二十。"
    en: "[speed 0.9]The number is. [cut]Twenty,"
- id: num_30
  category: content
  text:
    zh: 三十。
    en: Thirty.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]三十。"
    en: "[speed 0.9]The number is. [cut]Thirty,"
- id: num_40
  category: content
  text:
    zh: 四十。
    en: Forty.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]四十。"
    en: "[speed 0.9]The number is. [cut]Forty,"
- id: num_50
  category: content
  text:
    zh: 五十。
    en: Fifty.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]五十。"
    en: "[speed 0.9]The number is. [cut]Fifty,"
- id: num_60
  category: content
  text:
    zh: 六十。
    en: Sixty.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]六十。"
    en: "[speed 0.9]The number is. [cut]Sixty,"
- id: num_70
  category: content
  text:
    zh: 七十。
    en: Seventy.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]七十。"
    en: "[speed 0.9]The number is. [cut]Seventy,"
- id: num_80
  category: content
  text:
    zh: 八十。
    en: Eighty.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]八十。"
    en: "[speed 0.9]The number is. [cut]Eighty,"
- id: num_90
  category: content
  text:
    zh: 九十。
    en: Ninety.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]九十。"
    en: "[speed 0.9]The number is. [cut]Ninety,"
- id: num_100
  category: content
  text:
    zh: 一百。
    en: One hundred.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]一百。"
    en: "[speed 0.9]The number is. [cut]One hundred,"
- id: num_200
  category: content
  text:
    zh: 两百。
    en: Two hundred.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]两百。"
    en: "[speed 0.9]The number is. [cut]Two hundred,"
- id: num_300
  category: content
  text:
    zh: 三百。
    en: Three hundred.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]三百。"
    en: "[speed 0.9]The number is. [cut]Three hundred,"
- id: num_400
  category: content
  text:
    zh: 四百。
    en: Four hundred.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]四百。"
    en: "[speed 0.9]The number is. [cut]Four hundred,"
- id: num_500
  category: content
  text:
    zh: 五百。
    en: Five hundred.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]五百。"
    en: "[speed 0.9]The number is. [cut]Five hundred,"
- id: num_600
  category: content
  text:
    zh: 六百。
    en: Six hundred.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]六百。"
    en: "[speed 0.9]The number is. [cut]Six hundred,"
- id: num_700
  category: content
  text:
    zh: 七百。
    en: Seven hundred.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]七百。"
    en: "[speed 0.9]The number is. [cut]Seven hundred,"
- id: num_800
  category: content
  text:
    zh: 八百。
    en: Eight hundred.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]八百。"
    en: "[speed 0.9]The number is. [cut]Eight hundred,"
- id: num_900
  category: content
  text:
    zh: 九百。
    en: Nine hundred.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]九百。"
    en: "[speed 0.9]The number is. [cut]Nine hundred,"

# Thousands
- id: num_1000
  category: content
  text:
    zh: 一千。
    en: One thousand.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]一千。"
    en: "[speed 0.9]The number is. [cut]One thousand,"
- id: num_2000
  category: content
  text:
    zh: 两千。
    en: Two thousand.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]两千。"
    en: "[speed 0.9]The number is. [cut]Two thousand,"
- id: num_3000
  category: content
  text:
    zh: 三千。
    en: Three thousand.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]三千。"
    en: "[speed 0.9]The number is. [cut]Three thousand,"
- id: num_4000
  category: content
  text:
    zh: 四千。
    en: Four thousand.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]四千。"
    en: "[speed 0.9]The number is. [cut]Four thousand,"
- id: num_5000
  category: content
  text:
    zh: 五千。
    en: Five thousand.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]五千。"
    en: "[speed 0.9]The number is. [cut]Five thousand,"
- id: num_6000
  category: content
  text:
    zh: 六千。
    en: Six thousand.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]六千。"
    en: "[speed 0.9]The number is. [cut]Six thousand,"
- id: num_7000
  category: content
  text:
    zh: 七千。
    en: Seven thousand.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]七千。"
    en: "[speed 0.9]The number is. [cut]Seven thousand,"
- id: num_8000
  category: content
  text:
    zh: 八千。
    en: Eight thousand.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]八千。"
    en: "[speed 0.9]The number is. [cut]Eight thousand,"
- id: num_9000
  category: content
  text:
    zh: 九千。
    en: Nine thousand.
  direction: Level, so that they join.
  say:
    zh: "[tones]数字是。[cut]九千。"
    en: "[speed 0.9]The number is. [cut]Nine thousand,"
