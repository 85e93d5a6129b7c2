//! One layout of the map, then text and SVG from it. Prints nothing, and knows no file.
