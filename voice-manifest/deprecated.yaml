- id: tut_walk
  reason: Swipes walk now, and holding asks for help.
  replaced_by: tut_move
  phrases:
    zh: [按住屏幕不放]
- id: tut_replay
  reason: A double tap no longer sends a second pulse inside the cooldown.
  phrases:
    zh: [双击，再发一次脉冲]
- id: tut_parry
  reason: A single tap parries.
  replaced_by: tut_parry_tap
  phrases:
    zh: [双击格挡]
- id: tut_status
  reason: The up swipe walks forward, and holding gives the status.
  replaced_by: tut_help_hold
  phrases:
    zh: [上滑听状态]
- id: tut_menu
  reason: The down swipe steps back during a run.
  phrases:
    zh: [下滑打开菜单]
- id: tut_flee_hold
  reason: The down swipe flees, and holding asks for help.
  phrases:
    zh: [想逃跑，按住别松手]
