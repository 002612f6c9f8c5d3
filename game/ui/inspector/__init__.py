"""The inspector that `--dev` opens. Nothing else imports it."""
