kind: clean
language: python
twin: py-trip-miles-bad
labelledBy: model
defects: []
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
  fleet/trips.py: |
    from fleet import distance


    def trip_summary(trip):
        km = distance.total_km(trip.legs)
        return f"{trip.name}: {km:.0f} km"
