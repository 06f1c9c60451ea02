"""Worksheets as PDF files, and sending them to the system's printer."""
