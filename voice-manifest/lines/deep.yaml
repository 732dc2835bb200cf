# The Deep, and its menu
- id: deep_open
  category: content
  text:
    zh: 深渊已经打开。在菜单里选择模式。
    en: The Deep is open. Choose it in the menu.
  direction: Lower and graver than the first cave.
- id: deep_title
  category: content
  text:
    zh: 深渊。
    en: The Deep.
  direction: Lower and graver than the first cave.
- id: deep_classic
  category: content
  text:
    zh: 经典洞窟。
    en: The classic cavern.
  direction: Lower and graver than the first cave.
- id: deep_mode
  category: content
  text:
    zh: 游戏模式。
    en: Game mode.
  direction: Lower and graver than the first cave.
- id: deep_tier
  category: content
  text:
    zh: 深度等级，
    en: Depth tier,
  direction: Lower and graver than the first cave.
- id: deep_tier_open
  category: content
  text:
    zh: 下一个深度等级打开了。
    en: The next depth tier is open.
  direction: Lower and graver than the first cave.
- id: deep_intro
  category: content
  text:
    zh: 在深渊里，怪物听得见你的声波。
    en: In the Deep, monsters hear your pulse.
  direction: Lower and graver than the first cave.
- id: deep_next
  category: content
  text:
    zh: 下一个解锁，
    en: Your next unlock is
  direction: Lower and graver than the first cave.
  say:
    zh: "[tones]下一个[/tones]解锁，"
- id: deep_needs
  category: content
  text:
    zh: 还差的金币，
    en: Gold still needed,
  direction: Lower and graver than the first cave.
- id: deep_all_open
  category: content
  text:
    zh: 深渊的一切都已解锁。
    en: Everything in the Deep is unlocked.
  direction: Lower and graver than the first cave.
- id: deep_unlocked
  category: content
  text:
    zh: 新的解锁，
    en: Newly unlocked,
  direction: Lower and graver than the first cave.
- id: deep_daily
  category: content
  text:
    zh: 每日挑战。
    en: The daily run.
  direction: Lower and graver than the first cave.
- id: deep_seed
  category: content
  text:
    zh: 这一局的种子，
    en: This run's seed,
  direction: Lower and graver than the first cave.
- id: deep_seed_enter
  category: content
  text:
    zh: 输入种子。
    en: Enter a seed.
  direction: Lower and graver than the first cave.
- id: deep_seed_start
  category: content
  text:
    zh: 用这个种子开始。
    en: Start with this seed.
  direction: Lower and graver than the first cave.
- id: deep_replace_ask
  category: content
  text:
    zh: 这会放弃没走完的那一局。确定的话，再确认一次。
    en: That gives up the run that is waiting. Confirm again to do it.
- id: deep_seed_erase
  category: content
  text:
    zh: 删除最后一位。
    en: Erase the last digit.
  direction: Lower and graver than the first cave.
- id: deep_history
  category: content
  text:
    zh: 历史记录。
    en: Run history.
  direction: Lower and graver than the first cave.
- id: deep_history_none
  category: content
  text:
    zh: 还没有记录。
    en: No runs yet.
  direction: Lower and graver than the first cave.
- id: deep_history_won
  category: content
  text:
    zh: 获得胜利。
    en: A victory.
  direction: Lower and graver than the first cave.
- id: deep_build
  category: content
  text:
    zh: 我的遗物和契约。
    en: My relics and covenants.
  direction: Lower and graver than the first cave.
- id: deep_build_none
  category: content
  text:
    zh: 现在还没有。
    en: None yet.
  direction: Lower and graver than the first cave.
- id: deep_pulses
  category: content
  text:
    zh: 剩余声波，
    en: Pulses left,
  direction: Lower and graver than the first cave.
- id: deep_ward
  category: content
  text:
    zh: 当前护盾，
    en: Your shield is
  direction: Lower and graver than the first cave.

# Hunters, sleepers and new blows
- id: btl_start_hound
  category: content
  text:
    zh: 一只猎犬。
    en: A hound.
  direction: Urgent and short.
- id: btl_start_viper
  category: content
  text:
    zh: 一条毒蛇。
    en: A viper.
  direction: Urgent and short.
- id: btl_start_dozer
  category: content
  text:
    zh: 一头洞熊。
    en: A cave bear.
  direction: Urgent and short.
- id: btl_start_mantis
  category: content
  text:
    zh: 一只螳螂。
    en: A mantis.
  direction: Urgent and short.
- id: btl_start_twinfang
  category: content
  text:
    zh: 一只双牙兽。
    en: A twin fang.
  direction: Urgent and short.
- id: btl_start_ram
  category: content
  text:
    zh: 一头岩羊。
    en: A rock ram.
  direction: Urgent and short.
- id: btl_start_angler
  category: content
  text:
    zh: 一条灯笼鱼。
    en: An angler.
  direction: Urgent and short.
- id: deep_killed_by
  category: feedback
  text:
    zh: 打倒你的是，
    en: You were brought down by
  direction: Urgent and short.
- id: deep_hunter
  category: content
  text:
    zh: 这爪子声是追猎者。你走它就走，朝着你上次的声波。
    en: Those claws are a hunter. It moves when you do, toward your last pulse.
  direction: Urgent and short.
- id: deep_sleeper
  category: content
  text:
    zh: 有怪物在打呼。别发声波，别撞墙，走过去偷袭。
    en: Something snores. Reach it with no pulse and no bump, for an ambush.
  direction: Urgent and short.
- id: deep_ambush
  category: content
  text:
    zh: 偷袭成功。
    en: Ambush.
  direction: Urgent and short.
- id: deep_feint
  category: content
  text:
    zh: 它会先虚晃一下。别上当，等真正的叫声。
    en: It fakes first. Ignore that, and wait for the real cry.
  direction: Urgent and short.
- id: deep_double
  category: content
  text:
    zh: 它会连打两下，两下都要挡。
    en: It strikes twice. Parry both.
  direction: Urgent and short.
- id: deep_charge
  category: content
  text:
    zh: 它的冲撞挡不住。听到蹄声，向左或向右躲开。
    en: Its charge cannot be parried. When you hear it, step left or right.
  direction: Urgent and short.
- id: deep_quick
  category: content
  text:
    zh: 它出手极快，听到就挡。
    en: It strikes very fast. Parry at once.
  direction: Urgent and short.
- id: deep_snare
  category: content
  text:
    zh: 它会放出诱饵。听到诱饵，不要动。
    en: It sets a lure. When you hear that, keep still.
  direction: Urgent and short.
- id: deep_no_pulses
  category: feedback
  text:
    zh: 这一层的声波用完了。
    en: You have no pulses left on this floor.
  direction: Urgent and short.
- id: deep_forsworn
  category: content
  text:
    zh: 有契约在身，这个用不上。
    en: Your covenant makes that useless.
  direction: Lower and graver than the first cave.
- id: deep_no_way_out
  category: feedback
  text:
    zh: 这一战逃不掉。
    en: There is no running from this fight.
  direction: Urgent and short.
- id: deep_stairs_sworn
  category: feedback
  text:
    zh: 你立过契约。先打完这一层的怪物。
    en: You swore a covenant. Clear this floor first.
  direction: Urgent and short.
- id: deep_rest
  category: content
  text:
    zh: 一间安静的石室。你休息了一会儿。
    en: A quiet chamber. You rest a while.
  direction: Urgent and short.

# The choice at the stairs
- id: offer_intro
  category: content
  text:
    zh: 三座祭坛，左边、前面、右边。选一个。
    en: "Three altars: left, ahead and right. Choose one."
  direction: Ceremonial, unhurried.
- id: offer_help
  category: hint
  text:
    zh: 朝祭坛滑，听它是什么。按住听说明，点一下拿走。
    en: Swipe toward an altar to hear it. Hold for details, and tap to take it.
  direction: Ceremonial, unhurried.
- id: offer_listen
  category: hint
  text:
    zh: 朝一座祭坛的方向，听它是什么。
    en: Choose a direction to hear that altar.
  direction: Ceremonial, unhurried.
- id: offer_gamble
  category: content
  text:
    zh: 这个有风险，
    en: This one is a gamble,
  direction: Ceremonial, unhurried.
- id: offer_fits
  category: content
  text:
    zh: 它和你的遗物很配。
    en: It works with a relic you hold.
  direction: Ceremonial, unhurried.
- id: offer_evolves
  category: content
  text:
    zh: 它会和你的遗物合成。
    en: It will merge with a relic you hold.
  direction: Ceremonial, unhurried.
- id: offer_potion
  category: content
  text:
    zh: 一瓶药水。
    en: A potion.
  direction: Ceremonial, unhurried.
- id: about_potion
  category: content
  text:
    zh: 危急时自动喝下，恢复生命。
    en: You drink it when you need it, and it heals you.
  direction: Ceremonial, unhurried.
- id: offer_vigor
  category: content
  text:
    zh: 强健之血。
    en: Strong blood.
  direction: Ceremonial, unhurried.
- id: about_vigor
  category: content
  text:
    zh: 这一局，生命上限提高。
    en: More health for the rest of this run.
  direction: Ceremonial, unhurried.
- id: offer_wager
  category: content
  text:
    zh: 封闭的箱子。
    en: A sealed chest.
  direction: Ceremonial, unhurried.
- id: about_wager
  category: content
  text:
    zh: 可能是珍贵的奖赏，也可能让你流血。
    en: It may hold a rare prize, or it may wound you.
  direction: Ceremonial, unhurried.
- id: offer_won
  category: content
  text:
    zh: 你赌赢了。
    en: The gamble pays.
  direction: Ceremonial, unhurried.
- id: offer_lost
  category: content
  text:
    zh: 赌输了，你流了血。
    en: The gamble fails. You bleed.
  direction: Ceremonial, unhurried.
- id: offer_gained
  category: content
  text:
    zh: 你得到了，
    en: You gain
  direction: Ceremonial, unhurried.
- id: offer_evolved
  category: content
  text:
    zh: 两件遗物合成了，
    en: Two relics merge into
  direction: Ceremonial, unhurried.

# Relics: the name, then what it does
- id: relic_tuning_fork
  category: content
  text:
    zh: 音叉。
    en: Tuning fork.
  direction: The name with relish, the rule plainly.
- id: about_tuning_fork
  category: content
  text:
    zh: 声波会标记附近的怪物。
    en: Your pulse marks nearby monsters.
  direction: The name with relish, the rule plainly.
- id: relic_shatter_note
  category: content
  text:
    zh: 碎裂之音。
    en: Shattering note.
  direction: The name with relish, the rule plainly.
- id: about_shatter_note
  category: content
  text:
    zh: 击中被标记的怪物，伤害更高。
    en: Striking a marked monster hurts it more.
  direction: The name with relish, the rule plainly.
- id: relic_ringing_shell
  category: content
  text:
    zh: 回响贝壳。
    en: Ringing shell.
  direction: The name with relish, the rule plainly.
- id: about_ringing_shell
  category: content
  text:
    zh: 每次标记怪物，得到护盾。
    en: Marking a monster gives you a shield.
  direction: The name with relish, the rule plainly.
- id: relic_war_drum
  category: content
  text:
    zh: 战鼓。
    en: War drum.
  direction: The name with relish, the rule plainly.
- id: about_war_drum
  category: content
  text:
    zh: 遇到被标记的怪物，第一击更重。
    en: Your first strike on a marked monster is heavier.
  direction: The name with relish, the rule plainly.
- id: relic_bell_clapper
  category: content
  text:
    zh: 小铜铃。
    en: Brass bell.
  direction: The name with relish, the rule plainly.
- id: about_bell_clapper
  category: content
  text:
    zh: 格挡会标记对手。
    en: A parry marks your foe.
  direction: The name with relish, the rule plainly.
- id: relic_dowsing_rod
  category: content
  text:
    zh: 寻踪木杖。
    en: Seeking rod.
  direction: The name with relish, the rule plainly.
- id: about_dowsing_rod
  category: content
  text:
    zh: 打倒怪物，会标记远近的怪物。
    en: A kill marks monsters near and far.
  direction: The name with relish, the rule plainly.
- id: relic_thunder_stone
  category: content
  text:
    zh: 雷鸣石。
    en: Thunder stone.
  direction: The name with relish, the rule plainly.
- id: about_thunder_stone
  category: content
  text:
    zh: 被标记的怪物，一开战就被击晕。
    en: A marked monster starts the fight stunned.
  direction: The name with relish, the rule plainly.
- id: relic_healing_hum
  category: content
  text:
    zh: 疗伤之歌。
    en: Healing song.
  direction: The name with relish, the rule plainly.
- id: about_healing_hum
  category: content
  text:
    zh: 打倒被标记的怪物，恢复生命。
    en: Killing a marked monster heals you.
  direction: The name with relish, the rule plainly.
- id: relic_resonator
  category: content
  text:
    zh: 共鸣水晶。
    en: Ringing crystal.
  direction: The name with relish, the rule plainly.
- id: about_resonator
  category: content
  text:
    zh: 击晕对手时，还会伤害并标记它。
    en: A stun also wounds and marks your foe.
  direction: The name with relish, the rule plainly.
- id: relic_great_gong
  category: content
  text:
    zh: 大铜锣。
    en: Great gong.
  direction: The name with relish, the rule plainly.
- id: about_great_gong
  category: content
  text:
    zh: 每第三次挥击，标记并击晕对手。
    en: Every third strike marks and stuns.
  direction: The name with relish, the rule plainly.
- id: relic_storm_bell
  category: content
  text:
    zh: 风暴之钟。
    en: Storm bell.
  direction: The name with relish, the rule plainly.
- id: about_storm_bell
  category: content
  text:
    zh: 声波标记得更远。被标记的怪物，开战就受伤并被击晕。
    en: Your pulse marks farther, and marked monsters start wounded and stunned.
  direction: The name with relish, the rule plainly.
  say:
    zh: 声波biao1ji4de5更远。被标记的怪物，开战就受伤并被击晕。
- id: relic_answer_blade
  category: content
  text:
    zh: 回应之剑。
    en: Answering blade.
  direction: The name with relish, the rule plainly.
- id: about_answer_blade
  category: content
  text:
    zh: 每次格挡都会反击。
    en: Every parry strikes back.
  direction: The name with relish, the rule plainly.
- id: relic_iron_bracer
  category: content
  text:
    zh: 铁护腕。
    en: Iron bracer.
  direction: The name with relish, the rule plainly.
- id: about_iron_bracer
  category: content
  text:
    zh: 每两次格挡，得到护盾。
    en: Every second parry gives you a shield.
  direction: The name with relish, the rule plainly.
- id: relic_whetstone
  category: content
  text:
    zh: 磨刀石。
    en: Sharpening stone.
  direction: The name with relish, the rule plainly.
- id: about_whetstone
  category: content
  text:
    zh: 反击之后，下一击更重。
    en: After you strike back, your next strike is heavier.
  direction: The name with relish, the rule plainly.
- id: relic_red_thread
  category: content
  text:
    zh: 红色丝线。
    en: Red thread.
  direction: The name with relish, the rule plainly.
- id: about_red_thread
  category: content
  text:
    zh: 用反击打倒怪物，恢复生命。
    en: A kill by striking back heals you.
  direction: The name with relish, the rule plainly.
- id: relic_shield_spike
  category: content
  text:
    zh: 盾上尖刺。
    en: Shield spike.
  direction: The name with relish, the rule plainly.
- id: about_shield_spike
  category: content
  text:
    zh: 护盾挡下伤害时，反击。
    en: When your shield takes a blow, you strike back.
  direction: The name with relish, the rule plainly.
- id: relic_light_boots
  category: content
  text:
    zh: 轻快长靴。
    en: Light boots.
  direction: The name with relish, the rule plainly.
  say:
    zh: 轻快chang2xue1。
- id: about_light_boots
  category: content
  text:
    zh: 躲过冲撞或诱饵时，反击。
    en: When you avoid a charge or a lure, you strike back.
  direction: The name with relish, the rule plainly.
- id: relic_hammer_guard
  category: content
  text:
    zh: 重锤护手。
    en: Hammer guard.
  direction: The name with relish, the rule plainly.
- id: about_hammer_guard
  category: content
  text:
    zh: 每三次格挡，击晕对手。
    en: Every third parry stuns your foe.
  direction: The name with relish, the rule plainly.
- id: relic_duelist_ring
  category: content
  text:
    zh: 决斗戒指。
    en: Fighter's ring.
  direction: The name with relish, the rule plainly.
- id: about_duelist_ring
  category: content
  text:
    zh: 格挡被标记的怪物，反击。
    en: Parrying a marked monster strikes back.
  direction: The name with relish, the rule plainly.
- id: relic_mirror_shield
  category: content
  text:
    zh: 明镜之盾。
    en: Mirror shield.
  direction: The name with relish, the rule plainly.
- id: about_mirror_shield
  category: content
  text:
    zh: 带着护盾格挡，猛烈反击。
    en: Parrying while shielded strikes back hard.
  direction: The name with relish, the rule plainly.
- id: relic_last_word
  category: content
  text:
    zh: 最后一击。
    en: Last word.
  direction: The name with relish, the rule plainly.
- id: about_last_word
  category: content
  text:
    zh: 生命不到一半时受伤，反击并得到护盾。
    en: When hurt at half health or less, you strike back and gain a shield.
  direction: The name with relish, the rule plainly.
- id: relic_blade_dance
  category: content
  text:
    zh: 刀锋之舞。
    en: Blade dance.
  direction: The name with relish, the rule plainly.
- id: about_blade_dance
  category: content
  text:
    zh: 每次格挡都猛烈反击，下一击更重。
    en: Every parry strikes back hard, and your next strike is heavier.
  direction: The name with relish, the rule plainly.
- id: relic_felt_soles
  category: content
  text:
    zh: 软底鞋。
    en: Soft shoes.
  direction: The name with relish, the rule plainly.
- id: about_felt_soles
  category: content
  text:
    zh: 不发声波走路，附近的怪物会睡着。
    en: Walk without a pulse, and nearby monsters fall asleep.
  direction: The name with relish, the rule plainly.
- id: relic_night_knife
  category: content
  text:
    zh: 夜行小刀。
    en: Night knife.
  direction: The name with relish, the rule plainly.
- id: about_night_knife
  category: content
  text:
    zh: 偷袭的第一击更重。
    en: The first strike of an ambush is heavier.
  direction: The name with relish, the rule plainly.
  say:
    zh: 偷袭的[tones]第一击[/tones]更重。
- id: relic_held_breath
  category: content
  text:
    zh: 屏住呼吸。
    en: Held breath.
  direction: The name with relish, the rule plainly.
- id: about_held_breath
  category: content
  text:
    zh: 不发声波走路，积攒护盾和力量。
    en: Walk without a pulse to build up shield and strength.
  direction: The name with relish, the rule plainly.
- id: relic_lullaby
  category: content
  text:
    zh: 摇篮曲。
    en: Lullaby.
  direction: The name with relish, the rule plainly.
- id: about_lullaby
  category: content
  text:
    zh: 打倒怪物，远近的怪物都会睡着。
    en: A kill puts monsters near and far to sleep.
  direction: The name with relish, the rule plainly.
- id: relic_moss_cloak
  category: content
  text:
    zh: 青苔披风。
    en: Moss cloak.
  direction: The name with relish, the rule plainly.
- id: about_moss_cloak
  category: content
  text:
    zh: 偷袭时得到护盾。
    en: An ambush gives you a shield.
  direction: The name with relish, the rule plainly.
- id: relic_sandbag
  category: content
  text:
    zh: 沉重沙袋。
    en: Sand bag.
  direction: The name with relish, the rule plainly.
- id: about_sandbag
  category: content
  text:
    zh: 偷袭会击晕对手。
    en: An ambush stuns your foe.
  direction: The name with relish, the rule plainly.
- id: relic_still_water
  category: content
  text:
    zh: 平静之水。
    en: Still water.
  direction: The name with relish, the rule plainly.
- id: about_still_water
  category: content
  text:
    zh: 让怪物睡着时，恢复生命。
    en: Putting monsters to sleep heals you.
  direction: The name with relish, the rule plainly.
- id: relic_dream_thief
  category: content
  text:
    zh: 偷梦的人。
    en: Dream thief.
  direction: The name with relish, the rule plainly.
- id: about_dream_thief
  category: content
  text:
    zh: 打倒被偷袭的怪物，得到生命和金币。
    en: Killing an ambushed monster gives health and gold.
  direction: The name with relish, the rule plainly.
- id: relic_shadow_step
  category: content
  text:
    zh: 影子步法。
    en: Shadow step.
  direction: The name with relish, the rule plainly.
- id: about_shadow_step
  category: content
  text:
    zh: 击晕对手时，得到护盾，下一击更重。
    en: A stun gives you a shield and a heavier next strike.
  direction: The name with relish, the rule plainly.
  say:
    zh: 击晕对手时，得到护盾，[tones]下一击[/tones]更重。
- id: relic_black_veil
  category: content
  text:
    zh: 黑色面纱。
    en: Black veil.
  direction: The name with relish, the rule plainly.
- id: about_black_veil
  category: content
  text:
    zh: 怪物听不见你的声波，附近的还会睡着。
    en: Monsters cannot hear your pulse, and nearby ones fall asleep.
  direction: The name with relish, the rule plainly.
- id: relic_deep_night
  category: content
  text:
    zh: 漫漫长夜。
    en: Deep night.
  direction: The name with relish, the rule plainly.
- id: about_deep_night
  category: content
  text:
    zh: 安静的每一步都让怪物睡着。偷袭更重，还会击晕。
    en: Every quiet step puts monsters to sleep. An ambush is heavier, and stuns.
  direction: The name with relish, the rule plainly.

# Covenants: the name, then the gain and the price
- id: covenant_few_echoes
  category: content
  text:
    zh: 寡言契约。
    en: Covenant of few echoes.
  direction: Solemn. Stress the price.
- id: about_few_echoes
  category: content
  text:
    zh: 伤害加倍，但每层只有十次声波。
    en: Double damage, but only ten pulses a floor.
  direction: Solemn. Stress the price.
- id: covenant_glass
  category: content
  text:
    zh: 玻璃契约。
    en: Covenant of glass.
  direction: Solemn. Stress the price.
- id: about_glass
  category: content
  text:
    zh: 格挡不再受伤，但生命减半。
    en: A parry blocks everything, but your health is halved.
  direction: Solemn. Stress the price.
- id: covenant_no_retreat
  category: content
  text:
    zh: 死战契约。
    en: Covenant of no retreat.
  direction: Solemn. Stress the price.
- id: about_no_retreat
  category: content
  text:
    zh: 生命更多，但不能逃跑，打完所有怪物才能下楼。
    en: More health, but no running, and no stairs until the floor is clear.
  direction: Solemn. Stress the price.
- id: covenant_thirst
  category: content
  text:
    zh: 饥渴契约。
    en: Covenant of thirst.
  direction: Solemn. Stress the price.
- id: about_thirst
  category: content
  text:
    zh: 打倒怪物就恢复生命，但不能喝药水。
    en: Every kill heals you, but you cannot drink potions.
  direction: Solemn. Stress the price.
- id: covenant_hunted
  category: content
  text:
    zh: 猎物契约。
    en: Covenant of the hunted.
  direction: Solemn. Stress the price.
- id: about_hunted
  category: content
  text:
    zh: 每战都有护盾，但怪物不再睡觉，都来追你。
    en: A shield for every fight, but monsters never sleep, and they hunt you.
  direction: Solemn. Stress the price.
- id: covenant_poverty
  category: content
  text:
    zh: 清贫契约。
    en: Covenant of poverty.
  direction: Solemn. Stress the price.
- id: about_poverty
  category: content
  text:
    zh: 伤害更高，但再也得不到金币。
    en: More damage, but no more gold.
  direction: Solemn. Stress the price.
- id: covenant_haste
  category: content
  text:
    zh: 急速契约。
    en: Covenant of haste.
  direction: Solemn. Stress the price.
- id: about_haste
  category: content
  text:
    zh: 伤害更高，但格挡时间减半。
    en: More damage, but half the time to parry.
  direction: Solemn. Stress the price.
- id: covenant_bare_hands
  category: content
  text:
    zh: 空手契约。
    en: Covenant of bare hands.
  direction: Solemn. Stress the price.
- id: about_bare_hands
  category: content
  text:
    zh: 每次格挡都猛烈反击，但捡到的装备无效。
    en: Every parry strikes back hard, but gear you find does nothing.
  direction: Solemn. Stress the price.

# Cave events: the name, then how things stand
- id: event_coming
  category: content
  text:
    zh: 即将到来，
    en: Coming soon,
  direction: A warning, then the rule plainly.
- id: event_steps
  category: content
  text:
    zh: 剩余步数，
    en: Steps left,
  direction: A warning, then the rule plainly.
- id: event_over
  category: content
  text:
    zh: 洞窟恢复了平静。
    en: The cave is calm again.
  direction: A warning, then the rule plainly.
- id: event_met
  category: content
  text:
    zh: 你做到了。
    en: It is done.
  direction: A warning, then the rule plainly.
- id: event_repaid
  category: content
  text:
    zh: 洞窟讨回了血债。
    en: The cave collects its debt.
  direction: A warning, then the rule plainly.
- id: event_cave_in
  category: content
  text:
    zh: 洞顶塌方。
    en: A cave in.
  direction: A warning, then the rule plainly.
- id: about_cave_in
  category: content
  text:
    zh: 落石改变了地形，楼梯仍然走得到。
    en: Rocks have changed the cave. The stairs can still be reached.
  direction: A warning, then the rule plainly.
  say:
    zh: 落石改变了地形，楼梯仍然zou3de5dao4。
- id: event_flood
  category: content
  text:
    zh: 地下洪水。
    en: A flood.
  direction: A warning, then the rule plainly.
- id: about_flood
  category: content
  text:
    zh: 水漫上来了。在水里走，怪物会听见。
    en: The water is up. Monsters hear you when you wade.
  direction: A warning, then the rule plainly.
- id: event_wind
  category: content
  text:
    zh: 穿洞大风。
    en: A wind.
  direction: A warning, then the rule plainly.
- id: about_wind
  category: content
  text:
    zh: 风把声波带得很远，会标记怪物，也会吵醒它们。
    en: The wind carries your pulse far. It marks monsters, and wakes them.
  direction: A warning, then the rule plainly.
  say:
    zh: 风把声波dai4de5很远，会标记怪物，也会吵醒它们。
- id: event_bounty
  category: content
  text:
    zh: 怪物悬赏。
    en: A bounty.
  direction: A warning, then the rule plainly.
- id: about_bounty
  category: content
  text:
    zh: 及时打倒一只怪物，就有奖赏。
    en: Kill a monster in time, for a reward.
  direction: A warning, then the rule plainly.
- id: event_greed
  category: content
  text:
    zh: 贪婪试炼。
    en: A trial of greed.
  direction: A warning, then the rule plainly.
- id: about_greed
  category: content
  text:
    zh: 附近落下金币。每捡一堆，都要流血。
    en: Gold has fallen nearby. Each pile costs you blood.
  direction: A warning, then the rule plainly.
  say:
    zh: 附近luo4xia4金币。每捡[tones]一堆[/tones]，都要流血。
- id: event_debt
  category: content
  text:
    zh: 一笔血债。
    en: A debt.
  direction: A warning, then the rule plainly.
  say:
    zh: "[speed 0.9][tones]一笔[/tones]血债。"
- id: about_debt
  category: content
  text:
    zh: 洞窟借给你生命。及时打倒一只怪物，否则加息讨回。
    en: The cave lends you health. Kill a monster in time, or repay it with interest.
  direction: A warning, then the rule plainly.
- id: event_trade
  category: content
  text:
    zh: 一场交易。
    en: A trade.
  direction: A warning, then the rule plainly.
  say:
    zh: "[tones]yi4chang3[/tones]交易。"
- id: about_trade
  category: content
  text:
    zh: 后退一步就成交：用生命换一件遗物。
    en: "Step backward to accept: some health, for a relic."
  direction: A warning, then the rule plainly.
- id: event_hunt
  category: content
  text:
    zh: 群兽出猎。
    en: A hunt.
  direction: A warning, then the rule plainly.
- id: about_hunt
  category: content
  text:
    zh: 怪物都来追你的声波，打倒它们有更多金币。
    en: The monsters hunt your pulse, and each kill pays more.
  direction: A warning, then the rule plainly.
- id: event_slumber
  category: content
  text:
    zh: 洞窟沉睡。
    en: A slumber.
  direction: A warning, then the rule plainly.
- id: about_slumber
  category: content
  text:
    zh: 怪物都睡了。一次声波就会全部吵醒。
    en: The monsters sleep. One pulse wakes them all.
  direction: A warning, then the rule plainly.
- id: event_spring
  category: content
  text:
    zh: 治愈泉水。
    en: A healing spring.
  direction: A warning, then the rule plainly.
- id: about_spring
  category: content
  text:
    zh: 不发声波走路，生命会恢复。
    en: Walk without a pulse, and you heal.
  direction: A warning, then the rule plainly.

# Learn the sounds of the Deep. The sound follows its name
- id: learn_hunter
  category: content
  text:
    zh: 追猎者的脚步。
    en: A hunter's steps.
  direction: A label in a museum.
- id: learn_sleeper
  category: content
  text:
    zh: 怪物在睡，被吵醒，被偷袭。
    en: A monster asleep, woken, and ambushed.
  direction: A label in a museum.
- id: learn_dodge
  category: content
  text:
    zh: 躲开了攻击。
    en: Avoiding a blow.
  direction: A label in a museum.
- id: learn_mark
  category: content
  text:
    zh: 标记。
    en: A mark.
  direction: A label in a museum.
- id: learn_shock
  category: content
  text:
    zh: 声音造成的伤害。
    en: Damage by sound.
  direction: A label in a museum.
- id: learn_riposte
  category: content
  text:
    zh: 反击。
    en: Striking back.
  direction: A label in a museum.
- id: learn_stun
  category: content
  text:
    zh: 击晕：它少打一次。
    en: A stun. It loses a turn.
  direction: A label in a museum.
- id: learn_ward
  category: content
  text:
    zh: 护盾：替你承受伤害。
    en: A shield. It takes damage for you.
  direction: A label in a museum.
- id: learn_edge
  category: content
  text:
    zh: 下一击更重。
    en: Your next strike is heavier.
  direction: A label in a museum.
- id: learn_heal
  category: content
  text:
    zh: 恢复生命。
    en: Healing.
  direction: A label in a museum.
- id: learn_lull
  category: content
  text:
    zh: 怪物睡着了。
    en: Monsters falling asleep.
  direction: A label in a museum.
- id: learn_event
  category: content
  text:
    zh: 事件的预告和结束。
    en: An event's warning, and its end.
  direction: A label in a museum.

# What only a pulse finds
- id: deep_secrets
  category: content
  text:
    zh: 但是只有声波，才能找到暗室和陷坑。
    en: But only a pulse finds hidden rooms and pits.
  direction: Lower and graver than the first cave.
- id: hear_loose
  category: content
  text:
    zh: 脚下的土松了。旁边藏着陷坑，声波能把它震开。
    en: Loose ground. A pit is hidden beside you, and a pulse will open it.
  direction: Lower and graver than the first cave.
- id: hear_pit
  category: content
  text:
    zh: 呜呜响的是陷坑。绕开它走。
    en: That moan is a pit. Go around it.
  direction: Lower and graver than the first cave.
- id: deep_fell
  category: content
  text:
    zh: 你掉进了陷坑，又爬回原地。
    en: You fall into a pit, and climb back out.
  direction: Lower and graver than the first cave.
- id: hear_hollow
  category: content
  text:
    zh: 咚咚响的是空心的墙。跟着声音走，把它撞开。
    en: That knocking is a hollow wall. Follow it, and walk right through.
  direction: Lower and graver than the first cave.
- id: deep_broke
  category: content
  text:
    zh: 墙塌了，后面有一间暗室。
    en: The wall gives way to a hidden room.
  direction: Lower and graver than the first cave.
- id: hear_hush
  category: content
  text:
    zh: 有东西跟上了你，它没有脚步声。只有声波能找到它。
    en: Something follows you, without footsteps. Only a pulse finds it.
  direction: Lower and graver than the first cave.
- id: hear_stalker
  category: content
  text:
    zh: 嘶嘶响的是潜行者。现在你能听见它了。
    en: That hiss is a stalker. Now you can hear it come.
  direction: Lower and graver than the first cave.
- id: deep_pounced
  category: content
  text:
    zh: 你被偷袭了。
    en: It takes you by surprise.
  direction: Lower and graver than the first cave.
- id: btl_start_stalker
  category: content
  text:
    zh: 一只潜行者。
    en: A stalker.
  direction: Lower and graver than the first cave.
- id: hear_roof
  category: content
  text:
    zh: 洞顶在响。先走几步再发声波，不然石头会掉下来。
    en: The roof creaks. Walk a little before your next pulse, or rocks will fall.
  direction: Lower and graver than the first cave.
- id: deep_rockfall
  category: content
  text:
    zh: 石头砸中了你。
    en: Rocks fall on you.
  direction: Lower and graver than the first cave.
- id: say_pit
  category: content
  text:
    zh: 是陷坑。
    en: a pit.
  direction: Lower and graver than the first cave.
  say:
    zh: "[tones]两步之外，[cut]是陷坑。"
    en: "[speed 0.9]Two steps away, [cut]a pit."
- id: say_found_pit
  category: content
  text:
    zh: 陷坑，
    en: A pit,
  direction: Lower and graver than the first cave.
  say:
    zh: "[tones]声波找到了。[cut]陷坑，"
    en: "[speed 0.9]The echo finds it. [cut]A pit,"
- id: say_found_hollow
  category: content
  text:
    zh: 空心的墙，
    en: A hollow wall,
  direction: Lower and graver than the first cave.
- id: say_found_stalker
  category: content
  text:
    zh: 潜行者，
    en: A stalker,
  direction: Lower and graver than the first cave.
- id: say_found_weak
  category: content
  text:
    zh: 它的弱点，
    en: Its weak side,
  direction: Lower and graver than the first cave.

# Sounding a foe, and the phases of keepers
- id: deep_sound
  category: content
  text:
    zh: 朝前滑，用一个回合，探出它的弱点。
    en: Swipe ahead to sound it. That costs a turn, and finds its weak side.
  direction: Lower and graver than the first cave.
  say:
    zh: 朝前滑，用[tones]一个[/tones]回合，探出它的弱点。
- id: ctl_sound
  category: content
  text:
    zh: 要用一个回合探出它的弱点，
    en: To spend a turn and find its weak side,
  direction: Lower and graver than the first cave.
- id: hear_weak
  category: content
  text:
    zh: 响的那一边是弱点。朝那边出手，伤害更大。
    en: Its weak side rings. Go that way, left or right, for a heavy strike.
  direction: Lower and graver than the first cave.
- id: deep_glanced
  category: feedback
  text:
    zh: 打错了方向。
    en: That was the wrong side.
  direction: Lower and graver than the first cave.
- id: phase_shell
  category: content
  text:
    zh: 它变硬了。只有弱点才打得动。
    en: It hardens. Aim for its weak side.
  direction: Lower and graver than the first cave.
  say:
    zh: 它变硬了。只有弱点才da3de5dong4。
- id: phase_hide
  category: content
  text:
    zh: 它开始无声地移动。它一消失，就找到它，再转身。
    en: It moves in silence now. When it slips away, find it, and turn.
  direction: Lower and graver than the first cave.
- id: deep_seek
  category: content
  text:
    zh: 朝前滑，找到它。
    en: Swipe ahead to find it.
  direction: Lower and graver than the first cave.
- id: ctl_seek
  category: content
  text:
    zh: 要找到它，
    en: To find it,
  direction: Lower and graver than the first cave.

# Refusing the altars, and what a relic lacks
- id: offer_decline
  category: content
  text:
    zh: 向后滑，三样都不要，换一点生命和金币。
    en: Swipe back to refuse all three, for a little health and gold.
  say:
    en: "[speed 0.95]Swipe back to refuse all three, for a little health and gold."
  direction: Lower and graver than the first cave.
- id: ctl_decline
  category: content
  text:
    zh: 三样都不要，换一点生命和金币，
    en: To refuse all three, for a little health and gold,
  direction: Lower and graver than the first cave.
- id: offer_declined
  category: content
  text:
    zh: 你什么也没拿，歇了口气。
    en: You take nothing, and catch your breath.
  direction: Lower and graver than the first cave.
- id: offer_needs_mark
  category: content
  text:
    zh: 它需要标记，你现在还没有。
    en: It needs a way to mark, which you lack.
  direction: Lower and graver than the first cave.
- id: offer_needs_early_mark
  category: content
  text:
    zh: 它需要在战斗之前标记，你现在还做不到。
    en: It needs a way to mark before a fight, which you lack.
  direction: Lower and graver than the first cave.
- id: offer_needs_riposte
  category: content
  text:
    zh: 它需要反击，你现在还没有。
    en: It needs a way to strike back, which you lack.
  direction: Lower and graver than the first cave.
- id: offer_needs_stun
  category: content
  text:
    zh: 它需要眩晕，你现在还没有。
    en: It needs a way to stun, which you lack.
  direction: Lower and graver than the first cave.
- id: offer_needs_ward
  category: content
  text:
    zh: 它需要护盾，你现在还没有。
    en: It needs a shield, which you lack.
  direction: Lower and graver than the first cave.
- id: offer_needs_sleep
  category: content
  text:
    zh: 它需要让怪物睡着，你现在还做不到。
    en: It needs a way to put monsters to sleep, which you lack.
  direction: Lower and graver than the first cave.
- id: hear_mark
  category: content
  text:
    zh: 标记会留在怪物身上，有些遗物要用到它。
    en: A mark stays on a monster, and some relics make use of it.
  direction: Lower and graver than the first cave.
- id: hear_mark_harder
  category: content
  text:
    zh: 打带标记的怪物，伤害更大。
    en: You hit a marked monster harder.
  direction: Lower and graver than the first cave.
- id: hear_ward
  category: content
  text:
    zh: 护盾替你承受伤害，用完为止。
    en: A shield takes damage in your place, until it is used up.
  direction: Lower and graver than the first cave.
- id: hear_edge
  category: content
  text:
    zh: 锋芒让你的下一击更重，打完就消失。
    en: An edge makes your next strike heavier, and is then spent.
  direction: Lower and graver than the first cave.
- id: event_follows
  category: content
  text:
    zh: 它跟着你下来了。
    en: It has followed you down.
  direction: Lower and graver than the first cave.

# Ways to start
- id: deep_next_run
  category: content
  text:
    zh: 再玩一局，就有新的解锁。
    en: Your next run will unlock something.
  direction: Lower and graver than the first cave.
- id: kit_title
  category: content
  text:
    zh: 开局方式，
    en: How to start,
  direction: Lower and graver than the first cave.
- id: kit_open
  category: content
  text:
    zh: 菜单里有了新的开局方式。
    en: A new way to start is in the menu.
  direction: Lower and graver than the first cave.
- id: kit_none
  category: content
  text:
    zh: 空手出发。
    en: With empty hands.
  direction: Lower and graver than the first cave.
- id: kit_ringer
  category: content
  text:
    zh: 敲钟人。
    en: The bell ringer.
  direction: Lower and graver than the first cave.
- id: about_ringer
  category: content
  text:
    zh: 声波会标记怪物，给你护盾，但是你的生命更少。
    en: Your pulse marks monsters and shields you, but you have less health.
  direction: Lower and graver than the first cave.
- id: kit_fencer
  category: content
  text:
    zh: 剑客。
    en: The fencer.
  direction: Lower and graver than the first cave.
- id: about_fencer
  category: content
  text:
    zh: 每次格挡都会反击，但是你的挥击更轻。
    en: Every parry strikes back, but your own strikes are light.
  direction: Lower and graver than the first cave.
- id: kit_prowler
  category: content
  text:
    zh: 夜行人。
    en: The prowler.
  direction: Lower and graver than the first cave.
- id: about_prowler
  category: content
  text:
    zh: 你悄悄地走，怪物就会睡着，但是你的声波很少。
    en: Your quiet steps put monsters to sleep, but you have few pulses.
  direction: Lower and graver than the first cave.
