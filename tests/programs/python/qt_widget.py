"""Thirty frames of a Qt widget, whose GL lives in a plug-in."""

from PyQt5.QtGui import QColor, QPainter
from PyQt5.QtWidgets import QApplication, QOpenGLWidget


class Widget(QOpenGLWidget):
    frames = 0

    def paintGL(self):
        painter = QPainter(self)
        painter.fillRect(0, 0, self.frames, 20, QColor("red"))
        painter.end()
        self.frames += 1
        if self.frames == 30:
            QApplication.quit()


application = QApplication([])
widget = Widget()
widget.frameSwapped.connect(widget.update)
widget.resize(64, 64)
widget.show()
application.exec()
