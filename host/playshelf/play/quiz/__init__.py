"""A round of spoken questions: the activity, its questions, their scripts and what they are answered on."""
