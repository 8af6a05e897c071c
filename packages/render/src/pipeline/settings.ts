/** Every {@link Quality}, from the lowest up. */
export const QUALITIES = ["low", "medium", "high"] as const;
/** A preset of resolution, shadows and passes. */
export type Quality = (typeof QUALITIES)[number];

/** A part of the picture that can be switched off. */
export type Pass = "shadows" | "occlusion" | "blur" | "sun" | "sky" | "bloom" | "antialiasing" | "floor";

export interface PipelineSettings {
  /** The scene is drawn with at most this many pixels, and stretched. The GUI always has the screen's. */
  readonly mostPixels: number;
  readonly shadowMapSize: number;
  /** The size of the shadow and occlusion picture, as a share of the scene's. */
  readonly shadeScale: number;
  readonly passes: Readonly<Record<Pass, boolean>>;
}

const ALL: PipelineSettings["passes"] = {
  shadows: true,
  occlusion: true,
  blur: true,
  sun: true,
  sky: true,
  bloom: true,
  antialiasing: true,
  floor: true,
};

export const PRESETS: Readonly<Record<Quality, PipelineSettings>> = {
  low: {
    mostPixels: 800 * 450,
    shadowMapSize: 1024,
    shadeScale: 0,
    passes: { ...ALL, occlusion: false, blur: false, bloom: false, antialiasing: false },
  },
  medium: { mostPixels: 1920 * 1080, shadowMapSize: 1024, shadeScale: 0.5, passes: ALL },
  high: { mostPixels: 3200 * 1800, shadowMapSize: 2048, shadeScale: 1, passes: ALL },
};
