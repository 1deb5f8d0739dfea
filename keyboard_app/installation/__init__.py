"""Being an installed app: its error log, licences and menu entry."""
