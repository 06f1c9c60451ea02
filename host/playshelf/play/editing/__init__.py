"""An edit from open to save, with a draft that outlives a power cut."""
