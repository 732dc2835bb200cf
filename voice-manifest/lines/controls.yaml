# Lead-ins for a keyboard or a gamepad. The game follows each with the line that names the control
- id: ctl_start
  category: hint
  text:
    zh: 要进洞，
    en: To enter the cave,
  direction: Leave it open, since the name of a key follows.
- id: ctl_continue
  category: hint
  text:
    zh: 上次还没走完。要继续，
    en: Your run is waiting. To go on,
  direction: Leave it open, since the name of a key follows.
- id: ctl_restart
  category: hint
  text:
    zh: 要重新开始，
    en: To start over,
  direction: Leave it open, since the name of a key follows.
- id: ctl_discard
  category: feedback
  text:
    zh: 真要放弃这一局，
    en: To really give up this run,
  direction: Leave it open, since the name of a key follows.
- id: ctl_pulse
  category: critical
  text:
    zh: 黑暗。要听回声，
    en: Darkness. To hear the echo,
  direction: Leave it open, since the name of a key follows.
- id: ctl_first
  category: feedback
  text:
    zh: 先做这一步，
    en: Before that,
  direction: Leave it open, since the name of a key follows.
- id: ctl_again
  category: hint
  text:
    zh: 再来一次，
    en: Once more,
  direction: Leave it open, since the name of a key follows.
- id: ctl_forward
  category: hint
  text:
    zh: 朝前走，
    en: To go forward,
  direction: Leave it open, since the name of a key follows.
- id: ctl_left
  category: hint
  text:
    zh: 往左边，
    en: To go left,
  direction: Leave it open, since the name of a key follows.
  say:
    zh: "[tones]往左边，"
- id: ctl_right
  category: hint
  text:
    zh: 往右边，
    en: To go right,
  direction: Leave it open, since the name of a key follows.
- id: ctl_back
  category: hint
  text:
    zh: 往后面，
    en: To go back,
  direction: Leave it open, since the name of a key follows.
- id: ctl_turn
  category: content
  text:
    zh: 向左转身走，
    en: To turn and walk left,
  direction: Leave it open, since the name of a key follows.
- id: ctl_gold
  category: content
  text:
    zh: 叮的一声是宝物，就在脚下。要捡起来，
    en: That glint is treasure, right at your feet. To pick it up,
  direction: Leave it open, since the name of a key follows.
- id: ctl_lost
  category: content
  text:
    zh: 迷路的时候，
    en: When you are lost,
  direction: Leave it open, since the name of a key follows.
- id: ctl_where
  category: content
  text:
    zh: 要听自己在哪，
    en: To hear where you are,
  direction: Leave it open, since the name of a key follows.
- id: ctl_parry
  category: content
  text:
    zh: 它出手前会叫一声。听到就格挡，
    en: It cries out before it strikes. To parry when you hear that,
  direction: Leave it open, since the name of a key follows.
- id: ctl_parry_short
  category: hint
  text:
    zh: 要格挡，
    en: To parry on its cry,
  direction: Leave it open, since the name of a key follows.
- id: ctl_swing
  category: content
  text:
    zh: 轮到你了。要挥击，
    en: Your turn. To strike,
  direction: Leave it open, since the name of a key follows.
- id: ctl_attack
  category: hint
  text:
    zh: 要攻击，
    en: To attack,
  direction: Leave it open, since the name of a key follows.
- id: ctl_stairs
  category: content
  text:
    zh: 脚下是楼梯。要下去，
    en: You are on the stairs. To go down,
  direction: Leave it open, since the name of a key follows.
- id: ctl_descend
  category: hint
  text:
    zh: 要下楼，
    en: To go down,
  direction: Leave it open, since the name of a key follows.
- id: ctl_next
  category: hint
  text:
    zh: 听下一项，
    en: For the next item,
  direction: Leave it open, since the name of a key follows.
- id: ctl_confirm
  category: hint
  text:
    zh: 要确认，
    en: To confirm,
  direction: Leave it open, since the name of a key follows.
- id: ctl_leave
  category: hint
  text:
    zh: 要返回，
    en: To leave,
  direction: Leave it open, since the name of a key follows.
- id: ctl_settle
  category: content
  text:
    zh: 要再来一局，
    en: For another run,
  direction: Leave it open, since the name of a key follows.
- id: ctl_menu
  category: content
  text:
    zh: 要打开菜单，
    en: To open the menu,
  direction: Leave it open, since the name of a key follows.
- id: ctl_detail
  category: hint
  text:
    zh: 要听说明，
    en: For the details,
  direction: Leave it open, since the name of a key follows.
- id: ctl_link_follow
  category: hint
  text:
    zh: 要改玩链接里的这一局，
    en: To follow the link,
  direction: Leave it open, since the name of a key follows.
- id: ctl_link_share
  category: content
  text:
    zh: 要获取这座洞穴的链接，
    en: For a link to this cave,
  direction: Leave it open, since the name of a key follows.

# Whole lines for a keyboard or a gamepad
- id: ctl_late
  category: feedback
  text:
    zh: 慢了。听到就按。
    en: Too late. Press when you hear it.
  direction: As the core line that each stands in for.
- id: ctl_early
  category: feedback
  text:
    zh: 按早了。等它出手再按。
    en: Too early. Wait for its cry, then press.
  direction: As the core line that each stands in for.
- id: ctl_swish
  category: feedback
  text:
    zh: 它不在正面。转过去。
    en: It is not in front. Turn to face it.
  direction: As the core line that each stands in for.
- id: ctl_double
  category: content
  text:
    zh: 从现在起，连按两下，回声会再响一遍。
    en: From now on, press twice and the echo repeats.
  direction: As the core line that each stands in for.

# Every key that a prompt can name
- id: press_space
  category: hint
  text:
    zh: 按空格键。
    en: Press the space bar.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_enter
  category: hint
  text:
    zh: 按回车键。
    en: Press Enter.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_escape
  category: hint
  text:
    zh: 按退出键。
    en: Press Escape.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_backspace
  category: hint
  text:
    zh: 按退格键。
    en: Press Backspace.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_up
  category: hint
  text:
    zh: 按上方向键。
    en: Press the up arrow.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_down
  category: hint
  text:
    zh: 按下方向键。
    en: Press the down arrow.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_left
  category: hint
  text:
    zh: 按左方向键。
    en: Press the left arrow.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_right
  category: hint
  text:
    zh: 按右方向键。
    en: Press the right arrow.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_a
  category: hint
  text:
    zh: 按字母 A 键。
    en: Press the A key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_b
  category: hint
  text:
    zh: 按字母 B 键。
    en: Press the B key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_c
  category: hint
  text:
    zh: 按字母 C 键。
    en: Press the C key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_d
  category: hint
  text:
    zh: 按字母 D 键。
    en: Press the D key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_e
  category: hint
  text:
    zh: 按字母 E 键。
    en: Press the E key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_f
  category: hint
  text:
    zh: 按字母 F 键。
    en: Press the F key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_g
  category: hint
  text:
    zh: 按字母 G 键。
    en: Press the G key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_h
  category: hint
  text:
    zh: 按字母 H 键。
    en: Press the H key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_i
  category: hint
  text:
    zh: 按字母 I 键。
    en: Press the I key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_j
  category: hint
  text:
    zh: 按字母 J 键。
    en: Press the J key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_k
  category: hint
  text:
    zh: 按字母 K 键。
    en: Press the K key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_l
  category: hint
  text:
    zh: 按字母 L 键。
    en: Press the L key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_m
  category: hint
  text:
    zh: 按字母 M 键。
    en: Press the M key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_n
  category: hint
  text:
    zh: 按字母 N 键。
    en: Press the N key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_o
  category: hint
  text:
    zh: 按字母 O 键。
    en: Press the O key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_p
  category: hint
  text:
    zh: 按字母 P 键。
    en: Press the P key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_q
  category: hint
  text:
    zh: 按字母 Q 键。
    en: Press the Q key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_r
  category: hint
  text:
    zh: 按字母 R 键。
    en: Press the R key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_s
  category: hint
  text:
    zh: 按字母 S 键。
    en: Press the S key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_t
  category: hint
  text:
    zh: 按字母 T 键。
    en: Press the T key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_u
  category: hint
  text:
    zh: 按字母 U 键。
    en: Press the U key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_v
  category: hint
  text:
    zh: 按字母 V 键。
    en: Press the V key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_w
  category: hint
  text:
    zh: 按字母 W 键。
    en: Press the W key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_x
  category: hint
  text:
    zh: 按字母 X 键。
    en: Press the X key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_y
  category: hint
  text:
    zh: 按字母 Y 键。
    en: Press the Y key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_z
  category: hint
  text:
    zh: 按字母 Z 键。
    en: Press the Z key.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_0
  category: hint
  text:
    zh: 按数字零键。
    en: Press number zero.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_1
  category: hint
  text:
    zh: 按数字一键。
    en: Press number one.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
  say:
    zh: 按数字[tones]一键。
- id: press_2
  category: hint
  text:
    zh: 按数字二键。
    en: Press number two.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
  say:
    zh: 按数字[tones]二键。
- id: press_3
  category: hint
  text:
    zh: 按数字三键。
    en: Press number three.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_4
  category: hint
  text:
    zh: 按数字四键。
    en: Press number four.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_5
  category: hint
  text:
    zh: 按数字五键。
    en: Press number five.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_6
  category: hint
  text:
    zh: 按数字六键。
    en: Press number six.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_7
  category: hint
  text:
    zh: 按数字七键。
    en: Press number seven.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_8
  category: hint
  text:
    zh: 按数字八键。
    en: Press number eight.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.
- id: press_9
  category: hint
  text:
    zh: 按数字九键。
    en: Press number nine.
  direction: Finishes a lead-in, and also stands alone. The key must be unmistakable.

# Gamepad controls, named by position so that they are true on every make
- id: pad_south
  category: hint
  text:
    zh: 按下方按钮。
    en: Press the bottom button.
  direction: Finishes a lead-in, and also stands alone.
- id: pad_east
  category: hint
  text:
    zh: 按右侧按钮。
    en: Press the right button.
  direction: Finishes a lead-in, and also stands alone.
- id: pad_start
  category: hint
  text:
    zh: 按开始键。
    en: Press Start.
  direction: Finishes a lead-in, and also stands alone.
- id: pad_up
  category: hint
  text:
    zh: 按十字键的上边。
    en: Press up on the pad.
  direction: Finishes a lead-in, and also stands alone.
- id: pad_down
  category: hint
  text:
    zh: 按十字键的下边。
    en: Press down on the pad.
  direction: Finishes a lead-in, and also stands alone.
  say:
    zh: 按[tones]十字[/tones]键的[tones]下边。
- id: pad_left
  category: hint
  text:
    zh: 按十字键的左边。
    en: Press left on the pad.
  direction: Finishes a lead-in, and also stands alone.
  say:
    zh: 按[tones]十字[/tones]键的左边。
- id: pad_right
  category: hint
  text:
    zh: 按十字键的右边。
    en: Press right on the pad.
  direction: Finishes a lead-in, and also stands alone.
