"""Unattended regression runs of OpenCL drivers, through the shoat command."""
