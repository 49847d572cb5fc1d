kind: clean
language: python
twin: py-beacon-flush-bad
split: report
labelledBy: model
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
            await self.flush()
