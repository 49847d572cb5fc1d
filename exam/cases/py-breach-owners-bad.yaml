kind: seeded
language: python
twin: py-breach-owners-ok
labelledBy: model
defects:
  - path: helpdesk/reports.py
    lines: [17, 17]
    rubric: correctness
    blocking: true
    summary: Ticket.assignee is optional, so ticket.assignee.name raises AttributeError for an unassigned breached ticket.
    keywords: [assignee, None]
before:
  helpdesk/tickets.py: |
    from dataclasses import dataclass, field
    from datetime import datetime, timedelta

    RESPONSE_TARGETS = {
        "urgent": timedelta(hours=1),
        "normal": timedelta(hours=8),
        "low": timedelta(days=3),
    }


    @dataclass
    class Agent:
        name: str
        email: str


    @dataclass
    class Ticket:
        number: int
        subject: str
        priority: str
        opened_at: datetime
        assignee: Agent | None = None
        tags: list[str] = field(default_factory=list)

        def due_at(self) -> datetime:
            return self.opened_at + RESPONSE_TARGETS[self.priority]
  helpdesk/reports.py: |
    from helpdesk.tickets import Ticket


    def shorten(text: str, width: int) -> str:
        if len(text) <= width:
            return text
        return text[: width - 1].rstrip() + "…"


    def breached(tickets: list[Ticket], now) -> list[Ticket]:
        return [ticket for ticket in tickets if ticket.due_at() < now]


    def queue_lines(tickets: list[Ticket]) -> list[str]:
        return [f"#{ticket.number} {shorten(ticket.subject, 60)}" for ticket in tickets]


    def tag_counts(tickets: list[Ticket]) -> dict[str, int]:
        counts = {}
        for ticket in tickets:
            for tag in ticket.tags:
                counts[tag] = sum(1 for other in tickets if tag in other.tags)
        return counts
after:
  helpdesk/reports.py: |
    from helpdesk.tickets import Ticket


    def shorten(text: str, width: int) -> str:
        if len(text) <= width:
            return text
        return text[: width - 1].rstrip() + "…"


    def breached(tickets: list[Ticket], now) -> list[Ticket]:
        return [ticket for ticket in tickets if ticket.due_at() < now]


    def breaches_by_owner(tickets: list[Ticket], now) -> dict[str, list[int]]:
        grouped = {}
        for ticket in breached(tickets, now):
            owner = ticket.assignee.name
            grouped.setdefault(owner, []).append(ticket.number)
        return grouped


    def queue_lines(tickets: list[Ticket]) -> list[str]:
        return [f"#{ticket.number} {shorten(ticket.subject, 60)}" for ticket in tickets]


    def tag_counts(tickets: list[Ticket]) -> dict[str, int]:
        counts = {}
        for ticket in tickets:
            for tag in ticket.tags:
                counts[tag] = sum(1 for other in tickets if tag in other.tags)
        return counts
