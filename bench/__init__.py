"""Measures glxtrace beside apitrace. Run it with bench/run."""
