"""What features are built from: actions, visits, jobs, live messages, events and the inbox."""
