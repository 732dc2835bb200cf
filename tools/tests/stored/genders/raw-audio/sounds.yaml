schema: 1
banks:
  voice: { lufs: -18, true_peak: -1.5, sample_rate: 8000, codec: vorbis, limiter_db: 6 }
  sfx: { lufs: -18, true_peak: -1.5, sample_rate: 8000, codec: pcm }
  music: { lufs: -30, true_peak: -1.5, sample_rate: 8000, codec: vorbis }
