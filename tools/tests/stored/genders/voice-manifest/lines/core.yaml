- id: hello
  category: content
  text:
    en: Hello.
- id: halt
  category: critical
  text:
    en: Halt.
