# The Valley
- id: valley_title
  category: content
  text:
    zh: 山谷。
    en: The Valley.
  direction: Calm and unhurried, as at a workbench.
- id: valley_next
  category: content
  text:
    zh: 山谷里的下一样，
    en: Next in the Valley,
  direction: Calm and unhurried, as at a workbench.
- id: valley_runs
  category: content
  text:
    zh: 还要玩的局数，
    en: Runs to go,
  direction: Calm and unhurried, as at a workbench.
- id: valley_new
  category: content
  text:
    zh: 山谷里有了新东西，
    en: New in the Valley,
  direction: Calm and unhurried, as at a workbench.
- id: valley_visit
  category: content
  text:
    zh: 要去山谷，
    en: To visit the Valley,
  direction: Calm and unhurried, as at a workbench.
- id: valley_brought
  category: content
  text:
    zh: 从山谷带来了，
    en: From the Valley,
  direction: Calm and unhurried, as at a workbench.
- id: valley_practice
  category: content
  text:
    zh: 练习手艺。
    en: Practise a work.
  direction: Calm and unhurried, as at a workbench.
- id: stuff_threads
  category: content
  text:
    zh: 丝线数量，
    en: Threads,
  direction: Calm and unhurried, as at a workbench.
- id: stuff_sand
  category: content
  text:
    zh: 回声沙的数量，
    en: Echo sand,
  direction: Calm and unhurried, as at a workbench.
- id: stuff_sigils
  category: content
  text:
    zh: 符印的力量，
    en: Sigil power,
  direction: Calm and unhurried, as at a workbench.
- id: provision_ink
  category: content
  text:
    zh: 更多墨水。
    en: More ink.
  direction: Calm and unhurried, as at a workbench.
- id: provision_key
  category: content
  text:
    zh: 一把风门钥匙。
    en: A gate key.
  say:
    zh: "[tones]一把[/tones]风门钥匙。"
  direction: Calm and unhurried, as at a workbench.
- id: provision_draw
  category: content
  text:
    zh: 祭坛重新抽取。
    en: A new draw at an altar.
  direction: Calm and unhurried, as at a workbench.
- id: provision_relic
  category: content
  text:
    zh: 挑选第一件遗物。
    en: A choice of first relic.
  direction: Calm and unhurried, as at a workbench.
- id: provision_redraw
  category: content
  text:
    zh: 要换三样新的，
    en: For three new offers,
  direction: Calm and unhurried, as at a workbench.

# Any work
- id: work_conduits
  category: content
  text:
    zh: 导音管。
    en: The conduits.
  direction: Calm and unhurried, as at a workbench.
- id: work_sigils
  category: content
  text:
    zh: 符印大厅。
    en: The sigils.
  direction: Calm and unhurried, as at a workbench.
- id: work_gates
  category: content
  text:
    zh: 三道风门。
    en: The gates.
  direction: Calm and unhurried, as at a workbench.
- id: work_contour
  category: content
  text:
    zh: 改画地形。
    en: The contour.
  direction: Calm and unhurried, as at a workbench.
- id: work_loom
  category: content
  text:
    zh: 风的织机。
    en: The loom.
  direction: Calm and unhurried, as at a workbench.
- id: work_workshop
  category: content
  text:
    zh: 管道工坊。
    en: The workshop.
  direction: Calm and unhurried, as at a workbench.
- id: work_chamber
  category: content
  text:
    zh: 那阵和声是墙里的石室。想进去，就朝它走。
    en: That ringing is a chamber in the wall. Walk into it, or walk past.
  direction: Calm and unhurried, as at a workbench.
- id: work_lesson
  category: content
  text:
    zh: 先用一个小的来学。
    en: First, a small one to learn on.
  direction: Calm and unhurried, as at a workbench.
- id: work_learned
  category: content
  text:
    zh: 学会了。现在来真的。
    en: That's it. Now a real one.
  direction: Calm and unhurried, as at a workbench.
- id: work_sound
  category: content
  text:
    zh: 要听一听，
    en: To hear it,
  direction: Calm and unhurried, as at a workbench.
- id: work_finish
  category: content
  text:
    zh: 要结束，
    en: To finish,
  direction: Calm and unhurried, as at a workbench.
- id: work_finish_wall
  category: content
  text:
    zh: 要结束，朝墙连走两次。
    en: To finish, push against a wall twice.
  direction: Calm and unhurried, as at a workbench.
- id: work_again
  category: content
  text:
    zh: 再做一次就结束。
    en: Do that again to finish.
  direction: Calm and unhurried, as at a workbench.
- id: work_by_hand
  category: content
  text:
    zh: 要自己动手，
    en: To do it by hand,
  direction: Calm and unhurried, as at a workbench.
- id: work_auto
  category: content
  text:
    zh: 要让山谷代劳，少赚一点，
    en: To let the Valley do it, for a little less,
  direction: Calm and unhurried, as at a workbench.
- id: work_another
  category: content
  text:
    zh: 要再来一个，
    en: For another one,
  direction: Calm and unhurried, as at a workbench.
- id: work_more
  category: content
  text:
    zh: 再求助一次，可以听规则。
    en: Ask again for the rules.
  direction: Calm and unhurried, as at a workbench.
- id: work_score
  category: content
  text:
    zh: 现在的得分，
    en: Your score,
  direction: Calm and unhurried, as at a workbench.
- id: work_best
  category: content
  text:
    zh: 最高可以得到，
    en: The best possible,
  direction: Calm and unhurried, as at a workbench.
- id: work_perfect
  category: content
  text:
    zh: 已经是最好的了。
    en: It could not be better.
  direction: Calm and unhurried, as at a workbench.
- id: work_spare
  category: content
  text:
    zh: 还能用的数量，
    en: Left to use,
  direction: Calm and unhurried, as at a workbench.
- id: work_none_left
  category: content
  text:
    zh: 用完了。先收回一个。
    en: None left. Take one back first.
  say:
    zh: "用完了。先收回[tones]一个[/tones]。"
  direction: Calm and unhurried, as at a workbench.
- id: work_worst
  category: content
  text:
    zh: 最弱的地方，
    en: The weakest part,
  direction: Calm and unhurried, as at a workbench.
- id: work_row
  category: content
  text:
    zh: 从近处数，行号，
    en: Row number,
  direction: Calm and unhurried, as at a workbench.
- id: work_column
  category: content
  text:
    zh: 从左边数，列号，
    en: Column number,
  direction: Calm and unhurried, as at a workbench.
- id: aid_hint
  category: content
  text:
    zh: 以后，帮助会指出最弱的地方。
    en: From now on, help names its weakest part.
  direction: Calm and unhurried, as at a workbench.
- id: aid_kept
  category: content
  text:
    zh: 以后，你的布局会保留下来。
    en: From now on, your layout is kept.
  direction: Calm and unhurried, as at a workbench.
- id: aid_auto
  category: content
  text:
    zh: 以后，山谷可以替你完成它。
    en: From now on, the Valley can do it for you.
  direction: Calm and unhurried, as at a workbench.

# Conduits
- id: conduits_about
  category: content
  text:
    zh: 把会唱歌的石头连成环。响得越久，回声沙越多，能在祭坛多选一次。
    en: Join the singing stones in loops. The longer they ring, the more echo sand, which buys a second choice at an altar.
  direction: Calm and unhurried, as at a workbench.
- id: conduits_bright
  category: content
  text:
    zh: 明亮的石头放大声音，长管子减弱声音。越来越响的环会啸叫。
    en: A bright stone makes a sound louder, and a long conduit makes it fainter. A loop that grows will howl.
  direction: Calm and unhurried, as at a workbench.
- id: conduits_from
  category: content
  text:
    zh: 要换起点，
    en: To choose where it starts,
  direction: Calm and unhurried, as at a workbench.
- id: conduits_to
  category: content
  text:
    zh: 要换终点，
    en: To choose where it ends,
  direction: Calm and unhurried, as at a workbench.
- id: conduits_lay
  category: content
  text:
    zh: 要装上或者拆下管子，
    en: To lay or lift a conduit,
  direction: Calm and unhurried, as at a workbench.
- id: conduits_start
  category: content
  text:
    zh: 起点石头，
    en: From stone number
  direction: Calm and unhurried, as at a workbench.
- id: conduits_end
  category: content
  text:
    zh: 终点石头，
    en: to stone number
  direction: Calm and unhurried, as at a workbench.
- id: conduits_loop
  category: content
  text:
    zh: 这些石头的环，
    en: the loop through stones
  direction: Calm and unhurried, as at a workbench.
- id: conduits_close
  category: content
  text:
    zh: 把管子接回前面的石头，连成一个环。
    en: Lead a conduit back to an earlier stone, to close a loop.
  direction: Calm and unhurried, as at a workbench.
- id: conduits_howls
  category: content
  text:
    zh: 有个环在啸叫。让它绕远一点。
    en: A loop is howling. Lead it a longer way round.
  direction: Calm and unhurried, as at a workbench.
- id: conduits_howled
  category: content
  text:
    zh: 啸叫惊醒了整层洞窟。
    en: The howl wakes the whole floor.
  direction: Calm and unhurried, as at a workbench.
- id: conduits_relit
  category: content
  text:
    zh: 回声沙再次点亮了祭坛。
    en: Your echo sand lights the altars again.
  direction: Calm and unhurried, as at a workbench.

# Sigils
- id: sigils_about
  category: content
  text:
    zh: 大厅有九格，三乘三。从近处的左角出发，绕着石柱走成圈。
    en: A hall of nine bays, three by three. From the near left corner, walk loops around its pillars.
  direction: Calm and unhurried, as at a workbench.
- id: sigils_kinds
  category: content
  text:
    zh: 一个大圈带来稳定。相连的小圈，在下一场战斗里爆发。
    en: A large loop gives stability. Small loops side by side give a burst in the next fight.
  direction: Calm and unhurried, as at a workbench.
- id: sigils_rows
  category: content
  text:
    zh: 声波从近到远，一排一排地响。钟声是石柱。
    en: A pulse rings each row in turn, nearest first. A bell is a pillar.
  say:
    zh: "声波从近到远，[tones]一排一排[/tones]地响。钟声是石柱。"
  direction: Calm and unhurried, as at a workbench.
- id: sigils_back
  category: content
  text:
    zh: 往回走，可以擦掉一步。
    en: Step back to rub out a line.
  direction: Calm and unhurried, as at a workbench.
- id: sigils_close
  category: content
  text:
    zh: 绕着石柱走，直到碰上自己的路线。
    en: Go round a pillar until you meet your own line.
  direction: Calm and unhurried, as at a workbench.
- id: sigils_pillar
  category: content
  text:
    zh: 一根石柱，
    en: A pillar,
  direction: Calm and unhurried, as at a workbench.
- id: sigils_left
  category: content
  text:
    zh: 你左边的格数，
    en: Bays to your left,
  direction: Calm and unhurried, as at a workbench.
- id: sigils_behind
  category: content
  text:
    zh: 你身后的格数，
    en: Bays behind you,
  direction: Calm and unhurried, as at a workbench.
- id: sigils_stability
  category: content
  text:
    zh: 现在的稳定度，
    en: Your stability,
  direction: Calm and unhurried, as at a workbench.
- id: sigils_burst
  category: content
  text:
    zh: 爆发的力量，
    en: Your burst,
  direction: Calm and unhurried, as at a workbench.
- id: sigils_faded
  category: content
  text:
    zh: 爆发消散了。
    en: Your burst has faded.
  direction: Calm and unhurried, as at a workbench.
- id: sigils_ringed
  category: content
  text:
    zh: 你绕着岩石走了一圈。
    en: You have walked a loop around stone.
  direction: Calm and unhurried, as at a workbench.

# Gates
- id: gates_about
  category: content
  text:
    zh: 左边、前面、右边各有一道门。每做一件事，风就转一点。
    en: "Three gates: left, ahead and right. The wind turns with each thing you do."
  say:
    zh: "[tones]左边[/tones]、前面、右边各有[tones]一道[/tones]门。每做一件事，风就转一点。"
  direction: Calm and unhurried, as at a workbench.
- id: gates_pure
  category: content
  text:
    zh: 嗡声纯净时开门，收获最多。声音粗糙时，礼物会受损，还会惊醒追猎者。等待也有代价。
    en: Open a gate when it hums purely. A rough hum spoils the gift and wakes hunters. Waiting costs too.
  direction: Calm and unhurried, as at a workbench.
- id: gates_listen
  category: content
  text:
    zh: 朝一道门的方向，听它是什么。
    en: Choose a direction to hear that gate.
  say:
    zh: "朝[tones]一道[/tones]门的方向，听它是什么。"
  direction: Calm and unhurried, as at a workbench.
- id: gates_open
  category: content
  text:
    zh: 要打开它，再选它一次。
    en: To open it, choose it again.
  say:
    zh: "要打开它，再选它[tones]一次[/tones]。"
  direction: Calm and unhurried, as at a workbench.
- id: gates_wait
  category: content
  text:
    zh: 要等一轮，听听风向，
    en: To wait a turn and hear the wind,
  direction: Calm and unhurried, as at a workbench.
- id: gates_pass
  category: content
  text:
    zh: 要改走普通的楼梯，
    en: To take the plain stairs,
  direction: Calm and unhurried, as at a workbench.
- id: gates_quiet
  category: content
  text:
    zh: 安静的一层，可以休息。
    en: A quiet floor, with rest.
  direction: Calm and unhurried, as at a workbench.
- id: gates_rich
  category: content
  text:
    zh: 富饶的一层，有金币。
    en: A rich floor, with gold.
  direction: Calm and unhurried, as at a workbench.
- id: gates_guarded
  category: content
  text:
    zh: 有守卫的一层，有遗物。
    en: A guarded floor, with a relic.
  direction: Calm and unhurried, as at a workbench.
- id: gates_small
  category: content
  text:
    zh: 礼物很小。
    en: A small gift.
  direction: Calm and unhurried, as at a workbench.
- id: gates_fair
  category: content
  text:
    zh: 礼物一般。
    en: A fair gift.
  direction: Calm and unhurried, as at a workbench.
- id: gates_great
  category: content
  text:
    zh: 礼物丰厚。
    en: A great gift.
  direction: Calm and unhurried, as at a workbench.
- id: gates_turns
  category: content
  text:
    zh: 要等的轮数，
    en: Turns to wait,
  direction: Calm and unhurried, as at a workbench.
- id: gates_at_most
  category: content
  text:
    zh: 最多要等，
    en: and at most,
  direction: Calm and unhurried, as at a workbench.
- id: gates_now
  category: content
  text:
    zh: 风向正好。
    en: The wind suits it now.
  direction: Calm and unhurried, as at a workbench.
- id: gates_passed
  category: content
  text:
    zh: 风已经转过去了。
    en: The wind has passed it.
  direction: Calm and unhurried, as at a workbench.
- id: gates_hunters
  category: content
  text:
    zh: 惊醒的追猎者，
    en: Hunters woken,
  direction: Calm and unhurried, as at a workbench.
- id: gates_key
  category: content
  text:
    zh: 钥匙一转，谁也没醒。
    en: Your key turns, and nothing wakes.
  direction: Calm and unhurried, as at a workbench.
- id: gates_lost
  category: content
  text:
    zh: 礼物被风带走了。
    en: The wind has taken the gift.
  direction: Calm and unhurried, as at a workbench.

# Contour
- id: contour_about
  category: content
  text:
    zh: 移动画笔，改画这一层。凿开薄墙，楼梯来的风就更强。
    en: Move your brush over this floor. Carve thin walls, and the draught from the stairs grows.
  direction: Calm and unhurried, as at a workbench.
- id: contour_thin
  category: content
  text:
    zh: 哨声是一面薄墙。走上去，就能用墨水凿开它。
    en: That whistle is a thin wall. Walk into it, and your ink can carve it.
  direction: Calm and unhurried, as at a workbench.
- id: contour_begin
  category: content
  text:
    zh: 要拿起画笔，
    en: To take up your brush,
  direction: Calm and unhurried, as at a workbench.
- id: contour_follow
  category: content
  text:
    zh: 跟着哨声走。哨声越响，风越多。
    en: Follow the whistle. The louder it is, the more draught.
  direction: Calm and unhurried, as at a workbench.
- id: contour_stroke
  category: content
  text:
    zh: 要凿墙、立墙或者撤销，
    en: To carve a wall, raise one, or undo it,
  direction: Calm and unhurried, as at a workbench.
- id: contour_wall
  category: content
  text:
    zh: 一面薄墙。
    en: A thin wall.
  say:
    en: "[speed 0.9]The answer is. [cut]A thin wall."
  direction: Calm and unhurried, as at a workbench.
- id: contour_fixed
  category: content
  text:
    zh: 这一格不能改。
    en: This cell must stay as it is.
  direction: Calm and unhurried, as at a workbench.
- id: contour_changed
  category: content
  text:
    zh: 洞窟变样了。
    en: The cave has changed.
  direction: Calm and unhurried, as at a workbench.
- id: contour_ink
  category: content
  text:
    zh: 剩下的墨水，
    en: Strokes of ink,
  direction: Calm and unhurried, as at a workbench.

# Loom
- id: loom_about
  category: content
  text:
    zh: 在织机里走动，放上零件，把风引向梭子。风越强越稳，丝线越多。
    en: Walk the loom, and set pieces that lead the wind to a shuttle. Strong, steady wind weaves the most.
  direction: Calm and unhurried, as at a workbench.
- id: loom_listen
  category: content
  text:
    zh: 每一格都能听到风从哪边来。咔嗒声是梭子。
    en: In each cell, you hear where the wind comes from. A clack is a shuttle.
  direction: Calm and unhurried, as at a workbench.
- id: loom_set
  category: content
  text:
    zh: 要更换这一格的零件，
    en: To change the piece here,
  direction: Calm and unhurried, as at a workbench.
- id: loom_wind
  category: content
  text:
    zh: 有风吹来，
    en: Wind comes in,
  direction: Calm and unhurried, as at a workbench.
- id: loom_shuttle
  category: content
  text:
    zh: 一个梭子，
    en: A shuttle,
  direction: Calm and unhurried, as at a workbench.
- id: piece_none
  category: content
  text:
    zh: 这里空着。
    en: No piece.
  direction: Calm and unhurried, as at a workbench.
- id: piece_left
  category: content
  text:
    zh: 左转风叶。
    en: A left vane.
  direction: Calm and unhurried, as at a workbench.
- id: piece_right
  category: content
  text:
    zh: 右转风叶。
    en: A right vane.
  direction: Calm and unhurried, as at a workbench.
- id: piece_nozzle
  category: content
  text:
    zh: 喷嘴，让风加速。
    en: A nozzle, for speed.
  direction: Calm and unhurried, as at a workbench.
- id: piece_diffuser
  category: content
  text:
    zh: 扩散器，让风平稳。
    en: A diffuser, for calm.
  direction: Calm and unhurried, as at a workbench.
- id: piece_vortex
  category: content
  text:
    zh: 漩涡，把风分开。
    en: A vortex, to split it.
  direction: Calm and unhurried, as at a workbench.

# Workshop
- id: workshop_about
  category: content
  text:
    zh: 把每根管道接到一个工位，为下一局做补给。滴答声是送到了，嘶嘶声是堵住了。
    en: Lead each pipe to a station, which makes provisions for your next run. Drops arrive, and a blocked pipe hisses.
  direction: Calm and unhurried, as at a workbench.
- id: workshop_late
  category: content
  text:
    zh: 又低又慢的水滴，以后几局才到。
    en: Low, slow drops arrive in a later run.
  direction: Calm and unhurried, as at a workbench.
- id: workshop_pipe
  category: content
  text:
    zh: 要换一根管道，
    en: For the next pipe,
  direction: Calm and unhurried, as at a workbench.
- id: workshop_lead
  category: content
  text:
    zh: 要接到下一个工位，
    en: To lead it to the next station,
  say:
    zh: "要接到[tones]下一个[/tones]工位，"
  direction: Calm and unhurried, as at a workbench.
- id: workshop_boost
  category: content
  text:
    zh: 要让源头加倍，欠下一笔，
    en: To double its source, for a debt,
  direction: Calm and unhurried, as at a workbench.
- id: workshop_doubled
  category: content
  text:
    zh: 源头加倍。
    en: Its source is doubled.
  direction: Calm and unhurried, as at a workbench.
- id: workshop_plain
  category: content
  text:
    zh: 没有加倍。
    en: Nothing is doubled.
  direction: Calm and unhurried, as at a workbench.
- id: workshop_needs
  category: content
  text:
    zh: 还需要的滴数，
    en: Drops still needed,
  direction: Calm and unhurried, as at a workbench.
- id: workshop_ready
  category: content
  text:
    zh: 下一局可以带上，
    en: For your next run,
  direction: Calm and unhurried, as at a workbench.
- id: workshop_nothing
  category: content
  text:
    zh: 下一局还没有补给。
    en: Nothing is ready for your next run yet.
  direction: Calm and unhurried, as at a workbench.
- id: workshop_waits
  category: content
  text:
    zh: 这一局结束后再开放。
    en: It opens again when a run has ended.
  direction: Calm and unhurried, as at a workbench.
- id: pipe_threads
  category: content
  text:
    zh: 丝线管道。
    en: The thread pipe.
  direction: Calm and unhurried, as at a workbench.
- id: pipe_sand
  category: content
  text:
    zh: 回声沙管道。
    en: The sand pipe.
  direction: Calm and unhurried, as at a workbench.
- id: pipe_sigils
  category: content
  text:
    zh: 符印管道。
    en: The pipe of sigils.
  direction: Calm and unhurried, as at a workbench.
- id: pipe_shut
  category: content
  text:
    zh: 它关着。
    en: It is closed.
  direction: Calm and unhurried, as at a workbench.
- id: neck_title
  category: content
  text:
    zh: 瓶颈在这里，
    en: The bottleneck,
  direction: Calm and unhurried, as at a workbench.
- id: neck_station
  category: content
  text:
    zh: 工位不收这些。
    en: Its station will not take all that.
  direction: Calm and unhurried, as at a workbench.
- id: neck_pipe
  category: content
  text:
    zh: 管道太窄。
    en: The pipe is too narrow.
  direction: Calm and unhurried, as at a workbench.
- id: neck_source
  category: content
  text:
    zh: 源头不够了。
    en: Its source is running dry.
  direction: Calm and unhurried, as at a workbench.

# What the works bring to the Deep
- id: relic_sand_glass
  category: content
  text:
    zh: 回声沙漏。
    en: Sand glass.
  direction: Calm and unhurried, as at a workbench.
- id: about_sand_glass
  category: content
  text:
    zh: 做好一门手艺，就增加生命上限，并标记怪物。
    en: A work well done raises your full health, and marks the monsters.
  say:
    zh: "做好[tones]一门[/tones]手艺，就增加生命上限，并标记怪物。"
  direction: Calm and unhurried, as at a workbench.
- id: relic_plumb_line
  category: content
  text:
    zh: 石匠的铅锤。
    en: Plumb line.
  direction: Calm and unhurried, as at a workbench.
- id: about_plumb_line
  category: content
  text:
    zh: 每打倒几只怪物，就得到稳定度和护盾。
    en: Every few kills give you stability and a shield.
  direction: Calm and unhurried, as at a workbench.
- id: covenant_toil
  category: content
  text:
    zh: 劳作契约。
    en: Covenant of toil.
  direction: Calm and unhurried, as at a workbench.
- id: about_toil
  category: content
  text:
    zh: 生命上限降低，但做好手艺会让你更强壮。
    en: Your full health falls, but each work well done makes you stronger.
  direction: Calm and unhurried, as at a workbench.
- id: event_still_air
  category: content
  text:
    zh: 空气静止。
    en: Still air.
  direction: Calm and unhurried, as at a workbench.
- id: about_still_air
  category: content
  text:
    zh: 及时做好一门手艺，就有奖赏。
    en: Do a work well in time, for a reward.
  say:
    zh: "及时做好[tones]一门[/tones]手艺，就有奖赏。"
  direction: Calm and unhurried, as at a workbench.
