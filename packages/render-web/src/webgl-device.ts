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

const HEADER = "#version 300 es\nprecision highp float;\nprecision highp int;\n";

interface GlTexture extends Texture {
  readonly handle: WebGLTexture;
}
interface GlTarget extends Target {
  readonly framebuffer: WebGLFramebuffer;
}
interface GlGeometry extends Resource {
  readonly vertexArray: WebGLVertexArrayObject;
  readonly count: number;
}
interface GlShader extends Resource {
  readonly program: WebGLProgram;
  readonly locations: Map<string, WebGLUniformLocation | null>;
}

export class WebGlDevice implements Device {
  resourceCount = 0;
  /** Until the context says more, what WebGL2 promises. */
  largestTexture = 2048;

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.reset();
  }

  /** Call when the context is new or restored. */
  reset(): void {
    const { gl } = this;
    this.resourceCount = 0;
    this.largestTexture = gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? this.largestTexture;
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthFunc(gl.LEQUAL);
  }

  createImage(pixels: Pixels): Texture {
    const { gl } = this;
    const texture = this.createTexture(pixels, gl.RGBA8, gl.LINEAR, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, pixels.width, pixels.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels.data);
    gl.generateMipmap(gl.TEXTURE_2D);
    return texture;
  }

  createTable(size: Size, type: "bytes" | "floats"): Texture {
    return this.createTexture(size, type === "bytes" ? this.gl.RGBA8 : this.gl.RGBA32F, this.gl.NEAREST);
  }

  updateTable(table: Texture, rows: Uint8Array | Float32Array): void {
    const { gl } = this;
    const type = rows instanceof Float32Array ? gl.FLOAT : gl.UNSIGNED_BYTE;
    gl.bindTexture(gl.TEXTURE_2D, (table as GlTexture).handle);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, table.width, rows.length / (4 * table.width), gl.RGBA, type, rows);
  }

  createTarget({ width, height }: Size, colorCount: number, hasDepth: boolean): GlTarget {
    const { gl } = this;
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    const attach = (attachment: number, format: number, filter: number): Texture => {
      const texture = this.createTexture({ width, height }, format, filter);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture.handle, 0);
      return texture;
    };
    const attachments = Array.from({ length: colorCount }, (_, i) => gl.COLOR_ATTACHMENT0 + i);
    const colors = attachments.map((attachment) => attach(attachment, gl.RGBA8, gl.LINEAR));
    const depth = hasDepth ? attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, gl.NEAREST) : undefined;
    gl.drawBuffers(attachments);
    const dispose = this.counted(() => {
      gl.deleteFramebuffer(framebuffer);
      for (const texture of [...colors, depth]) texture?.dispose();
    });
    return { width, height, colors, depth, framebuffer, dispose };
  }

  createGeometry({ attributes, indices }: GeometryData): GlGeometry {
    const { gl } = this;
    const vertexArray = gl.createVertexArray();
    gl.bindVertexArray(vertexArray);
    const upload = (kind: number, values: Float32Array | Uint32Array): WebGLBuffer => {
      const buffer = gl.createBuffer();
      gl.bindBuffer(kind, buffer);
      gl.bufferData(kind, values, gl.STATIC_DRAW);
      return buffer;
    };
    const buffers = attributes.map(({ values, width }, location) => {
      const buffer = upload(gl.ARRAY_BUFFER, values);
      gl.vertexAttribPointer(location, width, gl.FLOAT, false, 0, 0);
      gl.enableVertexAttribArray(location);
      return buffer;
    });
    buffers.push(upload(gl.ELEMENT_ARRAY_BUFFER, indices));
    const dispose = this.counted(() => {
      gl.deleteVertexArray(vertexArray);
      for (const buffer of buffers) gl.deleteBuffer(buffer);
    });
    return { vertexArray, count: indices.length, dispose };
  }

  createShader({ name, vertex, fragment }: ShaderSource): GlShader {
    const { gl } = this;
    const program = gl.createProgram();
    const stages = [vertex, fragment].map((source, i) => {
      const stage = gl.createShader(i === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER) as WebGLShader;
      gl.shaderSource(stage, HEADER + source);
      gl.compileShader(stage);
      gl.attachShader(program, stage);
      return stage;
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const log = [...stages.map((stage) => gl.getShaderInfoLog(stage)), gl.getProgramInfoLog(program)].join("\n");
      throw new Error(`The ${name} shader does not compile: ${log}`);
    }
    for (const stage of stages) gl.deleteShader(stage);
    return { program, locations: new Map(), dispose: this.counted(() => gl.deleteProgram(program)) };
  }

  beginPass(target: Target | Size, { clear }: { clear?: boolean } = {}): void {
    const { gl } = this;
    gl.bindFramebuffer(gl.FRAMEBUFFER, (target as Partial<GlTarget>).framebuffer ?? null);
    gl.viewport(0, 0, target.width, target.height);
    gl.depthMask(true);
    if (clear) gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  }

  draw({ shader, geometry, instances = 1, uniforms, depth, blend, cullBackFaces }: DrawCall): void {
    const { gl } = this;
    gl[depth ? "enable" : "disable"](gl.DEPTH_TEST);
    gl[blend ? "enable" : "disable"](gl.BLEND);
    gl[cullBackFaces ? "enable" : "disable"](gl.CULL_FACE);
    gl.depthMask(depth === "write");
    this.use(shader as GlShader, uniforms);
    const mesh = typeof geometry === "number" ? undefined : (geometry as GlGeometry);
    gl.bindVertexArray(mesh?.vertexArray ?? null);
    if (mesh) gl.drawElementsInstanced(gl.TRIANGLES, mesh.count, gl.UNSIGNED_INT, 0, instances);
    else gl.drawArraysInstanced(gl.TRIANGLES, 0, geometry as number, instances);
  }

  readScreen({ width, height }: Size): Pixels {
    const { gl } = this;
    const [upwards, data] = [new Uint8Array(4 * width * height), new Uint8Array(4 * width * height)];
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, upwards);
    for (let row = 0; row < height; row++)
      data.set(upwards.subarray(4 * width * row, 4 * width * (row + 1)), 4 * width * (height - 1 - row));
    return { width, height, data };
  }

  /** Through the GPU, since a 2D canvas would lose the colour of what is transparent. */
  readImage(bitmap: ImageBitmap): Pixels {
    const { gl } = this;
    const { width, height } = bitmap;
    const target = this.createTarget(bitmap, 1, false);
    const data = new Uint8Array(4 * width * height);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    target.dispose();
    return { width, height, data };
  }

  private use({ program, locations }: GlShader, uniforms: DrawCall["uniforms"]): void {
    const { gl } = this;
    gl.useProgram(program);
    let unit = 0;
    for (const [name, value] of Object.entries(uniforms)) {
      if (!locations.has(name)) locations.set(name, gl.getUniformLocation(program, name));
      const location = locations.get(name);
      if (!location) continue;
      if (typeof value === "number") gl.uniform1f(location, value);
      else if (!("length" in value)) {
        gl.activeTexture(gl.TEXTURE0 + unit);
        gl.bindTexture(gl.TEXTURE_2D, (value as GlTexture).handle);
        gl.uniform1i(location, unit++);
      } else if (value.length === 16) gl.uniformMatrix4fv(location, false, Array.from(value));
      else gl[`uniform${value.length as 2 | 3 | 4}fv`](location, Array.from(value));
    }
  }

  private createTexture({ width, height }: Size, format: number, filter: number, isImage = false): GlTexture {
    const { gl } = this;
    const handle = gl.createTexture();
    const levels = isImage ? 1 + Math.floor(Math.log2(Math.max(width, height))) : 1;
    gl.bindTexture(gl.TEXTURE_2D, handle);
    gl.texStorage2D(gl.TEXTURE_2D, levels, format, width, height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, isImage ? gl.LINEAR_MIPMAP_LINEAR : filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
    for (const side of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
      gl.texParameteri(gl.TEXTURE_2D, side, isImage ? gl.REPEAT : gl.CLAMP_TO_EDGE);
    return { width, height, handle, dispose: this.counted(() => gl.deleteTexture(handle)) };
  }

  private counted(free: () => void): () => void {
    this.resourceCount++;
    return () => {
      this.resourceCount--;
      free();
    };
  }
}
