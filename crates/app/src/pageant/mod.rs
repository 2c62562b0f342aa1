//! Pictures outside play: the title, the town map, the scenes between wards and the festival.
