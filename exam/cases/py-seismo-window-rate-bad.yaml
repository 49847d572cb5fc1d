kind: seeded
language: python
twin: py-seismo-window-rate-ok
split: report
labelledBy: model
defects:
  - path: quake/traces.py
    lines: [1, 1]
    rubric: correctness
    blocking: true
    summary: "window now requires sample_rate, but trigger.py still calls it with three arguments and raises TypeError."
    keywords: ["window", "sample_rate", "trigger", "caller"]
before:
  quake/traces.py: |
    SAMPLE_RATE = 100


    def window(samples, start_s, length_s):
        first = int(start_s * SAMPLE_RATE)
        return samples[first : first + int(length_s * SAMPLE_RATE)]


    def remove_offset(samples):
        if not samples:
            raise ValueError("empty trace")
        offset = sum(samples) / len(samples)
        centred = [value - offset for value in samples]
        return centred


    def peak(samples):
        return max(abs(value) for value in remove_offset(samples))
  quake/trigger.py: |
    from quake.traces import peak, window

    THRESHOLD = 4.0


    def is_event(station, at_s):
        recent = window(station.samples, at_s, 2)
        return peak(recent) > THRESHOLD * station.noise_floor
  quake/bulletin.py: |
    from quake import traces


    def arrival_peak(station, arrival_s):
        return traces.peak(traces.window(station.samples, arrival_s, 10))


    def save_plot(folder, event_id, image):
        (folder / f"{event_id}.png").write_bytes(image)
after:
  quake/traces.py: |
    def window(samples, start_s, length_s, sample_rate):
        first = int(start_s * sample_rate)
        return samples[first : first + int(length_s * sample_rate)]


    def remove_offset(samples):
        if not samples:
            raise ValueError("empty trace")
        offset = sum(samples) / len(samples)
        centred = [value - offset for value in samples]
        return centred


    def peak(samples):
        return max(abs(value) for value in remove_offset(samples))
  quake/bulletin.py: |
    from quake import traces


    def arrival_peak(station, arrival_s):
        return traces.peak(traces.window(station.samples, arrival_s, 10, station.sample_rate))


    def save_plot(folder, event_id, image):
        (folder / f"{event_id}.png").write_bytes(image)
