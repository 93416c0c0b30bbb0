"""Text messages, through Twilio or an Android phone."""
