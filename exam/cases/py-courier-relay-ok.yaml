kind: clean
language: python
twin: py-courier-relay-bad
split: report
labelledBy: model
before:
  courier/post.py: |
    def send(sender, recipient, text):
        return {"from": sender, "to": recipient, "text": text}
after:
  courier/post.py: |
    def send(sender, recipient, text):
        return {"from": sender, "to": recipient, "text": text}


    def relay(message):
        return send(message.sender, message.recipient, message.text)
