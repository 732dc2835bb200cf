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
  - { id: score, text: { zh: "得分 {}", en: "Score {}" } }
  - { id: key_space, text: { zh: 空格, en: Space } }
  - { id: key_enter, text: { zh: 回车, en: Enter } }
  - { id: key_backspace, text: { zh: 退格, en: Backspace } }
  - { id: legend_walk, text: { zh: 行走, en: Walk } }
  - { id: legend_tap, text: { zh: 声波、战斗, en: "Pulse, fight" } }
  - { id: legend_help, text: { zh: 帮助, en: Help } }
  - { id: legend_menu, text: { zh: 菜单, en: Menu } }

  # A caption, and the side that its sound comes from
  - { id: sound_front, text: { zh: "前方：{}", en: "{} ahead" } }
  - { id: sound_left, text: { zh: "左边：{}", en: "{} left" } }
  - { id: sound_right, text: { zh: "右边：{}", en: "{} right" } }
  - { id: sound_behind, text: { zh: "身后：{}", en: "{} behind" } }

  # The landmarks
  - { id: landmark_drip, text: { zh: 滴水, en: Dripping } }
  - { id: landmark_stream, text: { zh: 小溪, en: Stream } }
  - { id: landmark_draught, text: { zh: 风声, en: Wind } }

  # The web page: before the game, and while it is paused
  - { id: page_language, text: { zh: 中文, en: English } }
  - { id: page_languages, text: { zh: 语言, en: Language } }
  - { id: page_start, text: { zh: 开始, en: Start } }
  - { id: page_resume, text: { zh: 继续, en: Go on } }
  - id: page_tap_to_start
    text:
      zh: 点屏幕任意位置，或按空格键开始。
      en: "Tap anywhere, or press Space, to start."
  - id: page_tap_to_resume
    text:
      zh: 已暂停。点屏幕任意位置，或按空格键继续。
      en: "Paused. Tap anywhere, or press Space, to go on."
  - { id: page_loading, text: { zh: 正在下载游戏…, en: Downloading the game… } }
  - { id: page_waiting, text: { zh: 正在下载声音…, en: Downloading sounds… } }
  - { id: page_progress, text: { zh: "已下载 {}%", en: "{}% downloaded" } }
  - id: page_offline_ready
    text:
      zh: 已全部下载，没有网络也能玩。
      en: All downloaded. It now plays offline too.
  - id: page_download_failed
    text:
      zh: "{} 下载失败。请检查网络，然后重试。"
      en: "{} could not be downloaded. Check your connection, and try again."
  - id: page_download_damaged
    text:
      zh: "下载的 {} 已损坏。请重试。"
      en: "The download of {} was damaged. Try again."
  - id: page_download_gone
    text:
      zh: "网站上已经没有 {} 了，游戏可能有了新版本。重试就会加载它，进度不会丢。"
      en: "The site no longer has {}, so there may be a new version. Try again to load it: your progress is kept."
  - { id: page_retry, text: { zh: 重试, en: Try again } }
  - id: page_no_sound
    text:
      zh: 声音没能启动。如果正在通话，请先挂断，再点一下。
      en: "The sound did not start. End any call, and tap again."
  - id: page_insecure
    text:
      zh: 浏览器只允许 https 网页或 localhost 播放这个游戏的声音。请用 https 地址打开。
      en: Browsers give this game its sound only over https or from localhost. Open it at an https address.
  - id: page_unsupported
    text:
      zh: 这个浏览器无法运行游戏。请使用新版的 Chrome、Firefox 或 Safari。
      en: "This browser cannot run the game. Use a recent Chrome, Firefox or Safari."
  - id: page_crashed
    text:
      zh: "游戏出错停止了，进度已存到上一步。点一下就会重新加载。（{}）"
      en: "The game has stopped on a fault. Your last step is saved, so tap to load it again. ({})"
  - id: page_run_waiting
    text:
      zh: "有一局在第 {} 层等着你。"
      en: "A run is waiting on floor {}."
  - id: page_link_classic
    text:
      zh: 这个链接带来一局经典洞窟。
      en: This link brings a run of the classic cavern.
  - id: page_link_deep
    text:
      zh: 这个链接带来一局深渊。
      en: This link brings a run of the Deep.
  - id: page_link_daily
    text:
      zh: 这个链接带来今天的每日挑战。
      en: "This link brings today's daily run."
  - { id: page_link_seed, text: { zh: "种子 {}。", en: "Seed {}." } }
  - { id: page_link_tier, text: { zh: "深度等级 {}。", en: "Tier {}." } }
  - id: page_link_ignored
    text:
      zh: "链接里的这一部分读不懂，已忽略：{}"
      en: "This part of the link cannot be read, and is ignored: {}"
  - { id: page_reader, text: { zh: 使用读屏软件, en: With a screen reader } }
  - id: page_reader_swipes
    text:
      zh: 旁白（VoiceOver）和 TalkBack 会截下滑动手势，网页收不到。在手机上有两种玩法。
      en: "VoiceOver and TalkBack keep swipes for themselves, and a page cannot ask for them. On a phone there are two ways to play."
  - id: page_way_gestures
    text:
      zh: 玩法一：暂停读屏，用手势玩
      en: "First way: suspend the reader, and use gestures"
  - id: page_way_gestures_how
    text:
      zh: 游戏自己会说话。按下面的按钮开始，然后用快捷键关掉读屏。快捷键通常是：iPhone 连按三下侧边按钮，安卓同时按住两个音量键。双指点一下打开菜单。
      en: "The game speaks for itself. Start it with the button below, then turn the reader off with its shortcut. That is usually three clicks of the side button on an iPhone, and both volume keys held on Android. A tap with two fingers opens the menu."
  - { id: page_use_gestures, text: { zh: 用手势玩, en: Play with gestures } }
  - id: page_way_buttons
    text:
      zh: 玩法二：开着读屏，用大按钮玩
      en: "Second way: keep the reader on, and use large buttons"
  - id: page_way_buttons_how
    text:
      zh: 每个手势都有一个按钮。游戏说“向上滑”时，就按“上”。找按钮比做手势慢，所以可以把格挡时间放长。
      en: "Each gesture has a button. When the game says to swipe up, press Up. A button is slower to reach than a gesture, so you may want more time to parry."
  - { id: page_parry_time, text: { zh: 格挡时间, en: Time to parry } }
  - { id: page_parry_normal, text: { zh: 正常, en: Normal } }
  - { id: page_parry_long, text: { zh: 加长, en: Long } }
  - { id: page_parry_untimed, text: { zh: 不限时, en: No limit } }
  - { id: page_use_buttons, text: { zh: 用按钮玩, en: Play with buttons } }
  - { id: page_way_keys, text: { zh: 在电脑上：用键盘玩, en: "On a computer: use the keyboard" } }
  - id: page_way_keys_how
    text:
      zh: 读屏可以一直开着。开始以后，方向键和空格键会直接交给游戏。如果没有反应，请切换到焦点模式。按 Tab 键可以离开游戏。
      en: "The reader can stay on. Once the game has started, the arrows and Space go straight to it. If they do not, switch to focus mode. Tab leaves the game."
  - id: page_lines_to_reader
    text:
      zh: 台词交给读屏软件朗读
      en: Speak the lines through my screen reader
  - { id: page_use_keys, text: { zh: 用键盘玩, en: Play with the keyboard } }
  - { id: page_saves, text: { zh: 存档, en: Saves } }
  - id: page_saves_about
    text:
      zh: 每走一步都会存在这个浏览器里，文件和电脑版通用。浏览器可能清除久未访问的网站的数据，所以请导出一份，或把游戏添加到主屏幕。
      en: "Every step is saved in this browser, in the same files as on the desktop. A browser may clear a site that you have not visited for a while, so export a copy, or add the game to your home screen."
  - { id: page_export, text: { zh: "导出 {}", en: "Export {}" } }
  - { id: page_import, text: { zh: 导入存档或设置, en: Import a save or settings } }
  - id: page_import_ask
    text:
      zh: "用 {} 替换这里的存档吗？现在的存档会保留一份副本。"
      en: "Replace the save here with {}? A copy of the present one is kept."
  - { id: page_imported, text: { zh: "已导入 {}。", en: "{} is imported." } }
  - { id: page_imported_settings, text: { zh: "已导入 {} 里的设置。", en: "The settings in {} are imported." } }
  - id: page_import_newer
    text:
      zh: "{} 来自更新的版本，没有导入。请联网后重新加载网页，再试一次。"
      en: "{} is from a newer version, and was not imported. Reload the page while online, and try again."
  - id: page_import_unreadable
    text:
      zh: "{} 不是完整的存档或设置，没有导入。请选择游戏写的 save.json 或 settings.json。"
      en: "{} is not a whole save or settings file, and was not imported. Pick the save.json or settings.json that the game wrote."
  - id: page_storage_refused
    text:
      zh: 浏览器不让保存，可能是无痕模式或空间已满。可以继续玩，离开前请导出存档。
      en: "The browser will not save, as in private mode or when it is full. You can play on, and export the save before you leave."
  - id: page_storage_taken
    text:
      zh: 游戏正在另一个标签页里进行，所以这里不保存。
      en: "The game is being played in another tab, so nothing is saved here."
  - { id: page_share, text: { zh: 分享上一局的洞窟, en: "Share the last run's cave" } }
  - { id: page_copied, text: { zh: 链接已复制。, en: The link is copied. } }
  - { id: page_guide, text: { zh: 玩家指南, en: "Player's guide" } }
  - { id: page_credits, text: { zh: 致谢, en: Credits } }
  - { id: page_licences, text: { zh: 第三方许可, en: Licences } }

  # The web page: in the game
  - { id: page_leave, text: { zh: 暂停并返回首页, en: "Pause, and go to the start page" } }
  - { id: page_buttons, text: { zh: 游戏按钮, en: Game buttons } }
  - { id: page_health, text: { zh: 血量, en: Health } }
  - { id: button_tap, text: { zh: 点, en: Tap } }
  - { id: button_hold, text: { zh: 按住, en: Hold } }
  - { id: button_up, text: { zh: 上, en: Up } }
  - { id: button_down, text: { zh: 下, en: Down } }
  - { id: button_left, text: { zh: 左, en: Left } }
  - { id: button_right, text: { zh: 右, en: Right } }
  - { id: button_repeat, text: { zh: 重复, en: Repeat } }
  - { id: button_status, text: { zh: 状态, en: Status } }
  - { id: gesture_swipe, text: { zh: 滑动, en: Swipe } }
  - { id: gesture_two_fingers, text: { zh: 双指点, en: Two fingers } }

# For players who cannot hear the effects. A whole ID wins over a pattern.
require_captions: true
captions:

  # Sonar
  - { sfx: [pulse], text: { zh: 声波, en: Pulse } }
  - { sfx: [pulse_dry], text: { zh: 声波哑了, en: The pulse fails } }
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

  # Which monster it is
  - { sfx: [call_bat], text: { zh: 盲眼蝠, en: Blind bat } }
  - { sfx: [call_rat], text: { zh: 窟鼠, en: Cave rat } }
  - { sfx: [call_shroom], text: { zh: 毒蘑菇, en: Poison mushroom } }
  - { sfx: [call_crab], text: { zh: 石甲蟹, en: Stone crab } }
  - { sfx: [call_circler], text: { zh: 绕行者, en: Circler } }
  - { sfx: [call_spider], text: { zh: 洞穴蜘蛛, en: Cave spider } }
  - { sfx: [call_python], text: { zh: 腐沼蟒, en: Bog python } }
  - { sfx: [call_guard], text: { zh: 石像守卫, en: Stone guard } }
  - { sfx: [call_king], text: { zh: 窟中之王, en: The king } }
  - { sfx: [call_hound], text: { zh: 猎犬, en: Hound } }
  - { sfx: [call_viper], text: { zh: 毒蛇, en: Viper } }
  - { sfx: [call_dozer], text: { zh: 洞熊, en: Cave bear } }
  - { sfx: [call_mantis], text: { zh: 螳螂, en: Mantis } }
  - { sfx: [call_twinfang], text: { zh: 双牙兽, en: Twin fang } }
  - { sfx: [call_ram], text: { zh: 岩羊, en: Rock ram } }
  - { sfx: [call_angler], text: { zh: 灯笼鱼, en: Angler } }
  - { sfx: [call_stalker], text: { zh: 潜行者, en: Stalker } }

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

  # How a floor and a fight are going
  - { sfx: [fresh_*], text: { zh: 没走过的路, en: New ground } }
  - { sfx: [floor_done], text: { zh: 这一层安静了, en: The floor is quiet } }
  - { sfx: [foe_hurt], text: { zh: 它受伤了, en: It is wounded } }
  - { sfx: [foe_failing], text: { zh: 它快倒了, en: It is nearly dead } }

  # What only a pulse finds, and sounding a foe
  - { sfx: [mat_pit, pit_*], text: { zh: 陷坑, en: Pit } }
  - { sfx: [hollow_*], text: { zh: 空心的墙, en: Hollow wall } }
  - { sfx: [stalker_*], text: { zh: 潜行者, en: Stalker } }
  - { sfx: [loose_ground], text: { zh: 土松了, en: Loose ground } }
  - { sfx: [fall], text: { zh: 掉进陷坑, en: Falling } }
  - { sfx: [wall_break], text: { zh: 墙塌了, en: The wall gives way } }
  - { sfx: [hush], text: { zh: 有东西跟着, en: Something follows } }
  - { sfx: [roof_creak], text: { zh: 洞顶在响, en: The roof creaks } }
  - { sfx: [rockfall], text: { zh: 落石, en: Rocks fall } }
  - { sfx: [weak_*], text: { zh: 弱点, en: Weak side } }
  - { sfx: [atk_weak], text: { zh: 打中弱点, en: A heavy hit } }
  - { sfx: [atk_glance], text: { zh: 弹开了, en: It glances off } }
  - { sfx: [vanish], text: { zh: 它消失了, en: It slips away } }

  # The narrator names each of these, so one caption serves them all.
  - { sfx: [event_*], text: { zh: 地窟异动, en: The cave stirs } }
  - { sfx: [relic_*], text: { zh: 遗物, en: Relic } }
  - { sfx: [covenant_*], text: { zh: 契约, en: Covenant } }

  # The works
  - { sfx: [chamber], text: { zh: 墙里的石室, en: A chamber } }
  - { sfx: [work_open], text: { zh: 手艺开始, en: A work begins } }
  - { sfx: [work_step], text: { zh: 移动, en: A step } }
  - { sfx: [work_place], text: { zh: 装上了, en: Set in place } }
  - { sfx: [work_lift], text: { zh: 拿掉了, en: Taken back } }
  - { sfx: [stone_plain], text: { zh: 石头在唱, en: A stone sings } }
  - { sfx: [stone_bright], text: { zh: 明亮的石头在唱, en: A bright stone sings } }
  - { sfx: [stone_howl], text: { zh: 啸叫, en: A howl } }
  - { sfx: [sigil_pillar], text: { zh: 石柱, en: A pillar } }
  - { sfx: [sigil_bay], text: { zh: 空格子, en: An empty bay } }
  - { sfx: [sigil_chime], text: { zh: 符印鸣响, en: A sigil chimes } }
  - { sfx: [sigil_burst], text: { zh: 爆发, en: A burst } }
  - { sfx: [gate_hum], text: { zh: 风门嗡鸣, en: A gate hums } }
  - { sfx: [gate_open], text: { zh: 风门打开, en: A gate opens } }
  - { sfx: [ink_whistle], text: { zh: 薄墙, en: A thin wall } }
  - { sfx: [ink_draught], text: { zh: 穿堂风, en: The draught } }
  - { sfx: [ink_carve], text: { zh: 凿开的墙, en: A carved wall } }
  - { sfx: [ink_raise], text: { zh: 立起的墙, en: A raised wall } }
  - { sfx: [loom_wind], text: { zh: 平稳的风, en: Steady wind } }
  - { sfx: [loom_flutter], text: { zh: 颤动的风, en: Fluttering wind } }
  - { sfx: [loom_shuttle], text: { zh: 梭子, en: A shuttle } }
  - { sfx: [pipe_drop], text: { zh: 水滴送到, en: Drops arrive } }
  - { sfx: [pipe_hiss], text: { zh: 管道堵住, en: A blocked pipe } }
