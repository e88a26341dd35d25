import { extensionOf } from './names.js';

/** How much of a file's start `isBinary` looks at. */
export const SNIFF_BYTES = 8000;

type Signature = readonly [offset: number, bytes: string];
const starts = (...magics: string[]): Signature[] => magics.map((magic) => [0, magic]);

const IMAGES: Signature[] = [
  ...starts('\x89PNG\r\n\x1a\n', '\xff\xd8\xff', 'GIF87a', 'GIF89a', 'BM', 'II*\0', 'MM\0*'),
  ...starts('\0\0\x01\0', '\0\0\x02\0', 'icns', '8BPS', 'DDS ', '\xabKTX', 'v/1\x01'),
  [8, 'WEBP'],
  [4, 'ftyp'],
];
const MEDIA: Signature[] = [
  ...starts('ID3', '\xff\xfb', '\xff\xfa', '\xff\xf3', '\xff\xf2', '\xff\xf1', '\xff\xf9'),
  ...starts('RIFF', 'OggS', 'fLaC', 'FORM', 'MThd', '\x1a\x45\xdf\xa3'),
  ...['ftyp', 'moov', 'mdat', 'wide'].map((box): Signature => [4, box]),
];
const PROGRAMS = starts(
  ...['\x7fELF', 'MZ', '!<arch>\n', '\xca\xfe\xba\xbe', '\xcf\xfa\xed\xfe', '\xce\xfa\xed\xfe'],
);

// Formats of one family share their signatures: a JPEG named .png is common, and still an image.
const FORMATS: [extensions: string, signatures: Signature[]][] = [
  ['png apng jpg jpeg gif bmp tif tiff ico cur icns psd dds ktx ktx2 exr webp avif heic', IMAGES],
  ['mp3 aac wav avi ogg oga ogv opus flac aif aiff mid midi webm mkv mp4 m4a m4v mov', MEDIA],
  ['exe dll so dylib o a lib node pyd class deb', PROGRAMS],
  ['ttf otf ttc woff woff2', starts('\0\x01\0\0', 'true', 'OTTO', 'ttcf', 'wOFF', 'wOF2')],
  ['eot', [[34, 'LP']]],
  ['pdf ai', starts('%PDF-')],
  [
    'zip jar war ear aar apk ipa whl egg nupkg vsix epub docx xlsx pptx odt ods odp sketch npz pt pth',
    starts('PK\x03\x04', 'PK\x05\x06'),
  ],
  ['doc xls ppt msi', starts('\xd0\xcf\x11\xe0')],
  ['gz tgz svgz', starts('\x1f\x8b')],
  ['bz2', starts('BZh')],
  ['xz', starts('\xfd7zXZ\0')],
  ['zst', starts('\x28\xb5\x2f\xfd')],
  ['7z', starts('7z\xbc\xaf\x27\x1c')],
  ['rar', starts('Rar!\x1a\x07')],
  ['rpm', starts('\xed\xab\xee\xdb')],
  ['tar gem', [[257, 'ustar']]],
  ['wasm', starts('\0asm')],
  ['pyc', [[2, '\r\n']]],
  ['mo', starts('\xde\x12\x04\x95', '\x95\x04\x12\xde')],
  ['sqlite sqlite3 db', starts('SQLite format 3\0')],
  ['parquet', starts('PAR1')],
  ['npy', starts('\x93NUMPY')],
  ['h5 hdf5', starts('\x89HDF')],
  ['gguf', starts('GGUF')],
  ['glb', starts('glTF')],
  ['fbx', starts('Kaydara FBX Binary')],
  ['plist', starts('bplist')],
  ['jks keystore p12 pfx der', starts('\xfe\xed\xfe\xed', '\x30\x82')],
  ['ds_store', starts('\0\0\0\x01Bud1')],
];
const SIGNATURES = new Map(
  FORMATS.flatMap(([names, signatures]) => names.split(' ').map((name) => [name, signatures])),
);

export function hasBinaryExtension(path: string): boolean {
  return SIGNATURES.has(extensionOf(path));
}

/**
 * Whether name and content agree on a known binary format. Everything else is text: git's own test
 * would let one NUL in a comment hide a script.
 */
export function isBinary(path: string, content: Buffer): boolean {
  const signatures = SIGNATURES.get(extensionOf(path));
  if (!signatures) return false;
  const start = content.subarray(0, SNIFF_BYTES);
  const bytes = start.toString('latin1');
  // `GIF89a=1;` is a signature and also JavaScript, so plain text never counts.
  const plainText = !start.includes(0) && !start.toString().slice(0, -1).includes('\uFFFD');
  return !plainText && signatures.some(([offset, magic]) => bytes.startsWith(magic, offset));
}
