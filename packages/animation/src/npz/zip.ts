import { crc32, deflate, joinBytes } from "@ai4anim/import/internal";
import { Zip, type ZipInputFile } from "fflate";

// fflate's reader does not tell where a member's bytes lie, which the platform's faster inflate needs to know.

export interface ZipMember {
  readonly name: string;
  /** When unpacked. */
  readonly size: number;
  /** The CRC-32 of the unpacked bytes. */
  readonly crc: number;
  /** Finds its bytes in the file. */
  locate(): { stored: Uint8Array; isDeflated: boolean };
}

const SIGNATURES = { end: 0x06054b50, end64: 0x06064b50, locator64: 0x07064b50, entry: 0x02014b50, local: 0x04034b50 };
const [STORED, DEFLATED] = [0, 8];
/** A 32-bit field with this value has its real one among the entry's 64-bit extras. */
const ELSEWHERE = 0xffffffff;
const [END_LENGTH, LONGEST_COMMENT] = [22, 65_535];

/** The members of a ZIP file, or nothing if it ends before its directory. Damage throws a plain error. */
export function readZip(bytes: Uint8Array): ZipMember[] | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));
  const expect = (at: number, signature: number): void => {
    if (at + 4 > bytes.length || u32(at) !== signature) throw new Error("its directory does not fit its contents");
  };

  let end = bytes.length - END_LENGTH;
  while (end >= 0 && u32(end) !== SIGNATURES.end) if (bytes.length - --end > END_LENGTH + LONGEST_COMMENT) end = -1;
  if (end < 0) return undefined;
  const end64 = end >= 20 && u32(end - 20) === SIGNATURES.locator64 ? u64(end - 12) : undefined;
  if (end64 !== undefined) expect(end64, SIGNATURES.end64);
  let [count, at] = end64 === undefined ? [u16(end + 10), u32(end + 16)] : [u64(end64 + 32), u64(end64 + 48)];

  const members: ZipMember[] = [];
  for (; count > 0; count--) {
    expect(at, SIGNATURES.entry);
    const method = u16(at + 10);
    const [extras, extrasEnd] = [at + 46 + u16(at + 28), at + 46 + u16(at + 28) + u16(at + 30)];
    let wide = extras;
    while (wide < extrasEnd && u16(wide) !== 1) wide += 4 + u16(wide + 2);
    let wideCount = 0;
    const [size, storedSize, local] = [u32(at + 24), u32(at + 20), u32(at + 42)].map((value) =>
      value === ELSEWHERE ? u64(wide + 4 + 8 * wideCount++) : value,
    );
    const locate: ZipMember["locate"] = () => {
      expect(local, SIGNATURES.local);
      const start = local + 30 + u16(local + 26) + u16(local + 28);
      const stored = bytes.subarray(start, start + storedSize);
      if (method !== STORED && method !== DEFLATED)
        throw new Error(`its compression, number ${method}, is not supported`);
      return { stored, isDeflated: method === DEFLATED };
    };
    members.push({
      name: new TextDecoder().decode(bytes.subarray(at + 46, extras)),
      size,
      crc: u32(at + 16),
      locate,
    });
    at = extrasEnd + u16(at + 32);
  }
  return members;
}

/** It holds no date, so equal members give equal bytes. */
export function writeZip(members: Readonly<Record<string, Uint8Array>>, compress: boolean): Uint8Array {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for (const [name, data] of Object.entries(members)) {
    // The platform's checksum and deflate are several times as fast as fflate's own.
    const member: ZipInputFile = {
      filename: name,
      size: data.length,
      crc: crc32(data),
      compression: compress ? DEFLATED : STORED,
      mtime: new Date(2000, 0, 1),
    };
    zip.add(member);
    member.ondata?.(null, (compress ? deflate(data) : data) as Uint8Array<ArrayBuffer>, true);
  }
  zip.end();
  return joinBytes(pieces);
}
