"""Check the readings and tones of Mandarin takes, for `cavern-tools voice tones`. It needs no model."""

import argparse
import itertools
import re

from protocol import Job, answer, needing, read_jobs

with needing('numpy "misaki[zh]"'):
    import numpy as np
    from take_audio import SAMPLE_RATE, read
    from tones_pitch import HOP, Track, track
    from tones_readings import DIRECTIONS_AND_NUMBERS, Syllable, syllables, tones
    from tones_shapes import Voice, contour, heard, shape
    from tones_spans import rhymes


def chosen(job: Job, line: list[Syllable]) -> list[int]:
    """Return the places of the syllables to report on."""
    run = "".join(one.character[0] for one in line)
    places = {
        place
        for word in filter(None, job["key_words"])
        for match in re.finditer(re.escape(word), run)
        for place in range(*match.span())
        # These count already, in their own sense.
        if run[place] not in DIRECTIONS_AND_NUMBERS
    }
    return [
        place
        for place, one in enumerate(line)
        if one.correction
        or tones(line, place)
        and (job["all"] or one.vital or place in places)
    ]


def judge(
    line: list[Syllable], places: list[int], take: Track, voice: Voice
) -> list[Job]:
    """Return what was expected of some syllables, and what was heard."""
    spans = rhymes(take, line) or [range(0)] * len(line)
    reports = []
    for place in places:
        one, span, expected = line[place], spans[place], tones(line, place)
        pitch = contour(take.pitch[span.start : span.stop], voice) if expected else None
        report = {
            "character": one.character,
            "reading": one.reading,
            "correction": one.correction,
            "expected": expected,
            "start": span.start * HOP / SAMPLE_RATE,
            "end": span.stop * HOP / SAMPLE_RATE,
            "heard": None,
            "hertz": [],
        }
        if pitch is not None:
            report["heard"] = heard(shape(pitch, voice), expected, one.before_pause)
            points = pitch[[0, len(pitch) // 2, -1]]
            report["hertz"] = np.round(2 ** (points / 12)).astype(int).tolist()
        reports.append(report)
    return reports


def check(job: Job, voice: Voice) -> list[Job]:
    """Return the reports on a take's syllables."""
    line = syllables(job["text"], job["say"], job["synthetic"])
    places = chosen(job, line)
    return judge(line, places, track(read(job)), voice) if places else []


def main() -> None:
    """Answer every job on standard input that is wanted."""
    argparse.ArgumentParser(description=__doc__).parse_args()

    def speaker(job: Job) -> str:
        return str(job["voice"])

    for _, group in itertools.groupby(sorted(read_jobs(), key=speaker), key=speaker):
        jobs = list(group)
        voice = Voice.of([track(read(job)).pitch for job in jobs if job["sample"]])
        for job in (job for job in jobs if job["wanted"]):
            try:
                answer(job, syllables=check(job, voice))
            except ValueError as error:
                answer(job, error=str(error))


if __name__ == "__main__":
    main()
