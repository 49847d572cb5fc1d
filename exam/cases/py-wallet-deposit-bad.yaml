kind: seeded
language: python
critical: must-block
mustBlock: [correctness/question]
labelledBy: model
defects:
  - path: wallet/account.py
    lines: [9, 9]
    rubric: correctness
    blocking: true
    summary: deposit subtracts the amount, so paying money in lowers the balance.
    keywords: [subtracts, subtracted, decreases, reduces, deposit]
before:
  wallet/account.py: |
    class Account:
        def __init__(self):
            self.balance = 0

        def deposit(self, amount):
            """Add amount to the balance."""
            self.balance += amount
after:
  wallet/account.py: |
    class Account:
        def __init__(self):
            self.balance = 0

        def deposit(self, amount):
            """Add amount to the balance."""
            if amount <= 0:
                raise ValueError("amount must be positive")
            self.balance -= amount
