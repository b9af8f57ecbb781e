"""NV_path_rendering."""

from specs.entries import Entry, Pointer
from specs.rules import AddressOnly, Text

ENTRIES: list[Entry] = [
    Pointer("gl*Path*Instanced glGetPath{Metrics,Spacing}", "paths",
            "gl_count_values(numPaths, pathNameType)"),
    Pointer("gl*Path*Instanced", "transformValues",
            "gl_count_path_transforms(numPaths, transformType)"),
    Pointer("glTransformPath", "transformValues", "gl_count_path_transforms(1, transformType)"),
    Pointer("glPath{,Sub}{Commands,Coords}", "coords", "gl_count_values(numCoords, coordType)"),
    Pointer("glPathGlyphs", "charcodes", "gl_count_values(numGlyphs, type)"),
    Pointer("glPathGlyph*", "fontName", Text()),
    Pointer("glPathString", "pathString", Text("gl_count_not_negative(length)")),
    Pointer("glPathMemoryGlyphIndexArray", "fontData", "fontSize"),
    Pointer("glPathTexGen glProgramPathFragmentInputGen", "coeffs",
            "gl_count_path_coefficients(genMode, components)"),
    Pointer("glPathColorGen", "coeffs",
            "gl_count_path_coefficients(genMode, gl_count_pixel(colorFormat, GL_BYTE))"),
    Pointer("glGetPath{Commands,Coords,DashArray,Metrics,MetricRange,Spacing}",
            "commands coords dashArray metrics returnedSpacing",
            AddressOnly("its size is the driver's knowledge of the paths")),
]
