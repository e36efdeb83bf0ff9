"""An answer as a report, a table, JSON or a drawing."""
