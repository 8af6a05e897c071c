import { createRequire } from "node:module";
import { resolve } from "node:path";
import { InputError, messageOf } from "@ai4anim/math";

/** An address in the addon's memory. */
export type Pointer = number;

type Point = { x: number; y: number };
type Bytes = { r: number; g: number; b: number; a: number };
export type RaylibShader = { id: number; locs: Pointer };
type PathList = { count: number; paths: Pointer };

type Calls<Name extends string, Result> = Record<Name, (...values: (number | boolean | string)[]) => Result>;

/**
 * What is used of node-raylib. Its own typings have errors, and are gone where its install fails.
 * Calls that take only numbers and strings are grouped by what they return.
 */
export type Raylib = Calls<
  | `${"Init" | "Close"}Window`
  | `Set${"ConfigFlags" | "TraceLogLevel" | "ExitKey" | "WindowSize" | "WindowMinSize"}`
  | `${"Begin" | "End"}Drawing`
  | "MemFree"
  | `rl${"Enable" | "Disable"}${"Framebuffer" | "DepthTest" | "DepthMask" | "ColorBlend" | "BackfaceCulling" | "VertexArray"}`
  | `rlEnable${"Shader" | "Texture" | "VertexAttribute"}`
  | `rlUnload${"Texture" | "Framebuffer" | "VertexArray" | "VertexBuffer"}`
  | `rlDrawVertexArray${"Instanced" | "ElementsInstanced"}`
  | `rl${"Viewport" | "ActiveTextureSlot" | "ActiveDrawBuffers" | "FramebufferAttach" | "SetBlendMode"}`
  | `rl${"SetVertexAttribute" | "TextureParameters" | "UpdateTexture" | "GenTextureMipmaps"}`,
  void
> &
  Calls<
    | `GetScreen${"Width" | "Height"}`
    | `GetMonitor${"Width" | "Height"}`
    | `Get${"KeyPressed" | "CharPressed" | "MouseWheelMove" | "GamepadAxisMovement" | "CurrentMonitor"}`
    | `rlLoad${"Texture" | "TextureDepth" | "Framebuffer" | "VertexArray" | "VertexBuffer" | "VertexBufferElement"}`
    | `rl${"GetShaderIdDefault" | "GetLocationUniform" | "ReadScreenPixels"}`
    | ("MemAlloc" | "LoadFileData"),
    number
  > &
  Calls<
    | `Is${"KeyDown" | "MouseButtonDown" | "GamepadAvailable" | "GamepadButtonDown" | "FileDropped" | "WindowReady"}`
    | ("WindowShouldClose" | "SaveFileData" | "rlFramebufferComplete"),
    boolean
  > &
  Calls<`Get${"MousePosition" | "WindowScaleDPI" | "GestureDragVector"}`, Point> &
  Record<`SetShader${"Float" | "Int"}`, (shader: RaylibShader, location: number, value: number) => void> &
  Record<`SetShaderVec${2 | 3 | 4}`, (shader: RaylibShader, location: number, value: object) => void> & {
    ClearBackground(color: Bytes): void;
    SetPixelColor(at: Pointer, color: Bytes, format: number): void;
    LoadShaderFromMemory(vertex: string, fragment: string): RaylibShader;
    UnloadShader(shader: RaylibShader): void;
    rlSetUniformMatrix(location: number, matrix: Record<string, number>): void;
    LoadDroppedFiles(): PathList;
    UnloadDroppedFiles(list: PathList): void;
  };

/** raylib's pixel formats. */
export const GRAY_BYTES = 1;
export const RGBA_BYTES = 7;
export const RGBA_FLOATS = 10;

const require = createRequire(import.meta.url);

function packageName(): string {
  return process.env.AI4ANIM_RAYLIB ? resolve(process.env.AI4ANIM_RAYLIB) : "raylib";
}

/** The file that `loadRaylib` loads. */
export function raylibPath(): string {
  return require.resolve(packageName());
}

/** `AI4ANIM_RAYLIB` names the folder of a node-raylib that was built elsewhere. */
export function loadRaylib(): Raylib {
  const folder = process.env.AI4ANIM_RAYLIB;
  try {
    return require(packageName());
  } catch (error) {
    const isAbsent = (error as NodeJS.ErrnoException).code === "MODULE_NOT_FOUND";
    const cause = isAbsent ? "is not installed" : `does not load (${messageOf(error).split("\n")[0]})`;
    const remedy = folder
      ? `Check AI4ANIM_RAYLIB, which is ${folder}.`
      : 'To get it, run "pnpm rebuild -r raylib" or "npm rebuild raylib" with access to github.com. ' +
        'With npm 12, first run "npm approve-scripts raylib".';
    throw new InputError("no-raylib", `raylib's binary ${cause}. ${remedy}`, { cause: error });
  }
}
