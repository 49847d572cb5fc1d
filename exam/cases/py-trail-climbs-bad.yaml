kind: seeded
language: python
twin: py-trail-climbs-ok
split: report
labelledBy: model
defects:
  - path: trail/profile.py
    lines: [7, 7]
    rubric: correctness
    summary: "The loop visits the last index and reads the one after it, which raises IndexError."
    keywords: ["bounds", "past", "IndexError"]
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
        for i in range(len(heights)):
            steps.append(heights[i + 1] - heights[i])
        return steps
