/** Frames per second of the clips that are trained on. */
export const FRAMERATE = 30;
/** In seconds. Less than this holds too few samples with a future to learn from. */
export const SHORTEST_CLIP = 0.7;
