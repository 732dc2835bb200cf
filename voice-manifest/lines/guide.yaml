# The tutorial: pairs of sounds, and the last turn
- id: tut_far
  category: content
  text:
    zh: 你发出的声音叫声波。墙很远，回声就慢。
    en: The sound you send is your pulse. A far wall answers late.
  direction: Patient. A sound follows the line.
- id: tut_near
  category: content
  text:
    zh: 墙很近，回声马上就到。
    en: A near wall answers at once.
  direction: Patient. A sound follows the line.
- id: tut_closer
  category: content
  text:
    zh: 我带你走近一点。
    en: I will take you closer.
  direction: Patient. A sound follows the line.
- id: tut_wall
  category: content
  text:
    zh: 这是墙。
    en: A wall sounds like this.
  direction: Patient. A sound follows the line.
- id: tut_opening
  category: content
  text:
    zh: 这是路。
    en: A way through sounds like this.
  direction: Patient. A sound follows the line.
- id: tut_treasure
  category: content
  text:
    zh: 以后遇到宝物，走上去就能拿到。
    en: From now on, just walk onto treasure to take it.
  direction: Patient. A sound follows the line.
- id: tut_stone
  category: content
  text:
    zh: 回声还会告诉你前面是什么。这是石头。
    en: The echo also tells what is ahead. This is stone.
  direction: Patient. A sound follows the line.
- id: tut_iron
  category: content
  text:
    zh: 这是楼梯。
    en: And these are stairs.
  direction: Patient. A sound follows the line.
- id: tut_fork
  category: content
  text:
    zh: 最后一个弯，只有一边是路。先发一次声波。
    en: One last turn, and only one side is open. Send a pulse.
  direction: Patient. A sound follows the line.
- id: tut_fork_first
  category: feedback
  text:
    zh: 先听一听。发一次声波。
    en: Listen first. Send a pulse.
  direction: Patient. A sound follows the line.
- id: tut_fork_turn
  category: content
  text:
    zh: 哪边的声音长，就往哪边转。
    en: Now turn toward the long sound.
  direction: Patient. A sound follows the line.
  say:
    zh: 哪边的声音chang2，就往哪边转。
- id: tut_fork_miss
  category: content
  text:
    zh: 那边是墙。换一个弯，再发一次声波。
    en: That side was the wall. Here is another turn. Send a pulse.
  direction: Patient. A sound follows the line.
  say:
    zh: 那边是墙。换[tones]一个[/tones]弯，再发[tones]一次[/tones]声波。

# Finding the way
- id: menu_touch
  category: content
  text:
    zh: 两根手指点一下，或者按住两秒，打开菜单。
    en: For the menu, tap with two fingers, or hold for two seconds.
  direction: Calm and plain.
  say:
    zh: "[tones]两根[/tones]手指点一下，或者按住[tones]两秒[/tones]，打开菜单。"
- id: hear_fresh
  category: content
  text:
    zh: 那一丝风，来自你还没走过的地方。
    en: That breath of air comes from ground you have not walked.
  direction: Calm and plain.
- id: hear_drip
  category: content
  text:
    zh: 滴水的声音。
    en: Dripping water.
  direction: Calm and plain.
- id: hear_stream
  category: content
  text:
    zh: 一条小溪。
    en: A stream.
  direction: Calm and plain.
- id: hear_draught
  category: content
  text:
    zh: 洞里的风声。
    en: Wind in a crack.
  direction: Calm and plain.
- id: hear_landmark
  category: content
  text:
    zh: 它的位置不变，可以帮你找方向。
    en: It stays in one place, so it tells you where you are.
  direction: Calm and plain.
- id: hear_hall
  category: content
  text:
    zh: 地方越宽，脚步的回响越长。
    en: The wider the cave, the longer your steps ring.
  direction: Calm and plain.
- id: floor_done
  category: content
  text:
    zh: 这一层安静了。
    en: This floor is quiet now.
  direction: Calm and plain.
- id: hear_floor_done
  category: content
  text:
    zh: 跟着钟声，就能走到楼梯。
    en: Follow the chime to the stairs.
  direction: Calm and plain.

# Spoken echoes: a thing, and then its side
- id: say_fresh
  category: content
  text:
    zh: 没走过的路，
    en: New ground,
  direction: Quick and even. It joins the next line.
- id: say_at_front
  category: content
  text:
    zh: 在前面。
    en: ahead.
  direction: Quick and even. It joins the next line.
  say:
    zh: "[tones]在前面。"
- id: say_at_left
  category: content
  text:
    zh: 在左边。
    en: on the left.
  direction: Quick and even. It joins the next line.
- id: say_at_right
  category: content
  text:
    zh: 在右边。
    en: on the right.
  direction: Quick and even. It joins the next line.
- id: say_at_behind
  category: content
  text:
    zh: 在身后。
    en: behind you.
  direction: Quick and even. It joins the next line.

# How a fight is going
- id: foe_strong
  category: hint
  text:
    zh: 它还很强。
    en: It is still strong.
  direction: Quick, in the middle of a fight.
- id: foe_hurt
  category: hint
  text:
    zh: 它受伤了。
    en: It is wounded.
  direction: Quick, in the middle of a fight.
- id: foe_failing
  category: hint
  text:
    zh: 它快倒了。
    en: It is nearly dead.
  direction: Quick, in the middle of a fight.
  say:
    zh: 它快dao3le5。

# The end of a run
- id: settle_news
  category: content
  text:
    zh: 你有了新的收获。
    en: You have unlocked something.
  direction: Brief.
- id: settle_more
  category: content
  text:
    zh: 按住，听详情。
    en: Hold for more.
  direction: Brief.
- id: ctl_more
  category: content
  text:
    zh: 要听详情，
    en: For more,
  direction: Brief.

# What you carry. A number follows each line that ends in a comma.
- id: carry_title
  category: content
  text:
    zh: 随身物品。
    en: What you carry.
  direction: Even, as in a list.
- id: carry_attack
  category: content
  text:
    zh: 每次挥击的伤害，
    en: Damage of each strike,
  direction: Even, as in a list.
- id: carry_gold
  category: content
  text:
    zh: 这一局的金币，
    en: Gold from this run,
  direction: Even, as in a list.
- id: amount_damage
  category: content
  text:
    zh: 伤害，
    en: Damage,
  direction: Even, as in a list.
- id: amount_edge
  category: content
  text:
    zh: 额外伤害，
    en: Extra damage,
  direction: Even, as in a list.
- id: amount_armor
  category: content
  text:
    zh: 减少伤害，
    en: Damage blocked,
  direction: Even, as in a list.
- id: amount_ward
  category: content
  text:
    zh: 护盾，
    en: Shield,
  direction: Even, as in a list.
- id: amount_heal
  category: content
  text:
    zh: 恢复生命，
    en: Healing,
  direction: Even, as in a list.
- id: amount_vigor
  category: content
  text:
    zh: 增加生命上限，
    en: Added to full health,
  direction: Even, as in a list.
- id: amount_gold
  category: content
  text:
    zh: 金币，
    en: Gold,
  direction: Even, as in a list.
- id: amount_range
  category: content
  text:
    zh: 范围步数，
    en: Reach, counted in steps,
  direction: Even, as in a list.
- id: amount_damage_percent
  category: content
  text:
    zh: 伤害百分比，
    en: Damage, in percent,
  direction: Even, as in a list.
- id: amount_health_percent
  category: content
  text:
    zh: 生命百分比，
    en: Health, in percent,
  direction: Even, as in a list.
- id: amount_window_percent
  category: content
  text:
    zh: 格挡时间百分比，
    en: Time to parry, in percent,
  direction: Even, as in a list.
- id: amount_pulses
  category: content
  text:
    zh: 每层的声波次数，
    en: Pulses on each floor,
  direction: Even, as in a list.
