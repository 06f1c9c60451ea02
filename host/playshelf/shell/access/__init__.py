"""What a grown-up can turn on for one child: switch scanning, large text, high contrast and a big pointer."""
