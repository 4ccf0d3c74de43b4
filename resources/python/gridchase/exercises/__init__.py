"""The starter files. Each begins with its task."""
