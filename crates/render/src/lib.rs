//! Frames, the Renderer boundary and a software rasteriser.
