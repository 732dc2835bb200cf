# Title
- id: intro
  category: content
  text:
    zh: 回声地窟。七层黑暗，一条命。
    en: Echo Cavern. Seven dark floors, one life.
  direction: Low and slow. The title, then the stakes.
- id: sys_start
  category: hint
  text:
    zh: 点一下，进洞。
    en: Tap to enter the cave.
  direction: Calm and close, a guide at the player's shoulder.
- id: sys_continue_ask
  category: hint
  text:
    zh: 上次还没走完。点一下继续，向右滑重来。
    en: Your run is waiting. Tap to go on, or swipe right to start over.
  direction: Calm and close, a guide at the player's shoulder.
  say:
    zh: 上次还没走完。点一下继续，向右滑chong2lai2。
- id: sys_discard_ask
  category: feedback
  text:
    zh: 真要放弃这一局，就再向右滑。
    en: To give up this run, swipe right again.
  direction: Serious, without scolding.
- id: sys_resumed
  category: content
  text:
    zh: 接着上次走。
    en: Back where you left off.
  direction: Calm and close, a guide at the player's shoulder.

# Tutorial
- id: tut_pulse
  category: critical
  text:
    zh: 黑暗。点一下，听回声。
    en: Darkness. Tap, and hear the echo.
  direction: The first words in the cave. Hushed, then inviting.
- id: tut_echo
  category: content
  text:
    zh: 对。回声越快，墙越近。
    en: Yes. The quicker the echo, the nearer the wall.
  direction: Patient and warm. The player has never done this.
- id: tut_sides
  category: content
  text:
    zh: 最后两声是左右。短的是墙，长的是路。
    en: The last sounds are your sides. Short is a wall, long is a way through.
  direction: Patient and warm. The player has never done this.
  say:
    zh: 最后两声是[tones]左右[/tones]。短的是墙，chang2de5是路。
- id: tut_move
  category: content
  text:
    zh: 朝前，滑一下。
    en: Swipe forward.
  direction: Patient and warm. The player has never done this.
  say:
    zh: "[speed 0.9]朝前，滑一下。"
- id: tut_turn
  category: content
  text:
    zh: 向左滑，转身走。
    en: Swipe left, to turn and walk.
  direction: Patient and warm. The player has never done this.
- id: tut_gold
  category: content
  text:
    zh: 叮的一声是宝物，就在脚下。点一下，捡起来。
    en: That glint is treasure, right at your feet. Tap to pick it up.
  direction: Patient and warm. The player has never done this.
- id: tut_help_hold
  category: content
  text:
    zh: 迷路了，按住屏幕。
    en: When you are lost, hold the screen.
  direction: Patient and warm. The player has never done this.
- id: tut_where
  category: content
  text:
    zh: 按住屏幕，听自己在哪。
    en: Hold the screen to hear where you are.
  direction: Patient and warm. The player has never done this.
- id: tut_foe
  category: content
  text:
    zh: 有脚步声。朝它走过去，它伤不了你。
    en: Footsteps. Walk toward them. This one cannot hurt you.
  direction: Patient and warm. The player has never done this.
- id: tut_parry_tap
  category: content
  text:
    zh: 它出手前会叫一声。听到就点一下，格挡。
    en: It cries out before it strikes. When you hear that, tap to parry.
  direction: Patient and warm. The player has never done this.
- id: tut_parry_miss
  category: feedback
  text:
    zh: 慢了。听到就点。
    en: Too late. Tap when you hear it.
  direction: Quick and kind.
- id: tut_parry_demo
  category: feedback
  text:
    zh: 就是这个时候。我替你挡了一次。
    en: That was the moment. This time I parried for you.
  direction: Patient and warm. The player has never done this.
- id: tut_swing
  category: content
  text:
    zh: 轮到你了。点一下，挥击。
    en: Your turn. Tap to strike.
  direction: Patient and warm. The player has never done this.
- id: tut_done
  category: content
  text:
    zh: 你学会了。楼梯的回声像铁，找到它，往下走。
    en: You are ready. Stairs ring like iron. Find them, and go down.
  direction: Proud, then sending them off.

# Short prompts, for a player who is waiting
- id: gd_pulse
  category: hint
  text:
    zh: 点一下。
    en: Tap once.
  direction: A light nudge, never impatient.
- id: gd_again
  category: hint
  text:
    zh: 再点一下。
    en: Tap again.
  direction: A light nudge, never impatient.
- id: gd_tap_first
  category: feedback
  text:
    zh: 先点一下。
    en: Tap first.
  direction: A light nudge, never impatient.
- id: gd_swipe
  category: hint
  text:
    zh: 滑一下。
    en: Swipe once.
  direction: A light nudge, never impatient.
- id: gd_hold
  category: hint
  text:
    zh: 按住。
    en: Press and hold.
  direction: A light nudge, never impatient.
- id: gd_attack
  category: hint
  text:
    zh: 点一下，打。
    en: Tap to attack.
  direction: A light nudge, never impatient.

# Status. Help chains these, so each is a whole sentence
- id: st_floor_1
  category: content
  text:
    zh: 第一层。
    en: Floor one.
  direction: Even and factual, so that any two join smoothly.
- id: st_floor_2
  category: content
  text:
    zh: 第二层。
    en: Floor two.
  direction: Even and factual, so that any two join smoothly.
- id: st_floor_3
  category: content
  text:
    zh: 第三层。
    en: Floor three.
  direction: Even and factual, so that any two join smoothly.
- id: st_floor_4
  category: content
  text:
    zh: 第四层。
    en: Floor four.
  direction: Even and factual, so that any two join smoothly.
- id: st_floor_5
  category: content
  text:
    zh: 第五层。
    en: Floor five.
  direction: Even and factual, so that any two join smoothly.
  say:
    zh: "[tones]第五层。"
- id: st_floor_6
  category: content
  text:
    zh: 第六层。
    en: Floor six.
  direction: Even and factual, so that any two join smoothly.
- id: st_floor_7
  category: content
  text:
    zh: 第七层。
    en: Floor seven.
  direction: Even and factual, so that any two join smoothly.
  say:
    zh: "[tones]第七层。"
- id: st_hp_full
  category: content
  text:
    zh: 没有受伤。
    en: You are unhurt.
  direction: Even and factual, so that any two join smoothly.
- id: st_hp_light
  category: content
  text:
    zh: 受了轻伤。
    en: Lightly wounded.
  direction: Even and factual, so that any two join smoothly.
- id: st_hp_hurt
  category: content
  text:
    zh: 伤势不轻。
    en: Badly wounded.
  direction: Even and factual, so that any two join smoothly.
- id: st_hp_low
  category: content
  text:
    zh: 命悬一线。
    en: Close to death.
  direction: Even and factual, so that any two join smoothly.
  say:
    zh: "[speed 0.9]命悬[tones]一[/tones]线。"
- id: st_face_n
  category: content
  text:
    zh: 朝向北边。
    en: Facing north.
  direction: Even and factual, so that any two join smoothly.
- id: st_face_e
  category: content
  text:
    zh: 朝向东边。
    en: Facing east.
  direction: Even and factual, so that any two join smoothly.
- id: st_face_s
  category: content
  text:
    zh: 朝向南边。
    en: Facing south.
  direction: Even and factual, so that any two join smoothly.
- id: st_face_w
  category: content
  text:
    zh: 朝向西边。
    en: Facing west.
  direction: Even and factual, so that any two join smoothly.

# Threats
- id: threat_left
  category: content
  text:
    zh: 左边有动静。
    en: Something moves on your left.
  direction: Under the breath. The side must be unmistakable.
- id: threat_right
  category: content
  text:
    zh: 右边有动静。
    en: Something moves on your right.
  direction: Under the breath. The side must be unmistakable.

# Gold brought back from a run
- id: gold_none
  category: content
  text:
    zh: 这一趟，空手而归。
    en: You came back with empty hands.
  direction: Dry and friendly.
- id: gold_some
  category: content
  text:
    zh: 带回来一点，不多。
    en: You brought back a little. Not much.
  direction: Dry and friendly.
- id: gold_good
  category: content
  text:
    zh: 带回来一袋金币。
    en: You brought back a bag of gold.
  direction: Dry and friendly.
- id: gold_rich
  category: content
  text:
    zh: 满载而归，金币沉甸甸的。
    en: You came back heavy with gold.
  direction: Dry and friendly.

# Help
- id: lp_foe_front
  category: hint
  text:
    zh: 它在正面。
    en: It is in front of you.
  direction: Clear and quick. The player asked, and is waiting.
- id: lp_foe_left
  category: hint
  text:
    zh: 它在左边。
    en: It is on your left.
  direction: Clear and quick. The player asked, and is waiting.
- id: lp_foe_right
  category: hint
  text:
    zh: 它在右边。
    en: It is on your right.
  direction: Clear and quick. The player asked, and is waiting.
- id: lp_foe_behind
  category: hint
  text:
    zh: 它在你背后。
    en: It is behind you.
  direction: Clear and quick. The player asked, and is waiting.
- id: lp_parry
  category: hint
  text:
    zh: 听到就点，格挡。
    en: Tap on its cry to parry.
  direction: Clear and quick. The player asked, and is waiting.
- id: lp_stairs
  category: hint
  text:
    zh: 点一下，下楼。
    en: Tap to go down.
  direction: Clear and quick. The player asked, and is waiting.
  say:
    zh: "[speed 0.9]点一下，下楼。"
- id: lp_menu
  category: hint
  text:
    zh: 左右滑选择，点一下确认，向后滑返回。
    en: Swipe left or right to choose, tap to confirm, swipe back to leave.
  direction: Clear and quick. The player asked, and is waiting.
  say:
    zh: "[tones]左右[/tones]滑选择，点一下确认，向后滑返回。"

# Guidance
- id: nav_forward
  category: hint
  text:
    zh: 向前滑。
    en: Swipe ahead.
  direction: Steady. The direction must be unmistakable.
- id: nav_left
  category: hint
  text:
    zh: 向左滑。
    en: Swipe left.
  direction: Steady. The direction must be unmistakable.
- id: nav_right
  category: hint
  text:
    zh: 向右滑。
    en: Swipe right.
  direction: Steady. The direction must be unmistakable.
- id: nav_back
  category: hint
  text:
    zh: 向后滑。
    en: Swipe back.
  direction: Steady. The direction must be unmistakable.
- id: nav_lead
  category: hint
  text:
    zh: 我带你走一步。
    en: I will take you one step.
  direction: Steady. The direction must be unmistakable.
  say:
    en: "[I](/ˈI/) will take you one step."
- id: nav_monster
  category: hint
  text:
    zh: 下一步有怪物，你自己来。
    en: A monster is one step away. That step is yours.
  direction: Steady. The direction must be unmistakable.
- id: stair_hint_near
  category: hint
  text:
    zh: 楼梯就在附近。
    en: The stairs are near.
  direction: Steady. The direction must be unmistakable.
- id: stair_hint_far
  category: hint
  text:
    zh: 楼梯还很远。
    en: The stairs are still far.
  direction: Steady. The direction must be unmistakable.

# The cave
- id: wall
  category: feedback
  text:
    zh: 那边是墙。
    en: That way is a wall.
  direction: Matter of fact. No blame.
- id: evt_descend
  category: content
  text:
    zh: 往更深处去。
    en: Down into the dark.
  direction: Plain and observant.
- id: evt_stairs
  category: content
  text:
    zh: 脚下是楼梯。点一下，下去。
    en: You are on the stairs. Tap to go down.
  direction: Plain and observant.
- id: evt_stairs_lock
  category: feedback
  text:
    zh: 楼梯被守住了。先打倒首领。
    en: The stairs are guarded. Defeat their keeper first.
  direction: Plain and observant.
  say:
    zh: "[speed 0.85]楼梯被守住了。先打倒首ling3。"
- id: evt_stairs_open
  category: content
  text:
    zh: 楼梯可以走了。
    en: The stairs are open.
  direction: Plain and observant.
- id: evt_door
  category: content
  text:
    zh: 一道木门，可以穿过去。
    en: A wooden door. You can walk through.
  direction: Plain and observant.
- id: evt_water
  category: content
  text:
    zh: 一片浅水，可以走过去。
    en: Shallow water. You can wade through.
  direction: Plain and observant.
- id: evt_levelup
  category: content
  text:
    zh: 你的攻击变强了。
    en: Your blows grow stronger.
  direction: Plain and observant.

# Loot
- id: get_gold
  category: content
  text:
    zh: 捡到金币。
    en: You found gold.
  direction: A small pleasure.
- id: get_potion
  category: content
  text:
    zh: 捡到药水，危急时会自动喝下。
    en: A potion. You will drink it when you need it.
  direction: A small pleasure.
- id: get_dagger
  category: content
  text:
    zh: 捡到短刃，攻击更强。
    en: A dagger. You hit harder.
  direction: A small pleasure.
- id: get_armor
  category: content
  text:
    zh: 穿上皮甲，受伤更少。
    en: Leather armor. You take less harm.
  direction: A small pleasure.
- id: get_blade
  category: content
  text:
    zh: 捡到阔刃，攻击大增。
    en: A broad blade. You hit much harder.
  direction: A small pleasure.

# A battle begins
- id: btl_start_bat
  category: content
  text:
    zh: 一只盲眼蝠。
    en: A blind bat.
  direction: Alert and brisk. The fight is waiting.
- id: btl_start_rat
  category: content
  text:
    zh: 一只窟鼠。
    en: A cave rat.
  direction: Alert and brisk. The fight is waiting.
- id: btl_start_shroom
  category: content
  text:
    zh: 一株毒蘑菇。
    en: A poison mushroom.
  direction: Alert and brisk. The fight is waiting.
- id: btl_start_crab
  category: content
  text:
    zh: 首领，石甲蟹。
    en: "A keeper: the stone crab."
  direction: With weight. This is a boss.
  say:
    zh: "[speed 0.9]首领，石甲蟹。"
- id: btl_start_circler
  category: content
  text:
    zh: 一个绕行者。
    en: A circler.
  direction: Alert and brisk. The fight is waiting.
- id: btl_start_spider
  category: content
  text:
    zh: 一只洞穴蜘蛛。
    en: A cave spider.
  direction: Alert and brisk. The fight is waiting.
  say:
    zh: "[speed 0.9]一只洞穴蜘蛛。"
- id: btl_start_python
  category: content
  text:
    zh: 首领，腐沼蟒。
    en: "A keeper: the bog python."
  direction: With weight. This is a boss.
- id: btl_start_guard
  category: content
  text:
    zh: 一尊石像守卫。
    en: A stone guard.
  direction: Alert and brisk. The fight is waiting.
- id: btl_start_king
  category: content
  text:
    zh: 窟中之王，醒了。
    en: The king of the cavern wakes.
  direction: Awe. The last fight.

# In battle
- id: btl_swish
  category: feedback
  text:
    zh: 它不在正面。左右滑。
    en: It is not in front. Swipe left or right.
  direction: Urgent and short.
- id: btl_behind
  category: feedback
  text:
    zh: 在身后。
    en: Behind you.
  direction: Urgent and short.
- id: btl_circle
  category: content
  text:
    zh: 它会绕着你走。转向它的脚步声。
    en: It will circle you. Turn toward its steps.
  direction: Urgent and short.
  say:
    zh: 它会绕着你走。转向它的脚步sheng1。
- id: btl_no_turn
  category: feedback
  text:
    zh: 被缠住了，转不了身。
    en: It has hold of you. You cannot turn.
  direction: Urgent and short.
- id: btl_no_flee
  category: feedback
  text:
    zh: 首领面前，逃不掉。
    en: There is no running from a keeper.
  direction: Urgent and short.
- id: btl_fled
  category: content
  text:
    zh: 逃开了，它还在原地。
    en: You got away. It is still there.
  direction: Urgent and short.
- id: btl_early
  category: feedback
  text:
    zh: 点早了。等它出手再点。
    en: Too early. Wait for its cry, then tap.
  direction: Urgent and short.
- id: btl_enraged
  category: content
  text:
    zh: 它发狂了。
    en: It is enraged.
  direction: Urgent and short.
- id: btl_potion
  category: content
  text:
    zh: 喝下药水。
    en: You drink a potion.
  direction: Urgent and short.
- id: btl_charm
  category: content
  text:
    zh: 护符碎了，你还活着。
    en: The charm shatters. You live.
  direction: Urgent and short.

# Death: the last blow, then advice from the parries
- id: die_cause_shroom
  category: feedback
  text:
    zh: 你被毒蘑菇打倒了。
    en: The poison mushroom brought you down.
  direction: Quiet and honest, without pity.
  say:
    zh: 你被du2蘑菇打倒了。
- id: die_cause_crab
  category: feedback
  text:
    zh: 你被石甲蟹打倒了。
    en: The stone crab brought you down.
  direction: Quiet and honest, without pity.
- id: die_cause_circler
  category: feedback
  text:
    zh: 你被绕行者打倒了。
    en: The circler brought you down.
  direction: Quiet and honest, without pity.
- id: die_cause_spider
  category: feedback
  text:
    zh: 你被洞穴蜘蛛打倒了。
    en: The cave spider brought you down.
  direction: Quiet and honest, without pity.
- id: die_cause_python
  category: feedback
  text:
    zh: 你被腐沼蟒打倒了。
    en: The bog python brought you down.
  direction: Quiet and honest, without pity.
  say:
    zh: "[speed 0.9]你被腐沼蟒打倒了。"
- id: die_cause_guard
  category: feedback
  text:
    zh: 你被石像守卫打倒了。
    en: The stone guard brought you down.
  direction: Quiet and honest, without pity.
- id: die_cause_king
  category: feedback
  text:
    zh: 你被窟中之王打倒了。
    en: The king of the cavern brought you down.
  direction: Quiet and honest, without pity.
- id: die_cause_flee
  category: feedback
  text:
    zh: 逃跑的时候，你挨了最后一下。
    en: The last blow caught you as you ran.
  direction: Quiet and honest, without pity.
  say:
    zh: 逃跑的时候，你ai2le5最后一下。
- id: die_adv_none
  category: content
  text:
    zh: 你一次也没挡住。听到它出手，马上格挡。
    en: You never parried. When you hear its cry, parry at once.
  direction: Quiet and honest, without pity.
  say:
    zh: 你[tones]一次[/tones]也没挡住。听到它出手，马上格挡。
- id: die_adv_few
  category: content
  text:
    zh: 挡住的不多。先面对它，等它出手再挡。
    en: You parried only a few. Face it, and wait for its cry.
  direction: Quiet and honest, without pity.
- id: die_adv_good
  category: content
  text:
    zh: 你挡住了不少。再多挡几下，就能过去。
    en: You parried well. A few more, and you will get through.
  direction: Quiet and honest, without pity.

# The end of a run
- id: settle_dead
  category: content
  text:
    zh: 这一局结束了。
    en: This run is over.
  direction: Gentle. The player should want another go.
- id: settle_win
  category: critical
  text:
    zh: 窟中之王倒下了。你走出了黑暗。
    en: The king has fallen. You walk out of the dark.
  direction: Triumph, held in.
- id: settle_promise
  category: critical
  text:
    zh: 金币都留着，会变成你的遗产。
    en: Your gold is kept. It becomes your legacy.
  direction: A promise.
- id: settle_again
  category: content
  text:
    zh: 点一下，再来一局。
    en: Tap for another run.
  direction: Gentle. The player should want another go.
- id: settle_no_swipe
  category: feedback
  text:
    zh: 这里不用滑。点一下就好。
    en: No swiping here. Just tap.
  direction: Gentle. The player should want another go.

# Legacies
- id: unlock_potion
  category: content
  text:
    zh: 遗产，药水。每局开始带一瓶。
    en: "Legacy: the potion. You start each run with one."
  direction: A gift, named with care.
- id: unlock_vigor
  category: content
  text:
    zh: 遗产，体魄。生命更多了。
    en: "Legacy: vigor. You have more health."
  direction: A gift, named with care.
- id: unlock_charm
  category: content
  text:
    zh: 遗产，护符。每局救你一次。
    en: "Legacy: the charm. It saves you once a run."
  direction: A gift, named with care.
- id: unlock_echo
  category: content
  text:
    zh: 遗产，回声。铃声会指向楼梯。
    en: "Legacy: the echo. A chime points to the stairs."
  direction: A gift, named with care.
- id: unlock_weapon
  category: content
  text:
    zh: 遗产，武器。攻击更强了。
    en: "Legacy: the weapon. You hit harder."
  direction: A gift, named with care.
- id: unlock_menu
  category: content
  text:
    zh: 从现在起，在两局之间向后滑，就有菜单。
    en: From now on, swipe back between runs for the menu.
  direction: A gift, named with care.
- id: unlock_double
  category: content
  text:
    zh: 从现在起，连点两下，回声会再响一遍。
    en: From now on, tap twice and the echo repeats.
  direction: A gift, named with care.
- id: next_potion
  category: content
  text:
    zh: 攒到九十金币，得到药水。
    en: At ninety gold, you earn the potion.
  direction: A gift, named with care.
- id: next_vigor
  category: content
  text:
    zh: 攒到一百五十金币，得到体魄。
    en: At a hundred and fifty gold, you earn vigor.
  direction: A gift, named with care.
- id: next_charm
  category: content
  text:
    zh: 攒到二百二十金币，得到护符。
    en: At two hundred and twenty gold, you earn the charm.
  direction: A gift, named with care.
- id: next_echo
  category: content
  text:
    zh: 攒到三百金币，得到回声强化。
    en: At three hundred gold, you earn a keener echo.
  direction: A gift, named with care.
- id: next_weapon
  category: content
  text:
    zh: 攒到四百五十金币，得到武器。
    en: At four hundred and fifty gold, you earn the weapon.
  direction: A gift, named with care.

# Menu
- id: menu_open
  category: content
  text:
    zh: 打开菜单。
    en: The menu.
  direction: Neutral and crisp. Heard many times.
- id: menu_back
  category: content
  text:
    zh: 返回游戏。
    en: Back to the game.
  direction: Neutral and crisp. Heard many times.
- id: menu_legacy
  category: content
  text:
    zh: 我的遗产。
    en: My legacies.
  direction: Neutral and crisp. Heard many times.
- id: menu_tutorial
  category: content
  text:
    zh: 重玩教学。
    en: Replay the tutorial.
  direction: Neutral and crisp. Heard many times.
  say:
    zh: chong2wan2教学。
- id: menu_save
  category: content
  text:
    zh: 保存进度。
    en: Save progress.
  direction: Neutral and crisp. Heard many times.
- id: menu_saved
  category: content
  text:
    zh: 已经保存。
    en: Progress saved.
  direction: Neutral and crisp. Heard many times.
