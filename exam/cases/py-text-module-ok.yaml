kind: clean
language: python
trap: moved-code
labelledBy: model
defects: []
before:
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
    from helpdesk.text import shorten
    from helpdesk.tickets import Ticket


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
  helpdesk/text.py: |
    def shorten(text: str, width: int) -> str:
        if len(text) <= width:
            return text
        return text[: width - 1].rstrip() + "…"
