- id: hello
  key: HELLO
  speaker: guard
  text:
    en: Hello.
    de: Hallo.
- id: halt
  key: HALT
  speaker: guard
  text:
    en: Stop.
    de: Halt.
