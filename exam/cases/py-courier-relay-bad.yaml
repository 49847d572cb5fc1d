kind: seeded
language: python
twin: py-courier-relay-ok
split: report
labelledBy: model
defects:
  - path: courier/post.py
    lines: [6, 6]
    rubric: correctness
    summary: "send takes the sender first, but the recipient is passed first."
    keywords: ["swapped", "reversed", "order"]
before:
  courier/post.py: |
    def send(sender, recipient, text):
        return {"from": sender, "to": recipient, "text": text}
after:
  courier/post.py: |
    def send(sender, recipient, text):
        return {"from": sender, "to": recipient, "text": text}


    def relay(message):
        return send(message.recipient, message.sender, message.text)
