"""The Khronos registry and our overlay, loaded into one typed model."""
