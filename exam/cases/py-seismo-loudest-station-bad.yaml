kind: seeded
language: python
twin: py-seismo-loudest-station-ok
split: report
labelledBy: model
defects:
  - path: quake/bulletin.py
    lines: [18, 18]
    rubric: correctness
    blocking: true
    summary: "The return is indented inside the loop, so only the first station is ever considered."
    keywords: ["return", "loop", "first", "indent"]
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
  quake/bulletin.py: |
    from quake import traces


    def arrival_peak(station, arrival_s):
        return traces.peak(traces.window(station.samples, arrival_s, 10))


    def save_plot(folder, event_id, image):
        (folder / f"{event_id}.png").write_bytes(image)


    def loudest_station(stations, arrival_s):
        loudest, highest = None, 0.0
        for station in stations:
            amplitude = arrival_peak(station, arrival_s)
            if amplitude > highest:
                loudest, highest = station, amplitude
            return loudest
