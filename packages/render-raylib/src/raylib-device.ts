import type {
  Device,
  DrawCall,
  GeometryData,
  Pixels,
  Resource,
  ShaderSource,
  Size,
  Target,
  Texture,
} from "@ai4anim/render";
import { GRAY_BYTES, type Pointer, type Raylib, type RaylibShader, RGBA_BYTES, RGBA_FLOATS } from "./binding.js";
import type { NativeMemory } from "./native-memory.js";

const GL = {
  FLOAT: 0x1406,
  MAG_FILTER: 0x2800,
  MIN_FILTER: 0x2801,
  WRAP_S: 0x2802,
  WRAP_T: 0x2803,
  LINEAR: 0x2601,
  LINEAR_MIPMAP_LINEAR: 0x2703,
  CLAMP_TO_EDGE: 0x812f,
};
const [DEPTH_ATTACHMENT, AS_TEXTURE, PREMULTIPLIED_BLEND] = [100, 100, 5];
/** raylib's indices have 16 bits. */
const MOST_VERTICES = 65_536;

interface RlTexture extends Texture {
  readonly id: number;
}
interface RlTable extends RlTexture {
  readonly format: number;
  /** The contents in the addon's memory, and a copy to find changes by. */
  pointer: Pointer;
  readonly known: Uint32Array;
}
interface RlTarget extends Target {
  readonly framebuffer: number;
}
interface RlGeometry extends Resource {
  readonly vertexArray: number;
  readonly count: number;
  readonly isIndexed: boolean;
}
interface RlShader extends Resource {
  readonly shader: RaylibShader;
  /** Kept, because the addon leaks every string that it is given. */
  readonly locations: Map<string, number>;
}

export class RaylibDevice implements Device {
  resourceCount = 0;
  private readonly noAttributes: number;

  constructor(
    private readonly rl: Raylib,
    private readonly memory: NativeMemory,
  ) {
    this.noAttributes = rl.rlLoadVertexArray();
    // raylib remembers the mode of an earlier window, and would skip setting the same one.
    for (const mode of [0, PREMULTIPLIED_BLEND]) rl.rlSetBlendMode(mode);
  }

  createImage({ width, height, data }: Pixels): Texture {
    const { rl } = this;
    const id = this.memory.lend(data, (pointer) => rl.rlLoadTexture(pointer, width, height, RGBA_BYTES, 1));
    this.memory.lend(new Uint32Array(1), (levels) => rl.rlGenTextureMipmaps(id, width, height, RGBA_BYTES, levels));
    rl.rlTextureParameters(id, GL.MIN_FILTER, GL.LINEAR_MIPMAP_LINEAR);
    rl.rlTextureParameters(id, GL.MAG_FILTER, GL.LINEAR);
    return this.textureOf(id, { width, height });
  }

  createTable({ width, height }: Size, type: "bytes" | "floats"): RlTable {
    const { rl } = this;
    const format = type === "bytes" ? RGBA_BYTES : RGBA_FLOATS;
    const known = new Uint32Array(width * height * (type === "bytes" ? 1 : 4));
    const id = rl.rlLoadTexture(0, width, height, format, 1);
    const dispose = this.counted(() => {
      rl.rlUnloadTexture(id);
      rl.MemFree(table.pointer);
    });
    const table: RlTable = { id, width, height, format, known, pointer: rl.MemAlloc(known.byteLength), dispose };
    return table;
  }

  updateTable(texture: Texture, rows: Uint8Array | Float32Array): void {
    const table = texture as RlTable;
    table.pointer = this.memory.patch(table.pointer, table.known, rows);
    this.rl.rlUpdateTexture(table.id, 0, 0, table.width, rows.length / (4 * table.width), table.format, table.pointer);
  }

  createTarget({ width, height }: Size, colorCount: number, hasDepth: boolean): RlTarget {
    const { rl } = this;
    const framebuffer = rl.rlLoadFramebuffer(width, height);
    const attach = (attachment: number, id: number): RlTexture => {
      for (const side of [GL.WRAP_S, GL.WRAP_T]) rl.rlTextureParameters(id, side, GL.CLAMP_TO_EDGE);
      rl.rlFramebufferAttach(framebuffer, id, attachment, AS_TEXTURE, 0);
      return this.textureOf(id, { width, height });
    };
    const colors = Array.from({ length: colorCount }, (_, i) =>
      attach(i, rl.rlLoadTexture(0, width, height, RGBA_BYTES, 1)),
    );
    for (const { id } of colors)
      for (const filter of [GL.MIN_FILTER, GL.MAG_FILTER]) rl.rlTextureParameters(id, filter, GL.LINEAR);
    // OpenGL before 4.1 refuses a framebuffer with no colour, and raylib cannot turn its draw buffer off.
    const unused = colorCount === 0 ? attach(0, rl.rlLoadTexture(0, width, height, GRAY_BYTES, 1)) : undefined;
    const depth = hasDepth ? attach(DEPTH_ATTACHMENT, rl.rlLoadTextureDepth(width, height, false)) : undefined;
    rl.rlEnableFramebuffer(framebuffer);
    rl.rlActiveDrawBuffers(Math.max(1, colorCount));
    if (!rl.rlFramebufferComplete(framebuffer))
      throw new Error(`The GPU cannot draw a picture of ${width} by ${height}.`);
    const dispose = this.counted(() => {
      rl.rlUnloadFramebuffer(framebuffer);
      for (const texture of [...colors, unused, depth]) texture?.dispose();
    });
    return { width, height, colors, depth, framebuffer, dispose };
  }

  createGeometry({ attributes, indices }: GeometryData): RlGeometry {
    const { rl, memory } = this;
    const isIndexed = attributes[0].values.length / attributes[0].width <= MOST_VERTICES;
    const vertexArray = rl.rlLoadVertexArray();
    rl.rlEnableVertexArray(vertexArray);
    const buffers = attributes.map(({ values, width }, location) => {
      const data = isIndexed ? values : perCorner(values, width, indices);
      const buffer = memory.lend(data, (pointer) => rl.rlLoadVertexBuffer(pointer, data.byteLength, false));
      rl.rlSetVertexAttribute(location, width, GL.FLOAT, false, 0, 0);
      rl.rlEnableVertexAttribute(location);
      return buffer;
    });
    if (isIndexed)
      buffers.push(
        memory.lend(Uint16Array.from(indices), (pointer) =>
          rl.rlLoadVertexBufferElement(pointer, 2 * indices.length, false),
        ),
      );
    rl.rlDisableVertexArray();
    const dispose = this.counted(() => {
      rl.rlUnloadVertexArray(vertexArray);
      for (const buffer of buffers) rl.rlUnloadVertexBuffer(buffer);
    });
    return { vertexArray, count: indices.length, isIndexed, dispose };
  }

  createShader({ name, vertex, fragment }: ShaderSource): RlShader {
    const { rl } = this;
    const shader = rl.LoadShaderFromMemory(`#version 330\n${vertex}`, `#version 330\n${fragment}`);
    if ([0, rl.rlGetShaderIdDefault()].includes(shader.id)) throw new Error(`The ${name} shader does not compile.`);
    return { shader, locations: new Map(), dispose: this.counted(() => rl.UnloadShader(shader)) };
  }

  beginPass(target: Target | Size, { clear }: { clear?: boolean } = {}): void {
    const { rl } = this;
    rl.rlEnableFramebuffer((target as Partial<RlTarget>).framebuffer ?? 0);
    rl.rlViewport(0, 0, target.width, target.height);
    rl.rlEnableDepthMask();
    if (clear) rl.ClearBackground({ r: 0, g: 0, b: 0, a: 0 });
  }

  draw({ shader, geometry, instances = 1, uniforms, depth, blend, cullBackFaces }: DrawCall): void {
    const { rl } = this;
    rl[depth ? "rlEnableDepthTest" : "rlDisableDepthTest"]();
    rl[depth === "write" ? "rlEnableDepthMask" : "rlDisableDepthMask"]();
    rl[blend ? "rlEnableColorBlend" : "rlDisableColorBlend"]();
    rl[cullBackFaces ? "rlEnableBackfaceCulling" : "rlDisableBackfaceCulling"]();
    this.use(shader as RlShader, uniforms);
    const { vertexArray, count, isIndexed } =
      typeof geometry === "number"
        ? { vertexArray: this.noAttributes, count: geometry, isIndexed: false }
        : (geometry as RlGeometry);
    rl.rlEnableVertexArray(vertexArray);
    if (isIndexed) rl.rlDrawVertexArrayElementsInstanced(0, count, 0, instances);
    else rl.rlDrawVertexArrayInstanced(0, count, instances);
  }

  readScreen({ width, height }: Size): Pixels {
    this.rl.rlDisableFramebuffer();
    const pointer = this.rl.rlReadScreenPixels(width, height);
    try {
      return { width, height, data: this.memory.copyOut(pointer, 4 * width * height) };
    } finally {
      this.rl.MemFree(pointer);
    }
  }

  private use({ shader, locations }: RlShader, uniforms: DrawCall["uniforms"]): void {
    const { rl } = this;
    rl.rlEnableShader(shader.id);
    let slot = 0;
    for (const [name, value] of Object.entries(uniforms)) {
      const location = locations.get(name) ?? rl.rlGetLocationUniform(shader.id, name);
      locations.set(name, location);
      if (location < 0) continue;
      if (typeof value === "number") rl.SetShaderFloat(shader, location, value);
      else if (!("length" in value)) {
        rl.rlActiveTextureSlot(slot);
        rl.rlEnableTexture((value as RlTexture).id);
        rl.SetShaderInt(shader, location, slot++);
      } else if (value.length === 16)
        rl.rlSetUniformMatrix(location, Object.fromEntries(Array.from(value, (element, i) => [`m${i}`, element])));
      else
        rl[`SetShaderVec${value.length as 2 | 3 | 4}`](shader, location, {
          x: value[0],
          y: value[1],
          z: value[2],
          w: value[3],
        });
    }
  }

  private textureOf(id: number, size: Size): RlTexture {
    return { id, ...size, dispose: this.counted(() => this.rl.rlUnloadTexture(id)) };
  }

  private counted(free: () => void): () => void {
    this.resourceCount++;
    return () => {
      this.resourceCount--;
      free();
    };
  }
}

function perCorner(values: Float32Array, width: number, indices: Uint32Array): Float32Array {
  return new Float32Array(width * indices.length).map(
    (_, i) => values[width * indices[Math.floor(i / width)] + (i % width)],
  );
}
