kind: clean
language: python
twin: py-trail-climbs-bad
split: report
labelledBy: model
before:
  trail/profile.py: |
    def highest(heights):
        return max(heights)
after:
  trail/profile.py: |
    def highest(heights):
        return max(heights)


    def climbs(heights):
        steps = []
        for i in range(len(heights) - 1):
            steps.append(heights[i + 1] - heights[i])
        return steps
