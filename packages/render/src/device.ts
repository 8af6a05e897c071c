/** In pixels, unless its use says otherwise. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** 8-bit RGBA, from the top row down. */
export interface Pixels extends Size {
  readonly data: Uint8Array;
}

/** Something on the GPU, which stays there until it is disposed of. */
export interface Resource {
  dispose(): void;
}

/** An image or a table on the GPU, with its size in texels. */
export interface Texture extends Resource, Size {}

/** Textures to draw into. It owns them. Colours are 8-bit RGBA and filtered; depth is not filtered. */
export interface Target extends Resource, Size {
  readonly colors: readonly Texture[];
  readonly depth: Texture | undefined;
}

/** Indexed triangles, with `width` floats per vertex in each attribute. */
export interface GeometryData {
  /** Attribute i is at location i. */
  readonly attributes: readonly { readonly values: Float32Array; readonly width: number }[];
  readonly indices: Uint32Array;
}

/** GLSL with no version line, valid as both 3.30 and 3.00 ES. */
export interface ShaderSource {
  readonly name: string;
  readonly vertex: string;
  readonly fragment: string;
}

/** One draw of triangles, with all the state that it needs. */
export interface DrawCall {
  readonly shader: Resource;
  /** A number draws that many vertices with no attributes. */
  readonly geometry: Resource | number;
  readonly instances?: number;
  /** Floats, vectors of 2 to 4, matrices of 16, and samplers. Those that the shader lacks are passed over. */
  readonly uniforms: Readonly<Record<string, number | ArrayLike<number> | Texture>>;
  /** Default: depth is ignored. "write" also tests. */
  readonly depth?: "test" | "write";
  /** With premultiplied alpha. */
  readonly blend?: boolean;
  readonly cullBackFaces?: boolean;
}

/** The little of OpenGL that the pipeline needs, and that both node-raylib and WebGL2 offer. */
export interface Device {
  /** Resources that were made and not yet disposed of. */
  readonly resourceCount: number;
  /** The longest side that a texture may have, if that is known. */
  readonly largestTexture?: number;
  /** Filtered, mipmapped and repeating. The image's top row is at v = 0. */
  createImage(pixels: Pixels): Texture;
  /** For `texelFetch`: RGBA in bytes or in floats, which `updateTable` fills. */
  createTable(size: Size, type: "bytes" | "floats"): Texture;
  /** Replaces whole rows, from the first on. */
  updateTable(table: Texture, rows: Uint8Array | Float32Array): void;
  createTarget(size: Size, colorCount: number, hasDepth: boolean): Target;
  createGeometry(data: GeometryData): Resource;
  /** Throws if it does not compile. */
  createShader(source: ShaderSource): Resource;
  /** Chooses where the next calls draw: a target, or the screen, of which the size must be given. */
  beginPass(target: Target | Size, options?: { clear?: boolean }): void;
  draw(call: DrawCall): void;
  /** What has been drawn to the screen and not yet presented. */
  readScreen(size: Size): Pixels;
}
