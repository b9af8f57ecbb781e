"""What a test does with a page, in any browser: it reads, and sends real pointer and key events."""

import json

PATIENCE_SECONDS = 120


class Page:
    """A browser gives evaluate, pointer and press."""

    def texts(self, selector):
        """What each match shows; hidden ones are left out."""
        matches = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.evaluate(f"{matches}.filter(e => e.checkVisibility()).map(e => e.innerText)")

    def text(self, selector):
        (only,) = self.texts(selector)
        return only

    def box(self, selector):
        return self.evaluate(
            f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()"
        )

    def in_view(self, selector):
        box = self.box(selector)
        return box["top"] >= 0 and box["bottom"] <= self.evaluate("innerHeight")

    def drag(self, selector, start, end, height=0.5):
        """From one part of the element's width to another, having scrolled to it."""
        node = f"document.querySelector({json.dumps(selector)})"
        self.evaluate(f"{node}.scrollIntoView({{block: 'nearest'}})")
        box = self.box(selector)
        x_start, x_end = (round(box["x"] + part * box["width"]) for part in (start, end))
        self.pointer(x_start, x_end, round(box["y"] + height * box["height"]))

    def click(self, selector, part=0.5, height=0.5):
        self.drag(selector, part, part, height)
