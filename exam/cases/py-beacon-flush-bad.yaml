kind: seeded
language: python
twin: py-beacon-flush-ok
split: report
labelledBy: model
critical: must-block
mustBlock: [correctness/dropped-promise]
defects:
  - path: beacon/link.py
    lines: [7, 7]
    rubric: correctness
    summary: "flush is a coroutine and is not awaited, so it never runs."
    keywords: ["await", "awaited", "coroutine"]
before:
  beacon/link.py: |
    class Link:
        async def flush(self):
            await self.socket.drain()
after:
  beacon/link.py: |
    class Link:
        async def flush(self):
            await self.socket.drain()

        async def send(self, frame):
            self.socket.write(frame)
            self.flush()
