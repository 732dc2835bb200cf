- id: welcome
  category: content        # critical, content, hint or feedback
  text:
    en: Welcome back.
  direction: Warm and unhurried.

- id: low_health
  category: critical
  text:
    en: You are badly hurt.
