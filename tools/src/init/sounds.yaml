schema: 1
banks:
  # limiter_db is the most that a peak may be turned down so that a take reaches its loudness.
  voice: { lufs: -18, true_peak: -1.5, sample_rate: 24000, codec: vorbis, limiter_db: 6 }
  sfx:   { lufs: -18, true_peak: -1.5, sample_rate: 48000, codec: pcm }
  music: { lufs: -30, true_peak: -1.5, sample_rate: 48000, codec: vorbis }

sfx:                       # each has a file in sfx/
  - { id: click, trim_db: -4 }

music:                     # each has a file in music/
  - { id: theme, loop: true }
