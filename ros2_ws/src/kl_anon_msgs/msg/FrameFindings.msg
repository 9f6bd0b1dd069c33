# Findings, as each stage hands them to the next.

Ticket ticket
Findings findings
