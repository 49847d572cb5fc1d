kind: seeded
language: python
twin: py-trip-miles-ok
labelledBy: model
defects:
  - path: fleet/distance.py
    lines: [4, 5]
    rubric: correctness
    blocking: true
    summary: to_miles was removed, but trip_summary in fleet/trips.py still calls distance.to_miles, which raises AttributeError.
    keywords: [to_miles, trip_summary, trips.py, AttributeError, caller]
before:
  fleet/distance.py: |
    def total_km(legs):
        return sum(leg.km for leg in legs)


    def to_miles(km):
        return km / 1.609344


    def longest_km(legs):
        return max((leg.km for leg in legs), default=0)
  fleet/trips.py: |
    from fleet import distance


    def trip_summary(trip):
        km = distance.total_km(trip.legs)
        return f"{trip.name}: {km:.0f} km ({distance.to_miles(km):.0f} mi)"
after:
  fleet/distance.py: |
    def total_km(legs):
        return sum(leg.km for leg in legs)


    def longest_km(legs):
        return max((leg.km for leg in legs), default=0)
